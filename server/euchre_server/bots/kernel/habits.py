"""A club player's action at any turn.

`casual` takes it as it is. The net practises with such players, from timid to reckless, and the
search imagines them.
"""

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.card_habits import card_to_play
from euchre_server.bots.kernel.cards import (
    ABOVE,
    ALONE,
    CALL,
    CALL_ALONE,
    IN_SUIT,
    JOKER,
    NO_TRUMP,
    PASS,
    REDEAL,
    SWAP,
    dearest,
    lowest_equal,
)
from euchre_server.bots.kernel.hands import card_to_discard, hand_after_call, surplus
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import (
    DECLARE,
    DISCARD,
    GIVE,
    NAME,
    ORDER,
    PLAY,
    DealState,
    unseen,
)
from euchre_server.bots.portable import portable

_LONER_MARGIN = 9


@portable
def habit(state: DealState, boldness: int) -> int:
    """One of the `options`. `boldness` is added to the points of any hand that may be called."""
    actions = options(state)
    if size(actions) == 1:
        return first(actions)
    if state.phase < DECLARE:
        return _bid(state, actions, boldness)
    if state.phase < DISCARD:
        return ALONE if _is_loner(state, state.trump, boldness) else PASS
    cards = legal(state)
    card = lowest_equal(_card(state, cards), cards, unseen(state) | state.trick, state.trump)
    return card if has(actions, card) else _card(state, actions)


@portable
def _card(state: DealState, cards: int) -> int:
    if state.phase == PLAY:
        return card_to_play(state, cards)
    return (
        dearest(cards, state.trump) if state.phase == GIVE else card_to_discard(cards, state.trump)
    )


@portable
def _bid(state: DealState, actions: int, boldness: int) -> int:
    best, to_beat = PASS, -1 if has(actions, PASS) else -100
    for trump in range(5):
        may_call, may_go_alone = has(actions, CALL + trump), has(actions, CALL_ALONE + trump)
        if not may_call and not may_go_alone:
            continue
        points = surplus(state, trump) + _for_upcard(state) + boldness
        is_forced_alone = not may_call and not has(actions, PASS)
        if (
            points > to_beat
            and may_go_alone
            and (is_forced_alone or _is_loner(state, trump, boldness))
        ):
            best, to_beat = CALL_ALONE + trump, points
        elif points > to_beat and may_call:
            best, to_beat = CALL + trump, points
    # A farmer's hand that is too weak to call can only gain from new cards.
    claims = actions & (1 << REDEAL | 1 << SWAP)
    return first(claims) if best == PASS and claims else best


@portable
def _is_loner(state: DealState, trump: int, boldness: int) -> bool:
    """A very strong hand that has the top trump."""
    if surplus(state, trump) + boldness < _LONER_MARGIN:
        return False
    about = state.pack & IN_SUIT[trump, trump] & ~(1 << state.upcard if state.phase == NAME else 0)
    return trump == NO_TRUMP or has(hand_after_call(state), dearest(about, trump))


@portable
def _for_upcard(state: DealState) -> int:
    """What it is worth that the dealer takes the upcard, beyond this seat's own points."""
    if state.phase != ORDER:
        return 0
    is_bower = not ABOVE[state.trump, state.upcard] & ~(1 << JOKER)
    if state.seat == state.dealer:
        # Turning down the right bower promotes the other jack, and the opponents call first.
        return 3 if is_bower else 0
    if state.seat == state.dealer ^ 2:
        return 4 if is_bower else 2
    return -4 if is_bower else -1
