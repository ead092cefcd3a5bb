"""Everything about a deal that the whole table knows. No hidden card is ever on the board."""

from enum import StrEnum
from typing import NamedTuple

from euchre_server.engine.actions import Move
from euchre_server.engine.cards import JOKER, Card, Suit
from euchre_server.engine.rules import Rules
from euchre_server.engine.seats import left_of, partner_of


class Phase(StrEnum):
    ORDER = "order"  # Round one
    CALL = "call"  # Round two
    BLIND_CALL = "blind_call"  # The joker is turned up
    DISCARD = "discard"
    DECLARE = "declare"  # After a blind call: alone or not
    GIVE = "give"  # Partner's best
    DEFEND = "defend"  # Defending alone
    PLAY = "play"
    OVER = "over"


class Step(NamedTuple):
    """One decision that a seat has to make."""

    phase: Phase
    seat: int


class Contract(NamedTuple):
    maker: int
    trump: Suit | None  # None is no trump.
    alone: bool = False
    lone_defender: int | None = None

    @property
    def sitting_out(self) -> tuple[int, ...]:
        if not self.alone:
            return ()
        if self.lone_defender is None:
            return (partner_of(self.maker),)
        return (partner_of(self.maker), partner_of(self.lone_defender))


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int


class Board(NamedTuple):
    rules: Rules
    dealer: int
    upcard: Card
    # The decisions known to be coming, the current one first. Empty once the deal is over.
    steps: tuple[Step, ...]
    bids: tuple[Move, ...] = ()  # Every action before the first lead, as the table saw it.
    contract: Contract | None = None
    upcard_taken: bool = False
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()

    @staticmethod
    def opening(rules: Rules, dealer: int, upcard: Card) -> "Board":
        if upcard == JOKER:
            return Board(rules, dealer, upcard, (Step(Phase.BLIND_CALL, dealer),))
        seats = [left_of(dealer + offset) for offset in range(4)]
        auction = tuple(Step(phase, seat) for phase in (Phase.ORDER, Phase.CALL) for seat in seats)
        return Board(rules, dealer, upcard, auction)

    def with_cards(
        self, steps: tuple[Step, ...], trick: tuple[Play, ...], tricks: tuple[Trick, ...]
    ) -> "Board":
        """Runs for every card played, and is several times as fast as `_replace`."""
        rules, dealer, upcard, _, bids, contract, upcard_taken, _, _ = self
        return Board(rules, dealer, upcard, steps, bids, contract, upcard_taken, trick, tricks)

    @property
    def phase(self) -> Phase:
        return self.steps[0].phase if self.steps else Phase.OVER

    @property
    def to_act(self) -> int | None:
        return self.steps[0].seat if self.steps else None

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def sitting_out(self) -> tuple[int, ...]:
        contract = self.contract
        return contract.sitting_out if contract and contract.alone else ()

    @property
    def plays(self) -> tuple[Play, ...]:
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def tricks_by_seat(self) -> list[int]:
        won = [0, 0, 0, 0]
        for trick in self.tricks:
            won[trick.winner] += 1
        return won

    @property
    def tricks_by_team(self) -> tuple[int, int]:
        won = self.tricks_by_seat
        return (won[0] + won[2], won[1] + won[3])
