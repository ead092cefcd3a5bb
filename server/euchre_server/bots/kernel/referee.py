"""The rules, every option included. Tests hold them to the engine's, move by move."""

from euchre_server.bots.kernel.bits import has, size
from euchre_server.bots.kernel.cards import (
    ALONE,
    BEATEN_BY,
    CALL,
    CALL_ALONE,
    EVERY_CARD,
    FARMERS_CARDS,
    IN_SUIT,
    JOKER,
    NO_TRUMP,
    PASS,
    PRINTED,
    REDEAL,
    SUIT_OF,
    SWAP,
    cheapest,
)
from euchre_server.bots.kernel.state import (
    BLIND_CALL,
    DECLARE,
    DEFEND,
    DISCARD,
    EXCHANGE,
    GIVE,
    NAME,
    NOBODY,
    ORDER,
    OVER,
    PLAY,
    DealState,
)
from euchre_server.bots.portable import portable


@portable
def begin(state: DealState, dealer: int, upcard: int) -> None:
    """Opens the deal on a state that holds nothing but its rules."""
    state.dealer, state.upcard, state.maker = dealer, upcard, NOBODY
    if upcard == JOKER:
        state.phase, state.seat = BLIND_CALL, dealer
    else:
        state.phase, state.seat, state.trump = ORDER, (dealer + 1) % 4, upcard // 8


@portable
def legal(state: DealState) -> int:
    hand = state.hands[state.seat]
    if state.phase == PLAY and state.trick:
        return hand & IN_SUIT[state.trump, state.led_suit] or hand
    if state.phase >= DISCARD:
        return hand
    if state.phase >= DECLARE:
        return 1 << PASS | 1 << ALONE
    if state.phase == BLIND_CALL:
        return 0b1111 << CALL
    return _legal_bids(state, hand)


@portable
def _legal_bids(state: DealState, hand: int) -> int:
    stuck = state.stick_the_dealer and state.phase == NAME and state.seat == state.dealer
    suits = 1 << state.trump if state.phase == ORDER else 0b1111 & ~(1 << state.trump)
    if state.must_hold_trump:
        held = 0
        for suit in range(4):
            held |= (hand & PRINTED[suit] != 0) << suit
        if suits & held or not stuck:
            suits &= held
    if state.phase == NAME:
        suits |= state.no_trump << NO_TRUMP
    bids = suits << CALL | suits << CALL_ALONE | (0 if stuck else 1 << PASS)
    if state.phase == ORDER:
        if state.canadian_loner and state.seat == state.dealer ^ 2:
            bids &= ~(suits << CALL)
        if state.may_redeal and not hand & ~FARMERS_CARDS:
            bids |= 1 << REDEAL
        if state.may_swap and size(hand & FARMERS_CARDS) >= 3:
            bids |= 1 << SWAP
    return bids


@portable
def apply(state: DealState, action: int) -> None:
    """Trusts that the action is legal. Hands may be left empty to follow a deal from outside."""
    if state.phase == PLAY:
        play(state, action)
    elif state.phase <= BLIND_CALL:
        _bid(state, action)
    else:
        _prepare(state, action)


@portable
def play(state: DealState, card: int) -> None:
    seat, suit = state.seat, SUIT_OF[state.trump, card]
    if not state.trick:
        state.led_suit, state.best_card, state.winner = suit, card, seat
        state.leads |= 1 << card
    elif has(BEATEN_BY[state.trump, state.best_card], card):
        state.best_card, state.winner = card, seat
    if suit != state.led_suit:
        state.cannot_hold[seat] |= IN_SUIT[state.trump, state.led_suit]
    state.hands[seat] &= ~(1 << card)
    state.played[seat] |= 1 << card
    state.trick |= 1 << card
    if size(state.trick) + size(state.sitting_out) < 4:
        state.seat = _left_of(state, seat)
        return
    state.trick, state.seat = 0, state.winner
    state.tricks[state.winner % 2] += 1
    if state.tricks[0] + state.tricks[1] == state.hand_size:
        state.phase = OVER


@portable
def cards_to_swap(state: DealState) -> int:
    """A swap is one action here: of four or five low cards, the best are kept."""
    cards = 0
    for _ in range(3):
        low = state.hands[state.seat] & FARMERS_CARDS & ~cards
        if low:
            cards |= 1 << cheapest(low, state.trump)
    return cards


@portable
def _bid(state: DealState, action: int) -> None:
    seat = state.seat
    if action == PASS:
        if seat == state.dealer:
            state.phase = NAME if state.phase == ORDER else OVER
        state.seat = (seat + 1) % 4
    elif action == REDEAL:
        state.phase = OVER
    elif action == SWAP:
        state.put_away[seat] = cards_to_swap(state)
        state.hands[seat] ^= state.put_away[seat] | state.kitty
        state.kitty, state.may_swap = 0, 0
    else:
        state.maker, state.called_in, state.trump = seat, state.phase, (action - CALL) % 5
        if action >= CALL_ALONE:
            state.sitting_out = 1 << (seat ^ 2)
        if state.phase != NAME and (
            state.partners_best or not has(state.sitting_out, state.dealer)
        ):
            state.hands[state.dealer] |= 1 << state.upcard
            state.phase, state.seat, state.upcard_taken = DISCARD, state.dealer, 1
        else:
            _next_step(state)


@portable
def _prepare(state: DealState, action: int) -> None:
    seat, card = state.seat, 1 << action & EVERY_CARD
    state.hands[seat] &= ~card
    if action == ALONE:
        state.sitting_out |= 1 << (seat ^ 2)
    elif state.phase == GIVE:
        state.hands[seat ^ 2] |= card
    else:
        state.put_away[seat] |= card
    _next_step(state)


@portable
def _next_step(state: DealState) -> None:
    """Between the call and the first lead: who decides what, after the step just taken."""
    done, maker = state.phase, state.maker
    one_loner = size(state.sitting_out) == 1
    if done == DISCARD and state.called_in == BLIND_CALL:
        state.phase, state.seat = DECLARE, maker
    elif done == GIVE:
        state.phase, state.seat = EXCHANGE, maker
    elif one_loner and state.partners_best and done != EXCHANGE and done != DEFEND:
        state.phase, state.seat = GIVE, maker ^ 2
    elif one_loner and state.defend_alone and done != DEFEND:
        state.phase, state.seat = DEFEND, (maker + 1) % 4
    elif one_loner and done == DEFEND and state.seat == (maker + 1) % 4:
        state.seat ^= 2
    else:
        after = maker if state.sitting_out and state.loner_leads_left else state.dealer
        state.phase, state.seat = PLAY, _left_of(state, after)


@portable
def _left_of(state: DealState, seat: int) -> int:
    seat = (seat + 1) % 4
    while has(state.sitting_out, seat):
        seat = (seat + 1) % 4
    return seat


@portable
def makers_points(state: DealState, tricks: int) -> int:
    """The makers' points for taking this many tricks. Negative if the defenders score."""
    if tricks == state.hand_size:
        return 4 if state.sitting_out else 2
    if 2 * tricks > state.hand_size:
        return 1
    if size(state.sitting_out) == 2:
        return -4
    return -state.loner_euchred_points if state.sitting_out else -2


@portable
def points(state: DealState, team: int) -> int:
    """Of a deal that is over: this team's points minus the other's."""
    if state.maker == NOBODY:
        return 0
    scored = makers_points(state, state.tricks[state.maker % 2])
    return scored if team == state.maker % 2 else -scored
