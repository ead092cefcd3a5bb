"""With two cards left, a choice can be tried with open hands in world after world."""

from euchre_server.bots.kernel.bits import Dice, any_few, first, has, size
from euchre_server.bots.kernel.cards import BEATEN_BY, IN_SUIT, SUIT_OF
from euchre_server.bots.kernel.referee import legal, makers_points
from euchre_server.bots.kernel.state import PLAY, DealState, unseen
from euchre_server.bots.portable import portable


@portable
def undominated(state: DealState, card: int, worlds: int, random: Dice) -> int:
    """This card, unless in so many worlds the other one is never worse and sometimes better."""
    cards = legal(state)
    if state.phase != PLAY or size(state.hands[state.seat]) != 2 or size(cards) != 2:
        return card
    made, lost = state.tricks[state.maker % 2], state.tricks[1 - state.maker % 2]
    if 2 * lost > state.hand_size or (2 * made > state.hand_size and lost):
        return card  # The score is settled.
    other, is_ever_worse = first(cards & ~(1 << card)), False
    hands, results = [0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]
    later = [
        seat % 4 for seat in range(state.seat + 1, state.seat + 4) if _is_to_play(state, seat % 4)
    ]
    for _ in range(worlds):
        if _deal(state, hands, random):
            gain = _points(state, hands, later, card, results)
            gain -= _points(state, hands, later, other, results)
            if gain > 0:
                return card
            is_ever_worse |= gain < 0
    return other if is_ever_worse else card


@portable
def _is_to_play(state: DealState, seat: int) -> bool:
    return not has(state.sitting_out, seat) and not state.played[seat] & state.trick


@portable
def _deal(state: DealState, hands: list[int], random: Dice) -> bool:
    """False if a seat could not be given cards that it may hold."""
    pool = unseen(state)
    for seat in range(4):
        hands[seat] = state.hands[seat] if seat == state.seat else 0
        if seat != state.seat and not has(state.sitting_out, seat):
            allowed = pool & ~state.cannot_hold[seat]
            if seat != state.dealer and not (state.partners_best and state.sitting_out):
                allowed &= ~(1 << state.upcard)
            count = 1 if state.played[seat] & state.trick else 2
            if size(allowed) < count:
                return False
            hands[seat] = any_few(allowed, count, random)
            pool &= ~hands[seat]
    return True


@portable
def _points(
    state: DealState, hands: list[int], later: list[int], card: int, results: list[int]
) -> int:
    """For the team to act, if each `later` seat then picks the better of its two cards.

    `results` is room to work. Bit k of an index is the pick of the k-th later seat.
    """
    trump, team = state.trump, state.seat % 2
    led = IN_SUIT[trump, state.led_suit if state.trick else SUIT_OF[trump, card]]
    leads = not state.trick or has(BEATEN_BY[trump, state.best_card], card)
    for picks in range(1 << len(later)):
        best, winner = (card, state.seat) if leads else (state.best_card, state.winner)
        gone = 1 << card
        for turn, seat in enumerate(later):
            allowed = hands[seat] & led or hands[seat]
            played = allowed.bit_length() - 1 if picks >> turn & 1 else first(allowed)
            gone |= 1 << played
            if BEATEN_BY[trump, best] >> played & 1:
                best, winner = played, seat
        makers = state.maker % 2
        taken = (winner % 2 == makers) + (_last_winner(hands, gone, winner, trump) % 2 == makers)
        scored = makers_points(state, state.tricks[makers] + taken)
        results[picks] = scored if team == makers else -scored
    for turn in range(len(later) - 1, -1, -1):
        for picks in range(1 << turn):
            one, other = results[picks], results[picks | 1 << turn]
            results[picks] = max(one, other) if later[turn] % 2 == team else min(one, other)
    return results[0]


@portable
def _last_winner(hands: list[int], gone: int, leader: int, trump: int) -> int:
    winner, beating = leader, BEATEN_BY[trump, (hands[leader] & ~gone).bit_length() - 1]
    for seat in range(4):
        card = hands[seat] & ~gone
        if card & beating:
            winner, beating = seat, BEATEN_BY[trump, card.bit_length() - 1]
    return winner
