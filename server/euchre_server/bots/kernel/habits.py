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
from euchre_server.bots.kernel.state import (
    BLIND_CALL,
    DECLARE,
    DISCARD,
    GIVE,
    NAME,
    ORDER,
    PLAY,
    DealState,
    opponent_to_play,
    trumps,
    unseen,
)

_LONER_MARGIN = 9
_POINTS_BY_RANK = (9, 8, 8, 7, 6)  # Of a trump, from the right bower down.


@compiled
def habit(state: DealState, boldness: int) -> int:
    """`boldness` is added to the points of every hand that might be called."""
    actions = legal(state)
    if size(actions) == 1 or state.phase == BLIND_CALL:
        return first(actions)
    if state.phase == PLAY:
        return _follow(state, actions) if state.trick else _lead(state, actions)
    if state.phase == GIVE:
        return dearest(actions, state.trump)
    if state.phase >= DISCARD:
        return _discard(actions, state.trump)
    if state.phase >= DECLARE:
        return ALONE if _is_loner(state, state.trump, boldness) else PASS
    return _bid(state, actions, boldness)


@compiled
def _bid(state: DealState, actions: int, boldness: int) -> int:
    best, to_beat = PASS, -1 if has(actions, PASS) else -100
    for trump in range(5):
        if not has(actions, CALL_ALONE + trump):
            continue
        surplus = _surplus(state, trump) + _for_upcard(state) + boldness
        if surplus > to_beat and _is_loner(state, trump, boldness):
            best, to_beat = CALL_ALONE + trump, surplus
        elif surplus > to_beat and has(actions, CALL + trump):
            best, to_beat = CALL + trump, surplus
    claims = actions & (1 << REDEAL | 1 << SWAP)
    return first(claims) if best == PASS and claims else best


@compiled
def _is_loner(state: DealState, trump: int, boldness: int) -> bool:
    if state.needs[state.seat % 2] <= 2 or _surplus(state, trump) + boldness < _LONER_MARGIN:
        return False
    about = state.pack & IN_SUIT[trump, trump] & ~(1 << state.upcard if state.phase == NAME else 0)
    return trump == NO_TRUMP or has(_hand_after_call(state), dearest(about, trump))


@compiled
def _hand_after_call(state: DealState) -> int:
    hand = state.hands[state.seat]
    if state.phase != ORDER or state.seat != state.dealer:
        return hand
    hand |= 1 << state.upcard
    return hand & ~(1 << _discard(hand, state.trump))


@compiled
def _surplus(state: DealState, trump: int) -> int:
    """The hand's points, less what a call needs."""
    hand, points = _hand_after_call(state), -18 if state.hand_size == 5 else -25
    if trump == NO_TRUMP:
        return points + 6 * size(hand & ACES)
    held = hand & IN_SUIT[trump, trump]
    points += 2 * size(hand & ACES & ~held)
    while held:
        points += _POINTS_BY_RANK[min(size(ABOVE[trump, first(held)] & ~(1 << JOKER)), 4)]
        held &= held - 1
    return points


@compiled
def _for_upcard(state: DealState) -> int:
    """What it is worth to hand the upcard to another seat."""
    if state.phase != ORDER or state.seat == state.dealer:
        return 0
    is_bower = not ABOVE[state.trump, state.upcard] & ~(1 << JOKER)
    if state.seat == state.dealer ^ 2:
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
def _lead(state: DealState, hand: int) -> int:
    held, bosses = hand & trumps(state), _bosses(state, hand)
    side, is_making = hand & ~held, state.maker % 2 == state.seat % 2
    if not side:
        return dearest(held, state.trump)
    if held and is_making and not _opponents_may_trump(state):
        if state.sitting_out and not state.tricks[1 - state.seat % 2]:
            return dearest(held, state.trump)
    elif held and is_making:
        drawn_before = state.leads & trumps(state)
        if held & bosses or (state.maker != state.seat and not drawn_before):
            return dearest(held, state.trump)
        if size(held) > (2 if drawn_before else 1):
            return cheapest(held, state.trump)
    if side & bosses or (is_making and state.sitting_out):
        return dearest(side & bosses or side, state.trump)
    return cheapest(side, state.trump)


@compiled
def _opponents_may_trump(state: DealState) -> bool:
    barred = state.cannot_hold[state.seat ^ 1] & state.cannot_hold[state.seat ^ 3]
    return unseen(state) & trumps(state) & ~barred != 0


@compiled
def _follow(state: DealState, cards: int) -> int:
    winners = cards & BEATEN_BY[state.trump, state.best_card]
    bosses, threatened = _bosses(state, cards), opponent_to_play(state)
    partner_leads = state.winner == state.seat ^ 2
    best_is_strong = has(trumps(state) | _bosses(state, state.trick), state.best_card)
    if not winners or (partner_leads and (best_is_strong or not threatened)):
        return cheapest(cards & ~bosses & ~trumps(state) or cards, state.trump)
    if not threatened or not cards & IN_SUIT[state.trump, state.led_suit]:
        return cheapest(winners, state.trump)
    if winners & bosses:
        return cheapest(winners & bosses, state.trump)
    if partner_leads or (size(state.trick) == 1 and not state.sitting_out):
        return cheapest(cards, state.trump)
    return dearest(winners, state.trump)


@compiled
def _bosses(state: DealState, cards: int) -> int:
    """Those that no unseen card of their suit outranks."""
    bosses, out = 0, unseen(state)
    while cards:
        if not ABOVE[state.trump, first(cards)] & out:
            bosses |= 1 << first(cards)
        cards &= cards - 1
    return bosses
