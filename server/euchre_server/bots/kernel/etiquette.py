"""Moves that look wrong to a club player. They are sometimes right, so they only start behind."""

from euchre_server.bots.kernel.bits import has
from euchre_server.bots.kernel.card_habits import needs_its_guard, threats
from euchre_server.bots.kernel.cards import (
    ABOVE,
    BEATEN_BY,
    IN_SUIT,
    JOKER,
    PASS,
    SUIT_OF,
    cheapest,
)
from euchre_server.bots.kernel.hands import bosses
from euchre_server.bots.kernel.state import (
    DISCARD,
    EXCHANGE,
    ORDER,
    PLAY,
    DealState,
    trumps,
    unseen,
)
from euchre_server.bots.portable import portable


@portable
def odd_moves(state: DealState, cards: int) -> int:
    """Of these options. One is always left."""
    if state.phase == ORDER and _may_pick_up_a_bower(state):
        return cards & 1 << PASS if cards != 1 << PASS else 0
    if state.phase in (DISCARD, EXCHANGE):
        return _thrown_away(state, cards)
    if state.phase != PLAY or not state.trick:
        return 0
    winners, out = cards & BEATEN_BY[state.trump, state.best_card], threats(state)
    losers = cards & ~winners
    is_partners_boss = (
        state.winner == state.seat ^ 2 and not ABOVE[state.trump, state.best_card] & out
    )
    if is_partners_boss and losers:
        return winners | _thrown_away(state, losers)
    if losers & ~trumps(state) and needs_its_guard(state):
        return cards & trumps(state) | _thrown_away(state, losers)
    return _higher_than_needed(state, winners, out) | _thrown_away(state, losers)


@portable
def _may_pick_up_a_bower(state: DealState) -> bool:
    """Whether this is the dealer, with the right bower turned up and another trump in hand."""
    is_right_bower = not ABOVE[state.trump, state.upcard] & ~(1 << JOKER)
    return (
        state.seat == state.dealer
        and is_right_bower
        and state.hands[state.seat] & trumps(state) != 0
    )


@portable
def _thrown_away(state: DealState, cards: int) -> int:
    """A trump or a suit's top card, when there is a plainer card to part with."""
    side = cards & ~trumps(state)
    plain = side & ~bosses(side, unseen(state), state.trump)
    return cards & ~(plain or side or cards)


@portable
def _higher_than_needed(state: DealState, winners: int, out: int) -> int:
    if not winners:
        return 0
    low = cheapest(winners, state.trump)
    suit = IN_SUIT[state.trump, SUIT_OF[state.trump, low]]
    tops = bosses(winners & suit, out, state.trump)
    if not tops:
        return 0
    enough = low if has(tops, low) else cheapest(tops, state.trump)
    return winners & ABOVE[state.trump, enough]
