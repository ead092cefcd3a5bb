"""A deal in progress: a plain object in Python, and one flat struct in compiled code."""

from dataclasses import dataclass, field
from typing import Annotated

from euchre_server.bots.kernel.cards import IN_SUIT
from euchre_server.bots.portable import portable

# Phases. EXCHANGE is a loner's discard after being given partner's best.
ORDER, NAME, BLIND_CALL, DECLARE, DEFEND, DISCARD, GIVE, EXCHANGE, PLAY, OVER = range(10)
NOBODY = -1
FAR = 11  # A team that needs more points than this is treated as needing this many.

BySeat = Annotated[list[int], "int64", 4]
ByTeam = Annotated[list[int], "int64", 2]


@dataclass(slots=True, kw_only=True)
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
    dealer: int = 0
    upcard: int = 0
    phase: int = 0
    seat: int = 0  # To act.
    trump: int = 0  # Until there is a maker, the upcard's suit.
    maker: int = 0
    called_in: int = 0  # The phase in which trump was named.
    upcard_taken: int = 0
    sitting_out: int = 0  # A set of seats.
    played: BySeat = field(default_factory=lambda: [0] * 4)
    leads: int = 0  # The cards that opened a trick.
    cannot_hold: BySeat = field(default_factory=lambda: [0] * 4)  # The suits that it lacks.
    tricks: ByTeam = field(default_factory=lambda: [0] * 2)

    # The trick being played. The last three mean nothing while it is empty.
    trick: int = 0
    led_suit: int = 0
    best_card: int = 0
    winner: int = 0

    # What is hidden.
    hands: BySeat = field(default_factory=lambda: [0] * 4)
    put_away: BySeat = field(default_factory=lambda: [0] * 4)  # Discarded or swapped.
    kitty: int = 0  # Without the upcard.


@portable
def trumps(state: DealState) -> int:
    return IN_SUIT[state.trump, state.trump]


@portable
def unseen(state: DealState) -> int:
    """The cards that, for all the seat to act knows, another seat may hold."""
    seen = state.hands[state.seat] | state.put_away[state.seat]
    for seat in range(4):
        seen |= state.played[seat]
    if not state.upcard_taken:
        seen |= 1 << state.upcard
    return state.pack & ~seen


@portable
def opponent_to_play(state: DealState) -> bool:
    """Whether an opponent of the seat to act has yet to play to this trick."""
    for opponent in ((state.seat + 1) % 4, (state.seat + 3) % 4):
        if not (state.sitting_out >> opponent & 1 or state.played[opponent] & state.trick):
            return True
    return False
