"""Counting cards: what a seat can work out from its hand and from the cards shown so far."""

from functools import cache, cached_property

from euchre_server.engine import Card, Observation, Suit, knowledge
from euchre_server.engine.board import Play
from euchre_server.engine.cards import ALL_CARDS
from euchre_server.engine.ranking import beats, suit_of
from euchre_server.engine.tricks import winning_play


class Count:
    """Counts the cards for the seat to act, once trump is chosen."""

    def __init__(self, observation: Observation) -> None:
        self._observation = observation
        self.board = observation.board
        self.seat = self.board.steps[0].seat
        self.trump = self.board.trump
        self.low = self.board.contract is not None and self.board.contract.low
        self._shape = self.board.rules.shape

    @cached_property
    def unseen(self) -> frozenset[Card]:
        """The cards that another seat might still hold."""
        return frozenset(knowledge.unseen(self._observation))

    @cached_property
    def voids(self) -> list[set[Suit | None]]:
        """By seat, the suits that it has failed to follow."""
        return knowledge.voids(self.board)

    @cached_property
    def winning(self) -> Play:
        """The best card so far, in a trick that has been led to."""
        return winning_play(self.board.trick, self.trump, self.low)

    @cached_property
    def allies(self) -> list[int]:
        """The other seats in play that want the same result: partners, or a cutthroat defender."""
        others = (seat for seat in self._shape.seats if seat != self.seat)
        playing = (seat for seat in others if seat not in self.board.sitting_out)
        return [seat for seat in playing if self._makes(seat) == self.is_making]

    @property
    def partner_is_winning(self) -> bool:
        """Whether a partner, or the other defender in cutthroat, is winning the trick."""
        return self.winning.seat in self.allies

    @cached_property
    def is_making(self) -> bool:
        return self._makes(self.seat)

    @cached_property
    def opponents_to_play(self) -> list[int]:
        """The opponents who have yet to play to this trick."""
        done = {*self.board.sitting_out, *(play.seat for play in self.board.trick)}
        return [seat for seat in self._shape.seats if seat not in {*done, self.seat, *self.allies}]

    @property
    def may_be_beaten(self) -> bool:
        """Whether an opponent who has yet to play may hold a card that takes the trick."""
        winners = {self.suit(card) for card in self.unseen if self.takes_lead(card)}
        return any(winners - self.voids[seat] for seat in self.opponents_to_play)

    @property
    def opponents_may_trump(self) -> bool:
        return any(map(self.is_trump, self.unseen)) and any(
            self.trump not in self.voids[seat] for seat in self.opponents_to_play
        )

    def suit(self, card: Card) -> Suit | None:
        return suit_of(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def beats(self, card: Card, best: Card) -> bool:
        return beats(card, best, self.trump, self.low)

    def takes_lead(self, card: Card) -> bool:
        return self.beats(card, self.winning.card)

    def is_boss(self, card: Card) -> bool:
        """Whether no other seat can hold a stronger card of its suit."""
        return self.unseen.isdisjoint(_above(card, self.trump, self.low))

    def _makes(self, seat: int) -> bool:
        contract, side_of = self.board.contract, self._shape.side_of
        return contract is not None and side_of(contract.maker) == side_of(seat)


@cache
def _above(card: Card, trump: Suit | None, low: bool) -> list[Card]:
    suit = suit_of(card, trump)
    return [c for c in ALL_CARDS if suit_of(c, trump) == suit and beats(c, card, trump, low)]
