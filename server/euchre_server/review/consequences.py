"""How a mistake changes the way that the deal ends, counted over the coach's play-outs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from euchre_server.bots import Position
from euchre_server.bots.any_table.stakes import Fate
from euchre_server.bots.counting import Count
from euchre_server.bots.kernel.compiler import Doubles
from euchre_server.bots.search import Trials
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

_NOTICEABLE = 0.04  # A smaller change in how often something happens explains little.


def consequence(position: Position, looks: Sequence[Trials], chosen: int, better: int) -> str:
    """Of the actions in these two columns."""
    points = np.vstack([trials.points for trials in looks])
    if fates := [trials.fates for trials in looks if trials.fates is not None]:
        columns = [chosen, better]
        return _by_fate(position, np.vstack(fates)[:, columns], points[:, columns])
    weights = np.concatenate([trials.weights for trials in looks])
    return _by_points(position, points[:, chosen], points[:, better], weights)


def _by_fate(position: Position, fates: Doubles, points: Doubles) -> str:
    """Names the fate whose chance changes most. The worlds count equally."""
    is_bid = position.board.rules.game == "bid"
    short = "set" if is_bid else "euchred"
    we, are = ("your side", "is") if position.partners else ("you", "are")
    makers = "the makers are" if position.partners else "the maker is"
    words = {  # And whether the fate is a good one.
        Fate.WE_FALL_SHORT: (f"{we} {are} {short}", -1),
        Fate.THEY_MARCH: ("every trick goes against you", -1),
        Fate.THEY_FALL_SHORT: (f"{makers} {short}", 1),
        Fate.WE_MARCH: (f"every trick goes to {we}", 1),
    }
    shares = {fate: (fates == fate).mean(axis=0) for fate in words}
    gains = {fate: words[fate][1] * (better - chosen) for fate, (chosen, better) in shares.items()}
    fate = max(gains, key=gains.__getitem__)
    if gains[fate] >= _NOTICEABLE:
        return _comparison(words[fate][0], *shares[fate])
    chosen, better = points.mean(axis=0)
    return (
        f"As played, the deal is worth {chosen:+.1f} points to {we} on average, "
        f"against {better:+.1f} with the better choice."
    )


def _by_points(position: Position, chosen: Doubles, better: Doubles, weights: Doubles) -> str:
    """Names the four-handed ending that accounts for most of the loss. The arrays are by world."""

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
    return _comparison(f"your side {words}", share(ending, chosen), share(ending, better))


def _comparison(what: str, chosen: float, better: float) -> str:
    return (
        f"As played, {what} {chosen:.0%} of the time, against {better:.0%} with the better choice."
    )
