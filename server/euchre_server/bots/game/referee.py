"""The rules of every game. Tests hold them to the engine, which alone does the scoring."""

from euchre_server.bots.compiling.portable import portable
from euchre_server.bots.game.actions import (
    ACTIONS,
    ALONE,
    LEVELS,
    PASS,
    PLAIN,
    REDEAL,
    SWAP,
    call_of,
    calls_at,
    first,
    level_for,
    level_of,
    strain_of,
)
from euchre_server.bots.game.cards import (
    FARMERS_CARDS,
    JOKER,
    NO_TRUMP,
    SUIT_BITS,
    arranged,
    beating,
    cheapest,
    number_of,
    printed,
    suit_of,
)
from euchre_server.bots.game.state import (
    BID,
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
    State,
    are_partners,
)
from euchre_server.engine.bidding import LOWEST_BID


@portable
def begin(state: State, upcard: int) -> None:
    """Turns up a card, or in Bid Euchre none, and opens the auction."""
    state.upcard = upcard
    state.phase = BLIND_CALL if upcard == JOKER else ORDER if upcard else BID
    state.seat = state.dealer if upcard == JOKER else (state.dealer + 1) % state.seats


@portable
def legal(state: State) -> int:
    hand = state.hands[state.seat]
    if state.phase >= DISCARD:
        return hand & state.led or hand
    if state.phase >= DECLARE:
        return 1 << PASS | 1 << call_of(state.strain, ALONE)
    if state.phase == BLIND_CALL:
        return 0b1111 << call_of(0, PLAIN)
    is_last = state.seat == state.dealer and state.phase != ORDER and state.maker == NOBODY
    is_stuck = is_last and state.stick_the_dealer == 1
    calls = _bids(state) if state.phase == BID else _calls(state, hand, is_stuck)
    return calls if is_stuck else calls | 1 << PASS


@portable
def least_bid(state: State) -> int:
    return LOWEST_BID if state.maker == NOBODY else state.promised[state.maker] + 1


@portable
def tricks_bid(state: State, call: int) -> int:
    """Returns what a call by the seat to act would promise, which is 0 outside Bid Euchre."""
    if state.phase != BID:
        return 0
    level = level_of(call)
    return state.tricks if level == ALONE else least_bid(state) + max(level - ALONE, 0)


@portable
def turned_suit(state: State) -> int:
    return number_of(state.upcard) // SUIT_BITS


@portable
def _bids(state: State) -> int:
    bids = calls_at(ALONE)
    for extra in range(min(state.tricks - least_bid(state) + 1, LEVELS - 1)):
        bids |= calls_at(level_for(extra))
    return bids


@portable
def _calls(state: State, hand: int, is_stuck: bool) -> int:
    turned_up = 1 << turned_suit(state)
    strains = turned_up if state.phase == ORDER else 0b1111 & ~turned_up
    if state.must_hold_trump:
        held = 0
        for suit in range(4):
            held |= 1 << suit if hand & printed(suit) else 0
        if strains & held or not is_stuck:
            strains &= held
    if state.phase == NAME:
        strains |= state.no_trump << NO_TRUMP
    calls = strains << call_of(0, PLAIN) | strains * state.has_loners << call_of(0, ALONE)
    if state.phase == ORDER:
        if state.canadian_loner and state.seat == state.dealer ^ 2:
            calls &= calls_at(ALONE)
        if state.may_redeal and not hand & ~FARMERS_CARDS:
            calls |= 1 << REDEAL
        if state.may_swap and (hand & FARMERS_CARDS).bit_count() >= 3:
            calls |= 1 << SWAP
    return calls


@portable
def cards_to_swap(state: State) -> int:
    """Chooses for a swap that names no cards: of four or five low cards, the best are kept."""
    cards = 0
    for _ in range(3):
        low = state.hands[state.seat] & FARMERS_CARDS & ~cards
        cards |= cheapest(low & ~suit_of(state.upcard) or low)
    return cards


@portable
def apply(state: State, action: int) -> None:
    """Trusts that the action is legal. Hands may be left empty, to follow a deal from outside."""
    seat = state.seat
    if state.phase == PLAY:
        _play(state, 1 << action)
    elif state.phase >= DISCARD:
        state.hands[seat] &= ~(1 << action)
        if state.phase == GIVE:
            state.hands[state.maker] |= 1 << action
        else:
            state.put_away[seat] |= 1 << action
        _prepare(state)
    elif state.phase >= DECLARE:
        if action != PASS:
            _go_alone(state, seat)
        _prepare(state)
    elif state.phase == ORDER and action % ACTIONS == SWAP:
        state.put_away[seat] = action // ACTIONS or cards_to_swap(state)
        state.hands[seat] ^= state.put_away[seat] | state.kitty
        state.may_swap = 0
    elif action == REDEAL:
        state.phase = OVER
    else:
        _speak(state, action)


@portable
def _speak(state: State, action: int) -> None:
    seat, is_alone = state.seat, action != PASS and level_of(action) == ALONE
    if action != PASS:
        state.named[seat], state.promised[seat] = strain_of(action), tricks_bid(state, action)
        state.maker = seat
    ends_auction = is_alone or (action != PASS and state.phase != BID)
    if not ends_auction and (seat != state.dealer or state.phase == ORDER):
        if seat == state.dealer:
            state.phase = NAME
            state.live &= ~state.upcard
        state.seat = (seat + 1) % state.seats
    elif state.maker == NOBODY:
        state.phase = OVER
    else:
        _settle(state, is_alone)


@portable
def _settle(state: State, is_alone: bool) -> None:
    for seat in range(state.seats):
        state.playing |= 1 << seat
        state.makers |= 1 << seat if are_partners(state, seat, state.maker) else 0
    if is_alone:
        _go_alone(state, state.maker)
    dealer_plays = state.playing >> state.dealer & 1 or state.partners_best
    if state.upcard and state.phase != NAME and dealer_plays:
        state.hands[state.dealer] |= state.upcard
        state.upcard_taken = 1
    else:
        state.live &= ~state.upcard
    state.strain = state.named[state.maker]
    state.live = arranged(state.live, state.strain, state.copies)
    for seat in range(state.seats):
        state.hands[seat] = arranged(state.hands[seat], state.strain, state.copies)
        if state.put_away[seat]:
            state.put_away[seat] = arranged(state.put_away[seat], state.strain, state.copies)
    if state.upcard_taken:
        state.phase, state.seat = DISCARD, state.dealer
    else:
        _prepare(state)


@portable
def _go_alone(state: State, loner: int) -> None:
    for seat in range(loner & 1, state.seats, 2):
        state.playing &= ~(0 if seat == loner else 1 << seat)
    state.makers &= state.playing
    state.loners += 1


@portable
def _prepare(state: State) -> None:
    """Moves on to the next of the steps between the call and the first lead."""
    done, maker = state.phase, state.maker
    if done == DISCARD and state.upcard == JOKER and state.has_loners:
        state.phase = DECLARE
    elif done == GIVE:
        state.phase, state.seat = EXCHANGE, maker
    elif state.loners == 1 and state.partners_best and done != EXCHANGE and done != DEFEND:
        state.phase, state.seat = GIVE, maker ^ 2
    elif state.loners == 1 and state.defend_alone and done != DEFEND:
        state.phase, state.seat = DEFEND, (maker + 1) % state.seats
    elif state.loners == 1 and done == DEFEND and state.seat == (maker + 1) % state.seats:
        state.seat ^= 2
    else:
        state.phase, state.waiting = PLAY, state.playing
        after = maker if state.loners and state.loner_leads_left else state.dealer
        state.seat = maker if done == BID else _next_to_play(state, after)


@portable
def _play(state: State, card: int) -> None:
    seat = state.seat
    state.hands[seat] &= ~card
    state.played[seat] |= card
    state.live &= ~card
    state.waiting &= ~(1 << seat)
    if not state.led:
        state.led, state.best, state.winner = suit_of(card), card, seat
        state.leads |= card
    elif card & beating(state.best, state.copies):
        state.best, state.winner = card, seat
    if not card & state.led:
        state.lacks[seat] |= state.led
    if state.waiting:
        state.seat = _next_to_play(state, seat)
        return
    state.makers_tricks += state.makers >> state.winner & 1
    state.tricks_played += 1
    state.seat, state.waiting, state.led = state.winner, state.playing, 0
    if state.tricks_played == state.tricks:
        state.phase = OVER


@portable
def _next_to_play(state: State, after: int) -> int:
    return first(state.waiting & -(2 << after) or state.waiting)
