"""A deal in progress: a plain object in Python, and one flat struct in compiled code."""

from dataclasses import dataclass, field
from typing import Annotated

from euchre_server.bots.portable import portable

ORDER, NAME, BLIND_CALL, BID, DECLARE, DISCARD, PLAY, OVER = range(8)  # Phases.
NOBODY = -1
MOST_SEATS = 6

BySeat = Annotated[list[int], "int64", MOST_SEATS]


@dataclass(slots=True, kw_only=True)
class State:
    """Its cards are as printed until the auction ends, and arranged from then on."""

    # The rules.
    seats: int
    sides: int
    tricks: int
    copies: int
    stick_the_dealer: int
    must_hold_trump: int
    no_trump: int
    has_loners: int
    loner_leads_left: int

    # How a hand is valued at this table: see `values`.
    trump_base: float
    per_trump: float
    per_bower: float
    per_side_winner: float
    no_trump_base: float
    per_winner: float
    per_honour: float
    caution: float

    # What everyone knows.
    dealer: int
    upcard: int  # 0 in Bid Euchre.
    live: int  # The cards that are not yet played or turned down.
    phase: int
    seat: int  # To act.
    maker: int = NOBODY  # During Bid Euchre's auction, the highest bidder so far.
    call: int = 0  # The maker's.
    makers: int = 0  # A set of seats, as are the next two.
    playing: int = 0
    waiting: int = 0  # Those who have yet to play to this trick.
    lacks: BySeat = field(default_factory=lambda: [0] * MOST_SEATS)  # Suits it failed to follow.
    makers_tricks: int = 0
    tricks_played: int = 0
    trump_was_led: int = 0

    # The trick being played. The last two mean nothing until a suit is led.
    led: int = 0
    best: int = 0
    winner: int = NOBODY

    # What is hidden.
    hands: BySeat = field(default_factory=lambda: [0] * MOST_SEATS)
    discard: int = 0


# An action is a card, or in the auction a pass or a call. A bid is a call with a number of tricks.
PASS = -1


@portable
def call_of(strain: int, alone: int, tricks: int) -> int:
    return strain | alone << 3 | tricks << 4


@portable
def strain_of(call: int) -> int:
    return call & 7


@portable
def is_alone(call: int) -> int:
    return call >> 3 & 1


@portable
def tricks_of(call: int) -> int:
    return call >> 4


@portable
def allies(state: State) -> int:
    """The seats that play with the one to act, itself included. Cutthroat defenders are allies."""
    return state.makers if state.makers >> state.seat & 1 else state.playing & ~state.makers


@portable
def unseen(state: State) -> int:
    """The cards that, for all the seat to act knows, another seat may hold."""
    seen = state.hands[state.seat] | (state.discard if state.seat == state.dealer else 0)
    return state.live & ~seen
