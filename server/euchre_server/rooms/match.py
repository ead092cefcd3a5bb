"""A room's game with its score sheet, and the plain facts from which it is rebuilt."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from operator import sub
from typing import NamedTuple

from euchre_protocol.options import Rules
from euchre_server import engine
from euchre_server.engine import Action, Deal, DealResult, Game
from euchre_server.engine.cards import parse_cards
from euchre_server.engine.scoring import no_score
from euchre_server.rooms.lineup import Credit, lineup
from euchre_server.venue.transcript import Cards, PlayedDeal, Result, Sitter, Transcript

# The sheet keeps only the last deals, since passes or winning by two can make a game endless.
SHEET_LENGTH = 64


@lru_cache(maxsize=256)
def engine_rules(rules: Rules) -> engine.Rules:
    return engine.Rules.parse(rules.model_dump())


class SheetRow(NamedTuple):
    result: DealResult
    deal: PlayedDeal


class Origin(NamedTuple):
    """Holds what is fixed when a game starts."""

    key: str  # Secret; the replay's id is made from it.
    at: int
    rules: Rules


class Match(NamedTuple):
    origin: Origin
    game: Game
    cards: Cards  # This field and the next two describe the current deal.
    players: tuple[Sitter, ...]
    actions: tuple[str, ...] = ()
    sheet: tuple[SheetRow, ...] = ()
    covered: tuple[int, ...] = ()  # Which of `actions` a bot made for a person.
    pauses: tuple[int, ...] = ()  # Before each of `actions`, in tenths of a second.

    @staticmethod
    def opening(origin: Origin, dealer: int, cards: Cards, players: tuple[Sitter, ...]) -> "Match":
        deal = Deal.from_pack(dealer, parse_cards(cards.pack), engine_rules(origin.rules))
        return Match(origin, Game.opening(deal), cards, players)

    @property
    def replay(self) -> str:
        """Returns the id of the transcript as it stands. Every node works out the same one."""
        last_secret = self.sheet[-1].deal.cards.seed.secret
        return hashlib.sha256(f"{self.origin.key}:{last_secret}".encode()).hexdigest()[:24]

    @property
    def transcript(self) -> Transcript:
        before = no_score(self.game.rules)
        if self.sheet:
            first = self.sheet[0].result
            before = tuple(map(sub, first.score, first.points))
        deals = tuple(row.deal for row in self.sheet)
        return Transcript(self.origin.rules, self.origin.at, before, deals)

    @property
    def is_persons_turn(self) -> bool:
        """Says whether the seat to act was dealt to a person, even one who has since gone."""
        seat = self.game.deal.to_act
        return seat is not None and self.players[seat].member is not None

    def lineup(self, aliases: Mapping[int, int]) -> list[Credit]:
        return lineup([row.deal.players for row in self.sheet], aliases)

    def result(self, ended: int) -> Result:
        return Result(self.replay, ended, self.transcript)

    def apply(self, action: str, after_ms: int = 0) -> "Match":
        origin, game, cards, players, actions, sheet, covered, pauses = self
        pauses = (*pauses, after_ms // 100)
        game, actions = game.apply(Action.parse(action)), (*actions, action)
        if not game.deal.board.steps and (result := game.result):
            deal = PlayedDeal(result.dealer, cards, players, actions, covered, pauses)
            sheet = (*sheet, SheetRow(result, deal))[-SHEET_LENGTH:]
        return Match(origin, game, cards, players, actions, sheet, covered, pauses)

    def with_next_move_covered(self) -> "Match":
        return self._replace(covered=(*self.covered, len(self.actions)))

    def next_deal(self, cards: Cards, players: tuple[Sitter, ...]) -> "Match":
        game = self.game.next_deal(parse_cards(cards.pack))
        # The sheet's rows share one tuple.
        same = self.players if players == self.players else players
        return Match(self.origin, game, cards, same, (), self.sheet)
