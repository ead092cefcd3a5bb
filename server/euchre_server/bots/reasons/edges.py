"""What separates one choice from another in a search: the ending whose chance matters most."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_server.bots import fates as f
from euchre_server.bots.position import Position

NOTICEABLE = 0.04  # A smaller change in how often something happens explains little.
_NEARLY = 0.8  # A narrower ending is named, if it accounts for this share of a wider one's gain.


class Prospect(NamedTuple):
    """How one action turned out in the search's play-outs. Both lists are by fate."""

    chances: Sequence[float]
    payoffs: Sequence[float]  # Each already multiplied by its chance.
    points: float


class Ending(NamedTuple):
    fates: tuple[int, ...]
    is_good: bool
    words: str


# The narrower ones come first.
ENDINGS = (
    Ending((f.THEY_SWEEP,), False, "an opponent takes every trick alone"),
    Ending((f.WE_SWEEP,), True, "your side takes every trick alone"),
    Ending((f.THEY_MARCH, f.THEY_SWEEP), False, "every trick goes against you"),
    Ending((f.WE_MARCH, f.WE_SWEEP), True, "your side takes every trick"),
    Ending((f.WE_FALL_SHORT,), False, "your side is {short}"),
    Ending((f.THEY_FALL_SHORT,), True, "the maker is {short}"),
    Ending((f.WE_MAKE, f.WE_MARCH, f.WE_SWEEP), True, "your side makes its {call}"),
    Ending((f.THEY_MAKE, f.THEY_MARCH, f.THEY_SWEEP), False, "an opponent makes a {call}"),
)


class Edge(NamedTuple):
    ending: Ending
    chance: float
    rivals_chance: float

    def sentence(self, position: Position, rival: str) -> str:
        is_bid = position.board.rules.game == "bid"
        what = self.ending.words.format(
            short="set" if is_bid else "euchred", call="bid" if is_bid else "call"
        )
        text = (
            f"This way {what} {self.chance:.0%} of the time, "
            f"against {self.rivals_chance:.0%} if you {rival}."
        )
        if not ends_the_game(position, self.ending):
            return text
        return f"{text} That {'wins' if self.ending.is_good else 'loses'} the game."


def edge_of(chosen: Prospect, rival: Prospect) -> Edge | None:
    """None if no ending's chance differs enough, in the chosen action's favour."""
    mean = (sum(chosen.payoffs) + sum(rival.payoffs)) / 2

    def gain(fate: int) -> float:
        more_often = chosen.chances[fate] - rival.chances[fate]
        return chosen.payoffs[fate] - rival.payoffs[fate] - more_often * mean

    gains = {}
    for ending in ENDINGS:
        ours, theirs = (
            sum(each.chances[fate] for fate in ending.fates) for each in (chosen, rival)
        )
        if (ours - theirs if ending.is_good else theirs - ours) >= NOTICEABLE:
            gains[Edge(ending, ours, theirs)] = sum(map(gain, ending.fates))
    most = max(gains.values(), default=0)
    return next((edge for edge in gains if gains[edge] >= _NEARLY * most > 0), None)


def ends_the_game(position: Position, ending: Ending) -> bool:
    """Whether even the fewest points that this ending can bring do so."""
    rules = position.board.rules
    if rules.game == "bid" or len(rules.shape.sides) > 2:
        return False
    variant, fate = rules.variant, ending.fates[0]
    points = {
        f.WE_FALL_SHORT: 2,
        f.WE_MAKE: 1,
        f.WE_MARCH: variant.march,
        f.WE_SWEEP: variant.lone_march or variant.march,
    }[f.from_the_makers_side(fate)]
    return position.wins_game(points, position.side if ending.is_good else 1 - position.side)
