"""Hands states to compiled code."""

from collections.abc import Iterable
from operator import attrgetter

import numpy as np

from euchre_server.bots.any_table.state import State
from euchre_server.bots.kernel.compiler import Structs, layout

STATE = layout(State)
_FIELDS = attrgetter(*State.__annotations__)


def structs_of(states: Iterable[State]) -> Structs:
    return np.array([_FIELDS(state) for state in states], STATE)
