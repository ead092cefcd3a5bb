"""The `expert` level starts from the net's opinion, and corrects it by search."""

from collections.abc import Sequence
from random import Random

import numpy as np

from euchre_server.bots.casual import choose_by
from euchre_server.bots.chances import stakes_scale
from euchre_server.bots.game.actions import members_of
from euchre_server.bots.game.cards import number_of
from euchre_server.bots.game.encoding import decode_action, encode, encode_action
from euchre_server.bots.game.state import PLAY, State
from euchre_server.bots.habits.options import options
from euchre_server.bots.habits.trick import lowest_equal
from euchre_server.bots.position import Position
from euchre_server.bots.search.playouts import Search
from euchre_server.bots.search.race import best_action
from euchre_server.bots.search.stakes import stakes_in
from euchre_server.bots.trials import Trials
from euchre_server.engine import Action


def choose(position: Position, random: Random) -> Action:
    return choose_by(lambda state: best_action(position, state, random), position, random)


def sensible_actions(position: Position) -> list[Action]:
    state = encode(position)
    return [decode_action(state, number, position.legal) for number in members_of(options(state))]


def numbers_of(state: State, actions: Sequence[Action]) -> list[int]:
    """Numbers the actions. Plays share a number if no live card ranks between their cards."""
    numbers = [encode_action(state, action) for action in actions]
    if state.phase != PLAY:
        return numbers
    return [number_of(lowest_equal(state, 1 << number)) for number in numbers]


def try_actions(
    position: Position, actions: Sequence[Action], worlds: int, random: Random
) -> Trials:
    """Returns a column for each action. Equal cards are played out only once."""
    state = encode(position)
    distinct, columns = np.unique(numbers_of(state, actions), return_inverse=True)
    endings = Search(position, state, random).endings(distinct.tolist(), worlds)[:, columns]
    payoffs, points, fates = (table[position.side][endings] for table in stakes_in(position))
    scale = stakes_scale(position.board.rules)
    return Trials(payoffs * scale, points, fates)
