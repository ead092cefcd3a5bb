"""Between the engine's positions and actions and this folder's numbers."""

from collections.abc import Iterable
from functools import cache

from euchre_server.bots.any_table import cards, referee
from euchre_server.bots.any_table.cards import LOW, NO_TRUMP, SUIT_BITS, arranged, lowest
from euchre_server.bots.any_table.state import (
    BID,
    BLIND_CALL,
    ORDER,
    PASS,
    State,
    call_of,
    strain_of,
)
from euchre_server.bots.any_table.values import VALUES
from euchre_server.bots.position import Position
from euchre_server.engine import JOKER, Action, Board, Card, Rules, Suit, Verb
from euchre_server.engine.cards import RANKS

_SUITS = tuple(Suit)


def encode(position: Position) -> State:
    """No hand but that of the seat to act is filled in."""
    board = position.board
    state = opening(board)
    hand = mask_of(position.hand, state.copies)
    for _, action in position.observation.history:
        if action.cards:
            # Of two copies it is one that is neither in the hand nor played already.
            held = arranged(hand, strain_of(state.call), state.copies)
            referee.apply(state, lowest(_copies_in_play(state, action.card) & state.live & ~held))
        else:
            referee.apply(state, encode_action(state, action))
    state.hands = [0] * len(state.hands)
    strain = strain_of(state.call) if board.contract else NO_TRUMP
    state.hands[state.seat] = arranged(hand, strain, state.copies)
    return state


def opening(board: Board) -> State:
    rules = board.rules
    copies = rules.pack.count(rules.pack[0])
    return State(
        seats=rules.players,
        sides=len(rules.shape.sides),
        tricks=rules.tricks,
        copies=copies,
        stick_the_dealer=rules.stick_the_dealer,
        must_hold_trump=rules.must_hold_trump,
        no_trump=rules.no_trump,
        has_loners=rules.variant.lone_march is not None,
        loner_leads_left=rules.loner_lead == "left_of_loner",
        **VALUES[rules.players, rules.tricks]._asdict(),
        dealer=board.dealer,
        upcard=copies_of(board.upcard, copies) if board.upcard else 0,
        live=_pack(rules, copies),
        phase={None: BID, JOKER: BLIND_CALL}.get(board.upcard, ORDER),
        seat=board.dealer if board.upcard == JOKER else rules.shape.left_of(board.dealer),
    )


def encode_action(state: State, action: Action) -> int:
    """For the seat to act. A card must be in its hand."""
    match action.verb:
        case Verb.PASS:
            return PASS
        case Verb.ALONE:
            return call_of(strain_of(state.call), 1, 0)
        case Verb.ORDER:
            return call_of((state.upcard.bit_length() - 1) // SUIT_BITS, action.alone, 0)
        case Verb.CALL | Verb.BID:
            strain = _SUITS.index(action.suit) if action.suit else LOW if action.low else NO_TRUMP
            tricks = action.tricks or state.tricks if action.verb is Verb.BID else 0
            return call_of(strain, action.alone, tricks)
    if not action.cards:
        return 0
    return lowest(_copies_in_play(state, action.card) & state.hands[state.seat])


def decode_action(state: State, number: int, legal: Iterable[Action]) -> Action:
    return next(action for action in legal if encode_action(state, action) == number)


def mask_of(held: Iterable[Card], copies: int) -> int:
    """As printed. A card that is there once is its first copy."""
    mask = 0
    for card in held:
        mask |= lowest(copies_of(card, copies) & ~mask)
    return mask


@cache
def copies_of(card: Card, copies: int) -> int:
    if card.suit is None:
        return cards.JOKER
    rank = RANKS.index(card.rank) - (RANKS.index("9") if copies == 2 else 0)
    return (1 << copies) - 1 << SUIT_BITS * _SUITS.index(card.suit) + copies * rank


def _copies_in_play(state: State, card: Card) -> int:
    return arranged(copies_of(card, state.copies), strain_of(state.call), state.copies)


@cache
def _pack(rules: Rules, copies: int) -> int:
    return mask_of(rules.pack, copies)
