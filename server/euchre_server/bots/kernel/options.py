"""The legal actions that are worth a thought.

Leaving out the rest saves search, and rules out by their kind the faults that make a person lose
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
from euchre_server.bots.kernel.table import (
    BLIND_CALL,
    DECLARE,
    DEFEND,
    DISCARD,
    ORDER,
    PLAY,
    Table,
    opponent_to_play,
    trumps,
    unseen,
)


@compiled
def options(table: Table) -> int:
    actions = legal(table)
    if size(actions) == 1:
        return actions
    if table.phase == BLIND_CALL:
        return 1 << first(actions)  # The hand may not be looked at, and the suits are alike.
    if table.phase < DISCARD:
        return actions & ~_pointless_loners(table, actions)
    if table.phase == PLAY:
        actions = _followers(table, actions) if table.trick else _leads(table, actions)
    return distinct(actions, unseen(table) | table.trick, table.trump)


@compiled
def _pointless_loners(table: Table, actions: int) -> int:
    """Playing alone gains nothing when two points win the game, or when no march is possible."""
    need = table.needs[table.seat % 2]
    if table.phase == DEFEND:
        return 1 << ALONE if need <= 2 or table.loner_euchred_points == 4 else 0
    if table.phase == DECLARE:
        return 1 << ALONE if need <= 2 else 0
    gives_away_a_trick = (
        table.phase == ORDER
        and table.seat % 2 != table.dealer % 2
        and not table.partners_best
        and not table.hands[table.seat] & ABOVE[table.trump, table.upcard]
    )
    if need <= 2 or gives_away_a_trick:
        return (actions >> CALL & 0b11111) << CALL_ALONE  # Those that can be made with a partner.
    return 0


@compiled
def _leads(table: Table, hand: int) -> int:
    """A loner on the march plays sure trumps before a last side card: its beater may be thrown."""
    held = hand & trumps(table)
    marching = has(table.sitting_out, table.seat ^ 2) and not table.tricks[1 - table.seat % 2]
    if marching and held and size(hand & ~held) == 1:
        higher = ABOVE[table.trump, cheapest(held, table.trump)]
        return hand if higher & unseen(table) else held
    return hand


@compiled
def _followers(table: Table, cards: int) -> int:
    """A partner's card is not trumped when it has won, or tops its suit on the first trick."""
    if table.winner != table.seat ^ 2:
        return cards
    is_top = not ABOVE[table.trump, table.best_card] & unseen(table)
    if opponent_to_play(table) and not (is_top and table.tricks[0] + table.tricks[1] == 0):
        return cards
    return cards & ~(trumps(table) & BEATEN_BY[table.trump, table.best_card]) or cards
