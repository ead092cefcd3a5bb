"""A deal in progress as one flat record, which is copied to try a move."""

from euchre_server.bots.kernel.cards import IN_SUIT
from euchre_server.bots.kernel.compiler import BySeat, ByTeam, compiled, layout

# Phases. EXCHANGE is a loner's discard after being given partner's best.
ORDER, NAME, BLIND_CALL, DECLARE, DEFEND, DISCARD, GIVE, EXCHANGE, PLAY, OVER = range(10)
NOBODY = -1


class Table:
    # The rules.
    pack: int
    hand_size: int
    stick_the_dealer: int
    canadian_loner: int
    loner_leads_left: int
    must_hold_trump: int
    no_trump: int
    may_redeal: int
    may_swap: int  # Until somebody has.
    partners_best: int
    defend_alone: int
    loner_euchred_points: int

    # What everyone knows.
    needs: ByTeam  # Points to win the game; see `stakes`.
    dealer: int
    upcard: int
    phase: int
    seat: int  # To act.
    trump: int  # Until there is a maker, the upcard's suit.
    maker: int
    called_in: int  # The phase.
    upcard_taken: int
    sitting_out: int  # A set of seats.
    played: BySeat
    leads: int  # The cards that opened a trick.
    cannot_hold: BySeat  # Every card of the suits that the seat failed to follow.
    tricks: ByTeam

    # The trick being played. The last three mean nothing while it is empty.
    trick: int
    led_suit: int
    best_card: int
    winner: int

    # What is hidden.
    hands: BySeat
    put_away: BySeat  # Discarded or swapped.
    kitty: int  # Without the upcard.


TABLE = layout(Table)


@compiled
def trumps(table: Table) -> int:
    return int(IN_SUIT[table.trump, table.trump])


@compiled
def unseen(table: Table) -> int:
    """The cards that, for all the seat to act knows, another seat may hold."""
    seen = table.hands[table.seat] | table.put_away[table.seat]
    for seat in range(4):
        seen |= table.played[seat]
    if not table.upcard_taken:
        seen |= 1 << table.upcard
    return table.pack & ~seen


@compiled
def opponent_to_play(table: Table) -> bool:
    """Whether an opponent of the seat to act has yet to play to this trick."""
    for opponent in ((table.seat + 1) % 4, (table.seat + 3) % 4):
        if not (table.sitting_out >> opponent & 1 or table.played[opponent] & table.trick):
            return True
    return False
