"""The rules and scores that the net practises under."""

from contextlib import suppress

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel.compiler import Structs
from euchre_server.bots.kernel.encoding import empty_state
from euchre_server.bots.kernel.state import FAR
from euchre_server.bots.kernel.translation import needs
from euchre_server.engine import InvalidRules, Rules
from euchre_server.engine.variants import FOUR_HANDED

_STANDARD_SHARE = 0.65
_OPENING_SCORE_SHARE = 0.35
_CHANGED_OPTION_SHARE = 0.3
# Each is the start of a quarter of the other rule sets, since chance alone would seldom allow it.
_BASES: tuple[dict[str, object], ...] = ({}, {}, {"deck": 32, "hand_size": 7}, {"joker": True})


def draw_states(count: int, random: Generator) -> Structs:
    """Tables that hold only rules and a score."""
    opening = needs(Rules(), (0, 0))
    states = empty_state(Rules(), opening).repeat(count)
    for unusual in np.flatnonzero(random.random(count) > _STANDARD_SHARE):
        states[unusual] = empty_state(_draw_rules(random), opening)[0]
    under_way = random.random(count) > _OPENING_SCORE_SHARE
    states["needs"][under_way] = random.integers(1, FAR, (under_way.sum(), 2), endpoint=True)
    return states


def _draw_rules(random: Generator) -> Rules:
    while True:
        changes = {
            option: choices[random.integers(len(choices))]
            for option, choices in FOUR_HANDED.choices.items()
            if random.random() < _CHANGED_OPTION_SHARE
        }
        with suppress(InvalidRules):
            return Rules.parse(changes | _BASES[random.integers(len(_BASES))])
