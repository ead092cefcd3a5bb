"""How a mistake changes the way that the deal ends, counted over the coach's play-outs."""

from typing import NamedTuple

from euchre_server.bots import Position
from euchre_server.bots.counting import Count
from euchre_server.bots.kernel.compiler import Doubles
from euchre_server.engine import Phase


class _Ending(NamedTuple):
    points: int  # The player's side gains at least this many; or loses them, if it is negative.
    worth: int  # Points between this ending and the nearest one that is less extreme.
    bidding: str
    making: str
    defending: str


_ENDINGS = (
    _Ending(-3, 2, "gives up four points", "is euchred", "loses every trick"),
    _Ending(-2, 1, "gives up two points or more", "is euchred", "loses every trick"),
    _Ending(1, 2, "scores", "makes its call", "euchres the makers"),
    _Ending(2, 1, "scores two points or more", "wins every trick", "euchres the makers"),
    _Ending(3, 2, "scores four points", "wins every trick", "euchres the makers"),
)


def consequence(position: Position, chosen: Doubles, better: Doubles, weights: Doubles) -> str:
    """Names the ending that accounts for most of the loss. The arrays are by world."""

    def share(ending: _Ending, points: Doubles) -> float:
        reached = points >= ending.points if ending.points > 0 else points <= ending.points
        return float(weights @ reached / weights.sum())

    def loss(ending: _Ending) -> float:
        change = share(ending, better) - share(ending, chosen)
        return ending.worth * (change if ending.points > 0 else -change)

    ending = max(_ENDINGS, key=loss)
    words = ending.bidding
    if position.board.phase in (Phase.DISCARD, Phase.GIVE, Phase.PLAY):
        words = ending.making if Count(position.observation).is_making else ending.defending
    return (
        f"As played, your side {words} {share(ending, chosen):.0%} of the time, "
        f"against {share(ending, better):.0%} with the better choice."
    )
