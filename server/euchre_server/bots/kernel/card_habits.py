"""How a club player plays the cards. It looks at no hand but that of the seat to act."""

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import ABOVE, BEATEN_BY, IN_SUIT, SUIT_OF, cheapest, dearest
from euchre_server.bots.kernel.hands import bosses
from euchre_server.bots.kernel.state import DealState, opponent_to_play, trumps, unseen
from euchre_server.bots.portable import portable


@portable
def card_to_play(state: DealState, cards: int) -> int:
    return _follow(state, cards) if state.trick else _lead(state, cards)


@portable
def threats(state: DealState) -> int:
    """The cards that an opponent who has yet to play to this trick may hold."""
    cards = 0
    for opponent in (state.seat ^ 1, state.seat ^ 3):
        if not has(state.sitting_out, opponent) and not state.played[opponent] & state.trick:
            cards |= ~state.cannot_hold[opponent]
    return cards & unseen(state)


@portable
def _lead(state: DealState, hand: int) -> int:
    held, tops = hand & trumps(state), bosses(hand, threats(state), state.trump)
    side, is_making = hand & ~held, state.maker % 2 == state.seat % 2
    if not side:
        return dearest(held, state.trump)
    if held & tops and size(hand) == 2 and _needs_every_trick(state):
        return dearest(held, state.trump)  # It draws a trump that might ruff the last card.
    if held and is_making and not threats(state) & trumps(state):
        # A loner who has won every trick leads trumps, so that a defender may discard a winner.
        if state.sitting_out and not state.tricks[1 - state.seat % 2]:
            return dearest(held, state.trump)
    elif held and is_making:
        # The makers draw trumps, but keep their last small one to ruff with.
        drawn_before = state.leads & trumps(state)
        if held & tops or (state.maker != state.seat and not drawn_before):
            return dearest(held, state.trump)
        if size(held) > (2 if drawn_before else 1):
            return cheapest(held, state.trump)
    if side & tops or (is_making and state.sitting_out) or size(hand) == 2:
        return dearest(side & tops or side, state.trump)
    return cheapest(side, state.trump)


@portable
def _follow(state: DealState, cards: int) -> int:
    winners, out = cards & BEATEN_BY[state.trump, state.best_card], threats(state)
    tops, partner_leads = bosses(winners, out, state.trump), state.winner == state.seat ^ 2
    best_is_strong = (
        has(trumps(state), state.best_card) or not ABOVE[state.trump, state.best_card] & out
    )
    if not winners or (partner_leads and best_is_strong):
        return _throw(state, cards)
    if not opponent_to_play(state):
        return cheapest(winners, state.trump)
    if not cards & IN_SUIT[state.trump, state.led_suit]:
        return _ruff(state, cards, winners)
    if tops:
        return cheapest(tops, state.trump)
    if partner_leads or _partner_may_win(state):
        return cheapest(cards, state.trump)  # Second hand low.
    return dearest(winners, state.trump)


@portable
def _ruff(state: DealState, cards: int, winners: int) -> int:
    """Low, unless it can afford to be safe, or the trump is needed as a guard."""
    low, out = cheapest(winners, state.trump), threats(state) & trumps(state)
    tops = bosses(winners, out, state.trump)
    if size(tops) > size(out & ABOVE[state.trump, low]):
        return cheapest(tops, state.trump)
    return _throw(state, cards) if needs_its_guard(state) else low


@portable
def needs_its_guard(state: DealState) -> bool:
    """Whether a defender's ruff would bare the second-best trump, when the partner may win."""
    hand, out = state.hands[state.seat], unseen(state)
    held = hand & trumps(state)
    if size(held) != 2 or held == hand or hand & IN_SUIT[state.trump, state.led_suit]:
        return False
    is_second_best = size(ABOVE[state.trump, dearest(held, state.trump)] & out) == 1
    can_be_beaten = ABOVE[state.trump, state.best_card] & out != 0
    is_defending = state.maker % 2 != state.seat % 2
    return is_second_best and is_defending and can_be_beaten and _partner_may_win(state)


@portable
def _throw(state: DealState, cards: int) -> int:
    """The lowest card, but a side suit's winner is kept while there is anything else to throw."""
    if size(state.hands[state.seat]) == size(cards & ~trumps(state)) == 2:
        # The last card wins only if a lower one of its suit is led.
        low = cheapest(cards, state.trump)
        high = first(cards & ~(1 << low))
        return high if _outranked(state, high) < _outranked(state, low) else low
    spare = cards & ~trumps(state) & ~bosses(cards, unseen(state), state.trump)
    return cheapest(spare or cards, state.trump)


@portable
def _outranked(state: DealState, card: int) -> int:
    """How many unseen cards of its suit this one beats."""
    suit = IN_SUIT[state.trump, SUIT_OF[state.trump, card]]
    return size(unseen(state) & suit & ~ABOVE[state.trump, card])


@portable
def _partner_may_win(state: DealState) -> bool:
    """Whether the partner has yet to play to this trick, and may hold a card that takes it."""
    partner = state.seat ^ 2
    if has(state.sitting_out, partner) or state.played[partner] & state.trick:
        return False
    return (
        unseen(state) & BEATEN_BY[state.trump, state.best_card] & ~state.cannot_hold[partner] != 0
    )


@portable
def _needs_every_trick(state: DealState) -> bool:
    """Whether one more lost trick changes the score: it ends a march, or settles the call."""
    lost = state.tricks[1 - state.seat % 2]
    return lost == state.hand_size // 2 or (lost == 0 and state.maker % 2 == state.seat % 2)
