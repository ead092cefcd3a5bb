"""The legal actions that are worth a thought.

Leaving out the rest saves search, and keeps a bot from the kinds of mistake that make a person lose
faith in a partner. Playing the lowest of equal cards also leaves no room for private signals.
"""

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import (
    ABOVE,
    ALONE,
    BEATEN_BY,
    CALL,
    CALL_ALONE,
    cheapest,
    distinct,
)
from euchre_server.bots.kernel.compiler import compiled
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import (
    BLIND_CALL,
    DECLARE,
    DEFEND,
    DISCARD,
    ORDER,
    PLAY,
    DealState,
    opponent_to_play,
    trumps,
    unseen,
)


@compiled
def options(state: DealState) -> int:
    actions = legal(state)
    if size(actions) == 1:
        return actions
    if state.phase == BLIND_CALL:
        return 1 << first(actions)  # The hand may not be looked at, and the suits are alike.
    if state.phase < DISCARD:
        return actions & ~_pointless_loners(state, actions)
    if state.phase == PLAY:
        actions = _followers(state, actions) if state.trick else _leads(state, actions)
    return distinct(actions, unseen(state) | state.trick, state.trump)


@compiled
def _pointless_loners(state: DealState, actions: int) -> int:
    """Playing alone gains nothing when two points win the game, or when no march is possible."""
    need = state.needs[state.seat % 2]
    if state.phase == DEFEND:
        return 1 << ALONE if need <= 2 or state.loner_euchred_points == 4 else 0
    if state.phase == DECLARE:
        return 1 << ALONE if need <= 2 else 0
    gives_away_a_trick = (
        state.phase == ORDER
        and state.seat % 2 != state.dealer % 2
        and not state.partners_best
        and not state.hands[state.seat] & ABOVE[state.trump, state.upcard]
    )
    if need <= 2 or gives_away_a_trick:
        return (actions >> CALL & 0b11111) << CALL_ALONE  # Calls that need not be made alone.
    return 0


@compiled
def _leads(state: DealState, hand: int) -> int:
    """A loner who has won every trick leads sure trumps before a last side card.

    A defender may meanwhile throw away the card that would beat it.
    """
    held = hand & trumps(state)
    marching = has(state.sitting_out, state.seat ^ 2) and not state.tricks[1 - state.seat % 2]
    if marching and held and size(hand & ~held) == 1:
        higher = ABOVE[state.trump, cheapest(held, state.trump)]
        return hand if higher & unseen(state) else held
    return hand


@compiled
def _followers(state: DealState, cards: int) -> int:
    """A partner's card is not trumped when it has won, or tops its suit on the first trick."""
    if state.winner != state.seat ^ 2:
        return cards
    is_top = not ABOVE[state.trump, state.best_card] & unseen(state)
    if opponent_to_play(state) and not (is_top and state.tricks[0] + state.tricks[1] == 0):
        return cards
    return cards & ~(trumps(state) & BEATEN_BY[state.trump, state.best_card]) or cards
