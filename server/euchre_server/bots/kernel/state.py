"""A deal in progress as one flat struct, which is copied to try a move."""

from euchre_server.bots.kernel.cards import IN_SUIT
from euchre_server.bots.kernel.compiler import BySeat, ByTeam, compiled, layout

# Phases. EXCHANGE is a loner's discard after being given partner's best.
ORDER, NAME, BLIND_CALL, DECLARE, DEFEND, DISCARD, GIVE, EXCHANGE, PLAY, OVER = range(10)
NOBODY = -1


class DealState:
    # The rules.
    pack: int
    hand_size: int
    stick_the_dealer: int
    canadian_loner: int
    loner_leads_left: int
    must_hold_trump: int
    no_trump: int
    may_redeal: int
    may_swap: int  # Cleared once a seat has gone under.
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
    called_in: int  # The phase in which trump was named.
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


DEAL_STATE = layout(DealState)


@compiled
def trumps(state: DealState) -> int:
    return int(IN_SUIT[state.trump, state.trump])


@compiled
def unseen(state: DealState) -> int:
    """The cards that, for all the seat to act knows, another seat may hold."""
    seen = state.hands[state.seat] | state.put_away[state.seat]
    for seat in range(4):
        seen |= state.played[seat]
    if not state.upcard_taken:
        seen |= 1 << state.upcard
    return state.pack & ~seen


@compiled
def opponent_to_play(state: DealState) -> bool:
    """Whether an opponent of the seat to act has yet to play to this trick."""
    for opponent in ((state.seat + 1) % 4, (state.seat + 3) % 4):
        if not (state.sitting_out >> opponent & 1 or state.played[opponent] & state.trick):
            return True
    return False
