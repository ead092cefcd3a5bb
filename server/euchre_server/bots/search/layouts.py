"""Every way in which a few cards can lie in a few hands.

Each way is a world, and is one bit. A set of worlds is then one long integer, and a single `&` or
`|` asks a question of thousands of them.
"""

from functools import cache, reduce
from itertools import combinations, pairwise
from operator import or_
from random import Random
from typing import NamedTuple

# With two tricks to go, the standard game has at most 18,900.
_MOST_WORLDS = 20_000


class Layouts(NamedTuple):
    worlds: int  # How many there are.
    holding: list[list[int]]  # [hand][card]: the worlds in which that hand has that card.


@cache
def layouts(cards: int, hand_sizes: tuple[int, ...], most: int = _MOST_WORLDS) -> Layouts:
    """Deals cards numbered from 0 in every way, or in a fixed sample of at most `most` ways."""
    if not hand_sizes:
        return Layouts(1, [])
    random, hands = Random(0), [*combinations(range(cards), hand_sizes[0])]
    hands = random.sample(hands, min(len(hands), most))
    rest = layouts(cards - hand_sizes[0], hand_sizes[1:], most // len(hands))
    holding = [[0] * cards for _ in hand_sizes]
    for number, hand in enumerate(hands):
        start = number * rest.worlds
        for card in hand:
            holding[0][card] |= (1 << rest.worlds) - 1 << start
        left = [card for card in range(cards) if card not in hand]
        random.shuffle(left)  # So that a sample does not favour the same cards each time.
        for later, among_the_rest in zip(holding[1:], rest.holding, strict=True):
            for card, worlds in zip(left, among_the_rest, strict=True):
                later[card] |= worlds << start
    return Layouts(len(hands) * rest.worlds, holding)


class Slots(NamedTuple):
    """A slot is a hand's only card, or else its lower and then its higher card."""

    every: int  # The set of all worlds.
    below: list[list[int]]  # [slot][card]: the worlds in which the slot has a lower card.
    lower: list[list[int]]  # [slot][other]: those in which it has a lower card than the other.


@cache
def slots(cards: int, hand_sizes: tuple[int, ...]) -> Slots:
    """Compares the cards of `layouts`, for hands of one or two."""
    dealt, below = layouts(cards, hand_sizes), []
    for holding, size in zip(dealt.holding, hand_sizes, strict=True):
        one, both = [0], [0]
        for worlds in holding:
            both.append(both[-1] | one[-1] & worlds)
            one.append(one[-1] | worlds)
        below += [one, both][:size]

    def is_lower(slot: list[int], other: list[int]) -> int:
        has_card = (start ^ end for start, end in pairwise(other))
        return reduce(or_, map(int.__and__, slot, has_card))

    lower = [[is_lower(slot, other) for other in below] for slot in below]
    return Slots((1 << dealt.worlds) - 1, below, lower)
