"""A club player's action at any turn. `casual` takes it, and the search imagines it of everyone."""

from euchre_server.bots.any_table.bidding import bid
from euchre_server.bots.any_table.cards import TRUMPS, bowers
from euchre_server.bots.any_table.play import card_to_discard, card_to_play
from euchre_server.bots.any_table.state import (
    DECLARE,
    DISCARD,
    PASS,
    PLAY,
    State,
    call_of,
    strain_of,
)
from euchre_server.bots.portable import portable


@portable
def habit(state: State, boldness: float) -> int:
    """Not for the call on a turned-up joker, which is made without looking."""
    hand = state.hands[state.seat]
    if state.phase == PLAY:
        return card_to_play(state)
    if state.phase == DISCARD:
        return card_to_discard(hand, state.live)
    if state.phase == DECLARE:
        # The dealer holds the joker.
        is_strong = (hand & TRUMPS).bit_count() > 3 and bowers(hand, 1).bit_count() > 1
        return call_of(strain_of(state.call), 1, 0) if is_strong else PASS
    return bid(state, boldness)
