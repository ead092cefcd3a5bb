"""Rule bots for the net to practise with and the search to imagine, from timid to reckless.

They have a club player's habits, like `casual`, but on bitmasks: Python is too slow for play-outs.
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
    JOKER,
    NO_TRUMP,
    PASS,
    REDEAL,
    SWAP,
    cheapest,
    dearest,
)
from euchre_server.bots.kernel.compiler import compiled
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.table import (
    BLIND_CALL,
    DECLARE,
    DISCARD,
    GIVE,
    NAME,
    ORDER,
    PLAY,
    Table,
    opponent_to_play,
    trumps,
    unseen,
)

_LONER_MARGIN = 9
_POINTS_BY_RANK = (9, 8, 8, 7, 6)  # Of a trump, from the right bower down.


@compiled
def habit(table: Table, boldness: int) -> int:
    """`boldness` is added to the points of every hand that might be called."""
    actions = legal(table)
    if size(actions) == 1 or table.phase == BLIND_CALL:
        return first(actions)
    if table.phase == PLAY:
        return _follow(table, actions) if table.trick else _lead(table, actions)
    if table.phase == GIVE:
        return dearest(actions, table.trump)
    if table.phase >= DISCARD:
        return _discard(actions, table.trump)
    if table.phase >= DECLARE:
        return ALONE if _is_loner(table, table.trump, boldness) else PASS
    return _bid(table, actions, boldness)


@compiled
def _bid(table: Table, actions: int, boldness: int) -> int:
    best, to_beat = PASS, -1 if has(actions, PASS) else -100
    for trump in range(5):
        if not has(actions, CALL_ALONE + trump):
            continue
        surplus = _surplus(table, trump) + _for_upcard(table) + boldness
        if surplus > to_beat and _is_loner(table, trump, boldness):
            best, to_beat = CALL_ALONE + trump, surplus
        elif surplus > to_beat and has(actions, CALL + trump):
            best, to_beat = CALL + trump, surplus
    claims = actions & (1 << REDEAL | 1 << SWAP)
    return first(claims) if best == PASS and claims else best


@compiled
def _is_loner(table: Table, trump: int, boldness: int) -> bool:
    if table.needs[table.seat % 2] <= 2 or _surplus(table, trump) + boldness < _LONER_MARGIN:
        return False
    about = table.pack & IN_SUIT[trump, trump] & ~(1 << table.upcard if table.phase == NAME else 0)
    return trump == NO_TRUMP or has(_hand_after_call(table), dearest(about, trump))


@compiled
def _hand_after_call(table: Table) -> int:
    hand = table.hands[table.seat]
    if table.phase != ORDER or table.seat != table.dealer:
        return hand
    hand |= 1 << table.upcard
    return hand & ~(1 << _discard(hand, table.trump))


@compiled
def _surplus(table: Table, trump: int) -> int:
    """The hand's points, less what a call needs."""
    hand, points = _hand_after_call(table), -18 if table.hand_size == 5 else -25
    if trump == NO_TRUMP:
        return points + 6 * size(hand & ACES)
    held = hand & IN_SUIT[trump, trump]
    points += 2 * size(hand & ACES & ~held)
    while held:
        points += _POINTS_BY_RANK[min(size(ABOVE[trump, first(held)] & ~(1 << JOKER)), 4)]
        held &= held - 1
    return points


@compiled
def _for_upcard(table: Table) -> int:
    """What it is worth to hand the upcard to another seat."""
    if table.phase != ORDER or table.seat == table.dealer:
        return 0
    is_bower = not ABOVE[table.trump, table.upcard] & ~(1 << JOKER)
    if table.seat == table.dealer ^ 2:
        return 4 if is_bower else 2
    return -4 if is_bower else -1


@compiled
def _discard(hand: int, trump: int) -> int:
    singletons = 0
    for suit in range(4):
        cards = hand & IN_SUIT[trump, suit]
        if suit != trump and size(cards) == 1:
            singletons |= cards & ~ACES
    return cheapest(singletons or hand, trump)


@compiled
def _lead(table: Table, hand: int) -> int:
    held, bosses = hand & trumps(table), _bosses(table, hand)
    side, is_making = hand & ~held, table.maker % 2 == table.seat % 2
    if not side:
        return dearest(held, table.trump)
    if held and is_making and not _opponents_may_trump(table):
        if table.sitting_out and not table.tricks[1 - table.seat % 2]:
            return dearest(held, table.trump)
    elif held and is_making:
        drawn_before = table.leads & trumps(table)
        if held & bosses or (table.maker != table.seat and not drawn_before):
            return dearest(held, table.trump)
        if size(held) > (2 if drawn_before else 1):
            return cheapest(held, table.trump)
    if side & bosses or (is_making and table.sitting_out):
        return dearest(side & bosses or side, table.trump)
    return cheapest(side, table.trump)


@compiled
def _opponents_may_trump(table: Table) -> bool:
    barred = table.cannot_hold[table.seat ^ 1] & table.cannot_hold[table.seat ^ 3]
    return unseen(table) & trumps(table) & ~barred != 0


@compiled
def _follow(table: Table, cards: int) -> int:
    winners = cards & BEATEN_BY[table.trump, table.best_card]
    bosses, threatened = _bosses(table, cards), opponent_to_play(table)
    partner_leads = table.winner == table.seat ^ 2
    best_is_strong = has(trumps(table) | _bosses(table, table.trick), table.best_card)
    if not winners or (partner_leads and (best_is_strong or not threatened)):
        return cheapest(cards & ~bosses & ~trumps(table) or cards, table.trump)
    if not threatened or not cards & IN_SUIT[table.trump, table.led_suit]:
        return cheapest(winners, table.trump)
    if winners & bosses:
        return cheapest(winners & bosses, table.trump)
    if partner_leads or (size(table.trick) == 1 and not table.sitting_out):
        return cheapest(cards, table.trump)
    return dearest(winners, table.trump)


@compiled
def _bosses(table: Table, cards: int) -> int:
    """Those that no unseen card of their suit outranks."""
    bosses, out = 0, unseen(table)
    while cards:
        if not ABOVE[table.trump, first(cards)] & out:
            bosses |= 1 << first(cards)
        cards &= cards - 1
    return bosses
