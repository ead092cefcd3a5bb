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
from euchre_server.bots.kernel.compiler import compiled
from euchre_server.bots.kernel.table import (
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
    Table,
)


@compiled
def begin(table: Table, dealer: int, upcard: int) -> None:
    """Opens the deal on a table that holds nothing but its rules."""
    table.dealer, table.upcard, table.maker = dealer, upcard, NOBODY
    if upcard == JOKER:
        table.phase, table.seat = BLIND_CALL, dealer
    else:
        table.phase, table.seat, table.trump = ORDER, (dealer + 1) % 4, upcard // 8


@compiled
def legal(table: Table) -> int:
    hand = table.hands[table.seat]
    if table.phase == PLAY and table.trick:
        return hand & int(IN_SUIT[table.trump, table.led_suit]) or hand
    if table.phase >= DISCARD:
        return hand
    if table.phase >= DECLARE:
        return 1 << PASS | 1 << ALONE
    if table.phase == BLIND_CALL:
        return 0b1111 << CALL
    return _legal_bids(table, hand)


@compiled
def _legal_bids(table: Table, hand: int) -> int:
    stuck = table.stick_the_dealer and table.phase == NAME and table.seat == table.dealer
    suits = 1 << table.trump if table.phase == ORDER else 0b1111 & ~(1 << table.trump)
    if table.must_hold_trump:
        held = 0
        for suit in range(4):
            held |= (hand & PRINTED[suit] != 0) << suit
        if suits & held or not stuck:
            suits &= held
    if table.phase == NAME:
        suits |= table.no_trump << NO_TRUMP
    bids = suits << CALL | suits << CALL_ALONE | (0 if stuck else 1 << PASS)
    if table.phase == ORDER:
        if table.canadian_loner and table.seat == table.dealer ^ 2:
            bids &= ~(suits << CALL)
        if table.may_redeal and not hand & ~FARMERS_CARDS:
            bids |= 1 << REDEAL
        if table.may_swap and size(hand & FARMERS_CARDS) >= 3:
            bids |= 1 << SWAP
    return bids


@compiled
def apply(table: Table, action: int) -> None:
    """Trusts that the action is legal. Hands may be left empty to follow a deal from outside."""
    if table.phase == PLAY:
        play(table, action)
    elif table.phase <= BLIND_CALL:
        _bid(table, action)
    else:
        _prepare(table, action)


@compiled
def play(table: Table, card: int) -> None:
    seat, suit = table.seat, SUIT_OF[table.trump, card]
    if not table.trick:
        table.led_suit, table.best_card, table.winner = suit, card, seat
        table.leads |= 1 << card
    elif has(BEATEN_BY[table.trump, table.best_card], card):
        table.best_card, table.winner = card, seat
    if suit != table.led_suit:
        table.cannot_hold[seat] |= IN_SUIT[table.trump, table.led_suit]
    table.hands[seat] &= ~(1 << card)
    table.played[seat] |= 1 << card
    table.trick |= 1 << card
    if size(table.trick) + size(table.sitting_out) < 4:
        table.seat = _left_of(table, seat)
        return
    table.trick, table.seat = 0, table.winner
    table.tricks[table.winner % 2] += 1
    if table.tricks[0] + table.tricks[1] == table.hand_size:
        table.phase = OVER


@compiled
def cards_to_swap(table: Table) -> int:
    """A swap is one action here: of four or five low cards, the best are kept."""
    cards = 0
    for _ in range(3):
        low = table.hands[table.seat] & FARMERS_CARDS & ~cards
        if low:
            cards |= 1 << cheapest(low, table.trump)
    return cards


@compiled
def _bid(table: Table, action: int) -> None:
    seat = table.seat
    if action == PASS:
        if seat == table.dealer:
            table.phase = NAME if table.phase == ORDER else OVER
        table.seat = (seat + 1) % 4
    elif action == REDEAL:
        table.phase = OVER
    elif action == SWAP:
        table.put_away[seat] = cards_to_swap(table)
        table.hands[seat] ^= table.put_away[seat] | table.kitty
        table.kitty, table.may_swap = 0, 0
    else:
        table.maker, table.called_in, table.trump = seat, table.phase, (action - CALL) % 5
        if action >= CALL_ALONE:
            table.sitting_out = 1 << (seat ^ 2)
        if table.phase != NAME and (
            table.partners_best or not has(table.sitting_out, table.dealer)
        ):
            table.hands[table.dealer] |= 1 << table.upcard
            table.phase, table.seat, table.upcard_taken = DISCARD, table.dealer, 1
        else:
            _next_step(table)


@compiled
def _prepare(table: Table, action: int) -> None:
    seat, card = table.seat, 1 << action & EVERY_CARD
    table.hands[seat] &= ~card
    if action == ALONE:
        table.sitting_out |= 1 << (seat ^ 2)
    elif table.phase == GIVE:
        table.hands[seat ^ 2] |= card
    else:
        table.put_away[seat] |= card
    _next_step(table)


@compiled
def _next_step(table: Table) -> None:
    """Between the call and the first lead: who decides what, after the step just taken."""
    done, maker = table.phase, table.maker
    one_loner = size(table.sitting_out) == 1
    if done == DISCARD and table.called_in == BLIND_CALL:
        table.phase, table.seat = DECLARE, maker
    elif done == GIVE:
        table.phase, table.seat = EXCHANGE, maker
    elif one_loner and table.partners_best and done != EXCHANGE and done != DEFEND:
        table.phase, table.seat = GIVE, maker ^ 2
    elif one_loner and table.defend_alone and done != DEFEND:
        table.phase, table.seat = DEFEND, (maker + 1) % 4
    elif one_loner and done == DEFEND and table.seat == (maker + 1) % 4:
        table.seat ^= 2
    else:
        after = maker if table.sitting_out and table.loner_leads_left else table.dealer
        table.phase, table.seat = PLAY, _left_of(table, after)


@compiled
def _left_of(table: Table, seat: int) -> int:
    seat = (seat + 1) % 4
    while has(table.sitting_out, seat):
        seat = (seat + 1) % 4
    return seat


@compiled
def makers_points(table: Table, tricks: int) -> int:
    """If they take so many tricks. What the defenders score counts as negative."""
    if tricks == table.hand_size:
        return 4 if table.sitting_out else 2
    if 2 * tricks > table.hand_size:
        return 1
    if size(table.sitting_out) == 2:
        return -4
    return -table.loner_euchred_points if table.sitting_out else -2


@compiled
def points(table: Table, team: int) -> int:
    """Of a deal that is over: this team's points minus the other's."""
    if table.maker == NOBODY:
        return 0
    scored = makers_points(table, table.tricks[table.maker % 2])
    return scored if team == table.maker % 2 else -scored
