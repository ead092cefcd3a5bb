"""The legal actions that are worth a thought, for every level.

Leaving out the rest saves search, and keeps a bot from the kinds of mistake that make a person lose
faith in a partner. Playing the lowest of equal cards also leaves no room for private signals.
"""

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import (
    ABOVE,
    ALONE,
    BEATEN_BY,
    CALL,
    CALL_ALONE,
    IN_SUIT,
    NO_TRUMP,
    SUIT_OF,
    cheapest,
    dearest,
    distinct,
)
from euchre_server.bots.kernel.hands import hand_after_call, sure_tricks, surplus
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import (
    BLIND_CALL,
    DECLARE,
    DEFEND,
    DISCARD,
    GIVE,
    ORDER,
    PLAY,
    DealState,
    opponent_to_play,
    trumps,
    unseen,
)
from euchre_server.bots.portable import portable

_JUNK = -3  # A hand that is further than this from an ordinary call never goes alone.


@portable
def options(state: DealState) -> int:
    actions = legal(state)
    if size(actions) == 1:
        return actions
    if state.phase == BLIND_CALL:
        return 1 << first(actions)  # The hand may not be looked at, and the suits are alike.
    if state.phase < DISCARD:
        actions &= ~_pointless_loners(state, actions)
        return calls_that_win(state, actions) or actions
    if state.phase == GIVE and actions & trumps(state):
        return 1 << dearest(actions, state.trump)
    if state.phase == PLAY:
        actions = _followers(state, actions) if state.trick else _leads(state, actions)
    return distinct(actions, unseen(state) | state.trick, state.trump)


@portable
def _pointless_loners(state: DealState, actions: int) -> int:
    """Playing alone gains nothing when two points win the game, or when no march is possible."""
    need = state.needs[state.seat % 2]
    if state.phase == DEFEND:
        return 1 << ALONE if need <= 2 or state.loner_euchred_points == 4 else 0
    if state.phase == DECLARE:
        return 1 << ALONE if need <= 2 else 0
    calls = actions >> CALL & 0b11111  # Those that need not be made alone.
    if need <= 2 or _gives_away_a_trick(state):
        return calls << CALL_ALONE
    junk = 0
    for trump in range(4):
        if has(calls, trump) and surplus(state, trump) < _JUNK:
            junk |= 1 << CALL_ALONE + trump
    return junk


@portable
def _gives_away_a_trick(state: DealState) -> bool:
    """Whether an order hands an opponent a trump that the caller could never beat."""
    if state.phase != ORDER or state.seat % 2 == state.dealer % 2:
        return False
    obtainable = state.pack if state.partners_best else state.hands[state.seat]
    return not obtainable & ABOVE[state.trump, state.upcard]


@portable
def calls_that_win(state: DealState, actions: int) -> int:
    """The calls that are sure to score all that the team still needs."""
    need, calls = state.needs[state.seat % 2], 0
    if need > 2 or state.phase > BLIND_CALL:
        return 0
    hand = hand_after_call(state)
    goes_to_an_opponent = state.phase == ORDER and state.seat % 2 != state.dealer % 2
    out = state.pack & ~hand & ~(0 if goes_to_an_opponent else 1 << state.upcard)
    for trump in range(NO_TRUMP):
        tricks = sure_tricks(hand, out, trump)
        if tricks == state.hand_size or (need == 1 and 2 * tricks > state.hand_size):
            calls |= 1 << CALL + trump | 1 << CALL_ALONE + trump
    return calls & actions


@portable
def _leads(state: DealState, hand: int) -> int:
    """A loner who has won every trick leads sure trumps before a last side card.

    A defender may meanwhile throw away the card that would beat it.
    """
    held = hand & trumps(state)
    marching = has(state.sitting_out, state.seat ^ 2) and not state.tricks[1 - state.seat % 2]
    if marching and held and size(hand & ~held) == 1:
        higher = ABOVE[state.trump, cheapest(held, state.trump)]
        return hand if higher & unseen(state) else held
    return hand


@portable
def _followers(state: DealState, cards: int) -> int:
    """Of a suit's cards that cannot take the lead, only the lowest is played."""
    winners = cards & BEATEN_BY[state.trump, state.best_card]
    losers, lowest = cards & ~winners, 0
    while losers:
        suit = IN_SUIT[state.trump, SUIT_OF[state.trump, first(losers)]]
        lowest |= 1 << cheapest(losers & suit, state.trump)
        losers &= ~suit
    if _partner_has_won(state):
        return lowest | winners & ~trumps(state) or winners
    return lowest | winners


@portable
def _partner_has_won(state: DealState) -> bool:
    """Or has topped the suit on the first trick. Either way, that card is not trumped."""
    if state.winner != state.seat ^ 2:
        return False
    is_top = not ABOVE[state.trump, state.best_card] & unseen(state)
    return not opponent_to_play(state) or (is_top and state.tricks[0] + state.tricks[1] == 0)
