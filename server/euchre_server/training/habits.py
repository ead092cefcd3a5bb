"""A family of rule bots for the net to play with and against, from timid to reckless.

They have a club player's habits, like `casual`, but on bitmasks: Python is too slow to train on.
"""

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import (
    ABOVE,
    ACES,
    ALONE,
    BEATEN_BY,
    CALL,
    CALL_ALONE,
    IN_SUIT,
    NO_TRUMP,
    PASS,
    REDEAL,
    SWAP,
    cheapest,
    dearest,
)
from euchre_server.bots.kernel.compiler import compiled
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.table import (
    DECLARE,
    DISCARD,
    GIVE,
    ORDER,
    PLAY,
    Table,
    opponent_to_play,
    trumps,
    unseen,
)

_LONER_MARGIN = 9


@compiled
def habit(table: Table, boldness: int) -> int:
    """`boldness` is added to the points of every hand that might be called."""
    actions = options(table) if table.phase < DISCARD else legal(table)
    if size(actions) == 1:
        return first(actions)
    if table.phase == PLAY:
        return _follow(table, actions) if table.trick else _lead(table, actions)
    if table.phase == GIVE:
        return dearest(actions, table.trump)
    if table.phase >= DISCARD:
        return _discard(table, actions)
    if table.phase >= DECLARE:
        return ALONE if _surplus(table, table.trump) + boldness >= _LONER_MARGIN else PASS
    return _bid(table, actions, boldness)


@compiled
def _bid(table: Table, actions: int, boldness: int) -> int:
    best, to_beat = PASS, -1 if has(actions, PASS) else -100
    for trump in range(5):
        surplus = _surplus(table, trump) + boldness
        if surplus <= to_beat:
            continue
        if surplus >= _LONER_MARGIN and has(actions, CALL_ALONE + trump):
            best, to_beat = CALL_ALONE + trump, surplus
        elif has(actions, CALL + trump):
            best, to_beat = CALL + trump, surplus
    claims = actions & (1 << REDEAL | 1 << SWAP)
    return first(claims) if best == PASS and claims else best


@compiled
def _surplus(table: Table, trump: int) -> int:
    """The hand's points, less what a call needs."""
    hand = table.hands[table.seat]
    points = -18 if table.hand_size == 5 else -25
    if trump == NO_TRUMP:
        return points + 6 * size(hand & ACES)
    if table.phase == ORDER and table.seat == table.dealer:
        hand |= 1 << table.upcard
    elif table.phase == ORDER:
        points += 2 if table.seat == table.dealer ^ 2 else -2
    held = hand & IN_SUIT[trump, trump]
    points += 2 * size(hand & ACES & ~held)
    while held:
        points += 9 - min(size(ABOVE[trump, first(held)] & table.pack), 3)
        held &= held - 1
    return points


@compiled
def _discard(table: Table, hand: int) -> int:
    singletons = 0
    for suit in range(4):
        cards = hand & IN_SUIT[table.trump, suit]
        if suit != table.trump and size(cards) == 1:
            singletons |= cards & ~ACES
    return cheapest(singletons or hand, table.trump)


@compiled
def _lead(table: Table, hand: int) -> int:
    held, bosses = hand & trumps(table), _bosses(table, hand)
    side = hand & ~held
    if not side:
        return dearest(held, table.trump)
    if held and table.maker % 2 == table.seat % 2 and unseen(table) & trumps(table):
        if held & bosses or table.maker != table.seat:
            return dearest(held, table.trump)
        if size(held) > (2 if table.leads & trumps(table) else 1):
            return cheapest(held, table.trump)
    return dearest(side & bosses, table.trump) if side & bosses else cheapest(side, table.trump)


@compiled
def _follow(table: Table, cards: int) -> int:
    winners = cards & BEATEN_BY[table.trump, table.best_card]
    bosses, threatened = _bosses(table, cards), opponent_to_play(table)
    best_is_strong = has(trumps(table) | _bosses(table, table.trick), table.best_card)
    if not winners or (table.winner == table.seat ^ 2 and (best_is_strong or not threatened)):
        return cheapest(cards & ~bosses & ~trumps(table) or cards, table.trump)
    if not threatened or not cards & IN_SUIT[table.trump, table.led_suit]:
        return cheapest(winners, table.trump)
    if winners & bosses:
        return cheapest(winners & bosses, table.trump)
    return cheapest(cards, table.trump) if size(table.trick) == 1 else dearest(winners, table.trump)


@compiled
def _bosses(table: Table, cards: int) -> int:
    """Those that no unseen card of their suit outranks."""
    bosses, out = 0, unseen(table)
    while cards:
        if not ABOVE[table.trump, first(cards)] & out:
            bosses |= 1 << first(cards)
        cards &= cards - 1
    return bosses
