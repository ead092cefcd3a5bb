"""How a club player plays the cards. It looks at no hand but that of the seat to act."""

from euchre_server.bots.any_table.cards import (
    SIDE_CARDS,
    TRUMPS,
    above,
    beating,
    highest,
    lowest,
    not_below,
    printed,
    suit_of,
    tops,
)
from euchre_server.bots.any_table.state import State, allies, unseen
from euchre_server.bots.portable import portable

_SMALL_RISK = 0.3  # The higher cards that opponents may be expected to hold over a likely winner.


@portable
def card_to_play(state: State) -> int:
    hand = state.hands[state.seat]
    card = _follow(state, hand & state.led or hand) if state.led else _lead(state, hand)
    return lowest_equal(state, card)


@portable
def card_to_discard(hand: int, live: int) -> int:
    """A side suit's only card, which makes a void, unless it is the top one. Or else the lowest."""
    best, least = lowest(hand), 99
    for suit in range(4):
        held = hand & printed(suit)
        if held:
            higher = (live & ~hand & above(lowest(held), 1)).bit_count()
            use = -higher - (10 if higher and held == lowest(held) else 0)
            if use < least:
                best, least = lowest(held), use
    return best


@portable
def lowest_equal(state: State, card: int) -> int:
    """The lowest card in the hand that does the same job: no rival card ranks between the two."""
    hand, suit = state.hands[state.seat], suit_of(card)
    rivals = (unseen(state) | (state.best if state.led else 0)) & suit & ~above(card, state.copies)
    equals = above(highest(rivals), state.copies) if rivals else suit
    return lowest(hand & (equals | not_below(card, state.copies)))


@portable
def opponents_waiting(state: State) -> int:
    return state.waiting & ~allies(state)


@portable
def threats(state: State) -> int:
    """The cards that an opponent who has yet to play to this trick may hold."""
    cards, opponents = 0, opponents_waiting(state)
    for seat in range(state.seats):
        if opponents >> seat & 1:
            cards |= ~state.lacks[seat]
    return cards & unseen(state)


@portable
def _lead(state: State, hand: int) -> int:
    trumps, out = hand & TRUMPS, threats(state)
    if trumps == hand:
        return highest(hand)
    is_making = state.makers >> state.seat & 1
    trump = _trump_to_lead(state, trumps, out) if trumps and is_making and out & TRUMPS else 0
    if trump:
        return trump
    # A maker with no partner leads spare trumps, so that a defender may throw a winner away.
    is_solo = state.makers == 1 << state.seat
    if trumps and is_solo and not out & TRUMPS and (hand & SIDE_CARDS).bit_count() == 1:
        return highest(trumps)
    best, most = 0, -99
    for suit in range(4):
        held = hand & printed(suit)
        if held:
            card, length = highest(held), held.bit_count()
            higher = (out & above(card, state.copies)).bit_count()
            if should_hold(state, card, out):
                merit = (
                    40 - 10 * higher + (-(out & printed(suit)).bit_count() if trumps else length)
                )
            elif is_solo:
                merit = length - higher
            else:
                # With trumps a short suit makes a void. Without, a long one may come to win.
                card, merit = lowest(held), -length if trumps else length
            if merit > most:
                best, most = card, merit
    return best


@portable
def _trump_to_lead(state: State, trumps: int, out: int) -> int:
    """The makers draw trumps, but keep their last small one to ruff with. 0 is none."""
    if should_hold(state, highest(trumps), out):
        return highest(trumps)
    if state.trump_was_led:
        return lowest(trumps) if trumps.bit_count() > 2 else 0
    if state.seat != state.maker:
        return highest(trumps)
    return lowest(trumps) if trumps.bit_count() > 1 else 0


@portable
def _follow(state: State, cards: int) -> int:
    winners, out = cards & beating(state.best, state.copies), threats(state)
    is_allys = allies(state) >> state.winner & 1
    if not winners or (is_allys and should_hold(state, state.best, out)):
        return _throw(state, cards)
    if not opponents_waiting(state):
        return lowest(winners)
    if not winners & state.led:
        return _throw(state, cards) if is_allys and state.best & TRUMPS else lowest(winners)
    sure = tops(winners, out & state.led, state.copies)
    if sure:
        wasted = is_allys and not out & above(state.best, state.copies)
        return lowest(cards if wasted else sure)
    # With an ally still to play, second hand plays low. The last of a side plays high.
    has_help = state.waiting & allies(state) != 1 << state.seat
    return lowest(cards) if has_help or is_allys else highest(winners)


@portable
def should_hold(state: State, card: int, out: int) -> bool:
    """Whether this card is likely to stand against the opponents who have yet to play."""
    opponents = opponents_waiting(state)
    led = state.led or suit_of(card)
    if out & TRUMPS and not card & TRUMPS:
        for seat in range(state.seats):
            may_trump = opponents >> seat & 1 and not state.lacks[seat] & TRUMPS
            if may_trump and (state.lacks[seat] & led or not out & led):
                return False
    if not card & led:
        return True  # It is a ruff, and few can overruff.
    their_cards = opponents.bit_count() * (state.tricks - state.tricks_played)
    higher = (out & above(card, state.copies)).bit_count()
    return higher * their_cards <= _SMALL_RISK * unseen(state).bit_count()


@portable
def _throw(state: State, cards: int) -> int:
    """The side card that is least likely to win a trick or to guard one. Failing that, a trump."""
    rivals, best, least = unseen(state), lowest(cards), 99
    for suit in range(4):
        held = cards & printed(suit)
        if held:
            higher = (rivals & above(lowest(held), state.copies)).bit_count()
            guards = (rivals & above(highest(held), state.copies)).bit_count()
            use = -higher if higher else 20
            if guards and guards == held.bit_count() - 1:
                use += 6  # Without it, the suit's best card would fall under the higher ones.
            elif cards & TRUMPS and held == lowest(held):
                use -= 3
            if use < least:
                best, least = lowest(held), use
    return best
