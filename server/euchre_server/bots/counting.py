"""Counting cards: what a seat can work out from its hand and from the cards shown so far."""

from functools import cache, cached_property

from euchre_server.engine import Card, Observation, Suit, Verb
from euchre_server.engine.board import Play
from euchre_server.engine.cards import ALL_CARDS
from euchre_server.engine.ranking import beats, suit_of
from euchre_server.engine.seats import SEATS, partner_of, team_of
from euchre_server.engine.tricks import winning_play


class Count:
    """For the seat to act, once trump is chosen."""

    def __init__(self, observation: Observation) -> None:
        self._observation = observation
        self.board = observation.board
        self.seat = self.board.steps[0].seat
        self.trump = self.board.trump

    @cached_property
    def unseen(self) -> frozenset[Card]:
        """The cards that another seat might still hold."""
        board, observation = self.board, self._observation
        seen = {*observation.hand, *(play.card for play in board.plays)}
        for secret in observation.secrets:
            if secret.action.verb is not Verb.GIVE:
                seen.update(secret.action.cards)
        if not board.upcard_taken:
            seen.add(board.turned_up)
        return frozenset(board.rules.pack) - seen

    @cached_property
    def voids(self) -> list[set[Suit | None]]:
        """By seat, the suits that it has failed to follow."""
        voids: list[set[Suit | None]] = [set() for _ in SEATS]
        for plays in (*(trick.plays for trick in self.board.tricks), self.board.trick):
            for seat, card in plays[1:]:
                if self.suit(card) != (led := self.suit(plays[0].card)):
                    voids[seat].add(led)
        return voids

    @cached_property
    def winning(self) -> Play:
        """The best card so far, in a trick that has been led to."""
        return winning_play(self.board.trick, self.trump)

    @property
    def partner_is_winning(self) -> bool:
        return self.winning.seat == partner_of(self.seat)

    @property
    def is_making(self) -> bool:
        contract = self.board.contract
        return contract is not None and team_of(contract.maker) == team_of(self.seat)

    @cached_property
    def opponents_to_play(self) -> list[int]:
        """The opponents who have yet to play to this trick."""
        done = {*self.board.sitting_out, *(play.seat for play in self.board.trick)}
        return [seat for seat in SEATS if team_of(seat) != team_of(self.seat) and seat not in done]

    @property
    def opponents_may_trump(self) -> bool:
        return any(map(self.is_trump, self.unseen)) and any(
            self.trump not in self.voids[seat] for seat in self.opponents_to_play
        )

    def suit(self, card: Card) -> Suit | None:
        return suit_of(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def takes_lead(self, card: Card) -> bool:
        return beats(card, self.winning.card, self.trump)

    def is_boss(self, card: Card) -> bool:
        """Whether no other seat can hold a higher card of its suit."""
        return self.unseen.isdisjoint(_above(card, self.trump))


@cache
def _above(card: Card, trump: Suit | None) -> list[Card]:
    suit = suit_of(card, trump)
    return [c for c in ALL_CARDS if suit_of(c, trump) == suit and beats(c, card, trump)]
