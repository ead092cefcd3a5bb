"""What each action does to a state. Tests hold this to the engine, which alone does the scoring."""

from euchre_server.bots.any_table.cards import (
    LOW,
    NO_TRUMP,
    SUIT_BITS,
    TRUMPS,
    arranged,
    beating,
    printed,
    suit_of,
)
from euchre_server.bots.any_table.state import (
    BID,
    BLIND_CALL,
    DECLARE,
    DISCARD,
    NAME,
    NOBODY,
    ORDER,
    OVER,
    PASS,
    PLAY,
    State,
    is_alone,
    strain_of,
    tricks_of,
)
from euchre_server.bots.portable import portable
from euchre_server.engine.bidding import LOWEST_BID


@portable
def is_stuck(state: State) -> bool:
    is_last = state.seat == state.dealer and state.phase != ORDER and state.maker == NOBODY
    return is_last and state.stick_the_dealer == 1


@portable
def least_bid(state: State) -> int:
    return LOWEST_BID if state.maker == NOBODY else tricks_of(state.call) + 1


@portable
def strains_allowed(state: State, hand: int) -> int:
    """As a set, for the seat to act in the auction."""
    if state.phase == BID:
        return (2 << LOW) - 1
    turned_up = 1 << (state.upcard.bit_length() - 1) // SUIT_BITS
    suits, held = turned_up if state.phase == ORDER else 0b1111 & ~turned_up, 0
    for suit in range(4):
        held |= 1 << suit if hand & printed(suit) else 0
    if state.must_hold_trump and (suits & held or not is_stuck(state)):
        suits &= held
    return suits | (state.no_trump << NO_TRUMP if state.phase == NAME else 0)


@portable
def apply(state: State, action: int) -> None:
    """A discard that the seat to act did not see is 0."""
    if state.phase == PLAY:
        _play(state, action)
    elif state.phase == DISCARD:
        state.hands[state.seat] &= ~action
        state.discard = action
        # Only a joker is above the suits before the cards are arranged.
        if state.upcard & TRUMPS and state.has_loners:
            state.phase = DECLARE
        else:
            _begin_play(state)
    elif state.phase == DECLARE:
        state.call = state.call if action == PASS else action
        _begin_play(state)
    else:
        _speak(state, action)


@portable
def _speak(state: State, action: int) -> None:
    if action != PASS:
        state.maker, state.call = state.seat, action
    ends_auction = action != PASS and (state.phase != BID or is_alone(action) == 1)
    if not ends_auction and (state.seat != state.dealer or state.phase == ORDER):
        if state.seat == state.dealer:
            state.phase = NAME
            state.live &= ~state.upcard
        state.seat = (state.seat + 1) % state.seats
    elif state.maker == NOBODY:
        state.phase = OVER
    else:
        _settle(state)


@portable
def _settle(state: State) -> None:
    dealer = state.dealer
    is_partner = dealer != state.maker and (dealer - state.maker) % state.sides == 0
    sits_out = is_partner and is_alone(state.call) == 1
    picks_up = (state.phase == ORDER and not sits_out) or state.phase == BLIND_CALL
    if picks_up:
        state.hands[dealer] |= state.upcard
    else:
        state.live &= ~state.upcard
    strain = strain_of(state.call)
    state.live = arranged(state.live, strain, state.copies)
    for seat in range(state.seats):
        state.hands[seat] = arranged(state.hands[seat], strain, state.copies)
    if picks_up:
        state.phase, state.seat = DISCARD, dealer
    else:
        _begin_play(state)


@portable
def _begin_play(state: State) -> None:
    side = 0
    for seat in range(state.maker % state.sides, state.seats, state.sides):
        side |= 1 << seat
    alone = is_alone(state.call)
    state.makers = 1 << state.maker if alone else side
    state.playing = state.waiting = (1 << state.seats) - 1 & ~side | state.makers
    if state.phase == BID:
        state.seat = state.maker
    else:
        state.seat = state.maker if alone and state.loner_leads_left else state.dealer
        _pass_turn(state)
    state.phase = PLAY


@portable
def _play(state: State, card: int) -> None:
    seat = state.seat
    state.hands[seat] &= ~card
    state.live &= ~card
    state.waiting &= ~(1 << seat)
    if not state.led:
        state.led, state.best, state.winner = suit_of(card), card, seat
        state.trump_was_led |= 1 if card & TRUMPS else 0
    elif card & beating(state.best, state.copies):
        state.best, state.winner = card, seat
    if not card & state.led:
        state.lacks[seat] |= state.led
    if state.waiting:
        _pass_turn(state)
        return
    state.makers_tricks += state.makers >> state.winner & 1
    state.tricks_played += 1
    state.seat, state.waiting, state.led = state.winner, state.playing, 0
    if state.tricks_played == state.tricks:
        state.phase = OVER


@portable
def _pass_turn(state: State) -> None:
    later = state.waiting & -(2 << state.seat) or state.waiting
    state.seat = (later & -later).bit_length() - 1
