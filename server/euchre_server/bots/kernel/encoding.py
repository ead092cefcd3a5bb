"""Between the engine's positions and actions and the kernel's numbers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from euchre_server.bots.kernel import cards, referee
from euchre_server.bots.kernel.cards import NUMBER, TRUMPS, mask_of
from euchre_server.bots.kernel.compiler import Integers, Structs, compiled
from euchre_server.bots.kernel.stakes import FAR
from euchre_server.bots.kernel.state import DEAL_STATE
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Card, Rules, Verb
from euchre_server.engine.cards import ALL_CARDS
from euchre_server.engine.scoring import Score

OPENING, NOW = 0, 1

_BARE_VERBS = {
    Verb.PASS: cards.PASS,
    Verb.ALONE: cards.ALONE,
    Verb.REDEAL: cards.REDEAL,
    Verb.SWAP: cards.SWAP,
}


class Knowledge(NamedTuple):
    """A position in the kernel's terms. No hand but that of the seat to act is filled in."""

    states: Structs  # Two: at the OPENING of the deal, and NOW.
    moves: Integers  # The actions between those two states.
    movers: Integers  # The seat that made each move.
    phases: Integers  # The phase in which each move was made.
    hand_sizes: tuple[int, ...]


def encode(position: Position) -> Knowledge:
    board, observation = position.board, position.observation
    moves = [encode_action(action, board.turned_up) for _, action in board.bids]
    put_away = 0
    for bid, action, _ in observation.secrets:
        moves[bid] = encode_action(action, board.turned_up)
        if action.verb is not Verb.GIVE:
            put_away |= mask_of(action.cards)
    moves += [NUMBER[card] for _, card in board.plays]
    states, history = np.empty(2, DEAL_STATE), np.empty((3, len(moves)), np.int64)
    history[0] = moves
    _follow(
        empty_state(board.rules, needs(board.rules, position.score)),
        board.dealer,
        NUMBER[board.turned_up],
        mask_of(position.hand),
        put_away,
        history,
        states,
    )
    return Knowledge(states, history[0], history[1], history[2], observation.hand_sizes)


@compiled
def _follow(
    empty: Structs,
    dealer: int,
    upcard: int,
    hand: int,
    put_away: int,
    history: Integers,
    states: Structs,
) -> None:
    states[OPENING] = empty[0]
    referee.begin(states[OPENING], dealer, upcard)
    states[NOW] = states[OPENING]
    state = states[NOW]
    for move in range(history.shape[1]):
        history[1, move], history[2, move] = state.seat, state.phase
        referee.apply(state, history[0, move])
    for seat in range(4):
        state.hands[seat] = hand if seat == state.seat else 0
    state.put_away[state.seat] = put_away


def needs(rules: Rules, score: Score) -> Score:
    """By team, the points that would win the game if they came now."""
    if rules.deals is not None:
        return (FAR, FAR)
    lead = 2 if rules.win_by_two else 0
    first, second = (
        min(max(rules.target - ours, theirs + lead - ours, 1), FAR)
        for ours, theirs in (score, score[::-1])
    )
    return (first, second)


@lru_cache(maxsize=1024)
def empty_state(rules: Rules, needs: Score) -> Structs:
    """One state that holds only the rules and the score. It is shared, so copy it."""
    state = np.zeros(1, DEAL_STATE)
    for name, value in {
        "pack": mask_of(rules.pack),
        "hand_size": rules.hand_size,
        "stick_the_dealer": rules.stick_the_dealer,
        "canadian_loner": rules.canadian_loner,
        "loner_leads_left": rules.loner_lead == "left_of_loner",
        "must_hold_trump": rules.must_hold_trump,
        "no_trump": rules.no_trump,
        "may_redeal": rules.farmers_hand == "redeal",
        "may_swap": rules.farmers_hand == "swap",
        "partners_best": rules.partners_best,
        "defend_alone": rules.defend_alone,
        "loner_euchred_points": rules.loner_euchred_points,
        "needs": needs,
    }.items():
        state[name] = value
    return state


def encode_action(action: Action, upcard: Card) -> int:
    if action.verb in _BARE_VERBS:
        return _BARE_VERBS[action.verb]
    if action.verb in (Verb.ORDER, Verb.CALL):
        trump = upcard.suit if action.verb is Verb.ORDER else action.suit
        return (cards.CALL_ALONE if action.alone else cards.CALL) + TRUMPS.index(trump)
    return NUMBER[action.card] if action.cards else cards.UNSEEN


def decode_action(number: int, position: Position, knowledge: Knowledge) -> Action:
    if number == cards.SWAP:
        swapped = referee.cards_to_swap(knowledge.states[NOW])
        return Action.swap(tuple(card for card in ALL_CARDS if swapped >> NUMBER[card] & 1))
    upcard = position.board.turned_up
    return next(action for action in position.legal if encode_action(action, upcard) == number)
