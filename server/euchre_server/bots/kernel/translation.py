"""Between the engine's positions and actions and the kernel's numbers. It loads no numba."""

from functools import lru_cache
from typing import Any

from euchre_server.bots.kernel import cards, referee
from euchre_server.bots.kernel.cards import NUMBER, TRUMPS, mask_of
from euchre_server.bots.kernel.state import FAR, DealState
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Card, Observation, Rules, Verb
from euchre_server.engine.cards import ALL_CARDS
from euchre_server.engine.scoring import Score

_BARE_VERBS = {
    Verb.PASS: cards.PASS,
    Verb.ALONE: cards.ALONE,
    Verb.REDEAL: cards.REDEAL,
    Verb.SWAP: cards.SWAP,
}


def state_of(position: Position) -> DealState:
    """No hand but that of the seat to act is filled in."""
    board, seen = position.board, position.observation
    state = DealState(**rule_fields(board.rules), needs=[*needs(board.rules, position.score)])
    referee.begin(state, board.dealer, NUMBER[board.turned_up])
    for move in moves_in(seen):
        referee.apply(state, move)
    state.hands = [mask_of(seen.hand) if seat == state.seat else 0 for seat in range(4)]
    state.put_away[state.seat] = put_away_in(seen)
    return state


def moves_in(seen: Observation) -> list[int]:
    board = seen.board
    moves = [encode_action(action, board.turned_up) for _, action in board.bids]
    for bid, action, _ in seen.secrets:
        moves[bid] = encode_action(action, board.turned_up)
    return moves + [NUMBER[card] for _, card in board.plays]


def put_away_in(seen: Observation) -> int:
    """The cards that this seat has discarded or swapped."""
    actions = (secret.action for secret in seen.secrets if secret.action.verb is not Verb.GIVE)
    return mask_of({card for action in actions for card in action.cards})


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
def rule_fields(rules: Rules) -> dict[str, Any]:
    return {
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
    }


def encode_action(action: Action, upcard: Card) -> int:
    if action.verb in _BARE_VERBS:
        return _BARE_VERBS[action.verb]
    if action.verb in (Verb.ORDER, Verb.CALL):
        trump = upcard.suit if action.verb is Verb.ORDER else action.suit
        return (cards.CALL_ALONE if action.alone else cards.CALL) + TRUMPS.index(trump)
    return NUMBER[action.card] if action.cards else cards.UNSEEN


def decode_action(number: int, position: Position, state: DealState) -> Action:
    if number == cards.SWAP:
        swapped = referee.cards_to_swap(state)
        return Action.swap(tuple(card for card in ALL_CARDS if swapped >> NUMBER[card] & 1))
    upcard = position.board.turned_up
    return next(action for action in position.legal if encode_action(action, upcard) == number)
