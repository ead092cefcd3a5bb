"""A room's game with its score sheet, and the plain facts from which it is rebuilt."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from euchre_server.engine import Action, Deal, DealResult, Game, Rules
from euchre_server.engine.cards import parse_cards
from euchre_server.rooms.shuffle import Seed
from euchre_server.rooms.transcript import PlayedDeal, Transcript

# Passing every deal, or winning by two, can go on for ever; the sheet does not.
SHEET_LENGTH = 64


class SheetRow(NamedTuple):
    result: DealResult
    deal: PlayedDeal


class Match(NamedTuple):
    game: Game
    key: str
    started: int
    pack: str  # This and the next two are of the current deal.
    seed: Seed
    actions: str = ""
    sheet: tuple[SheetRow, ...] = ()

    @property
    def replay(self) -> str:
        """Names the transcript as it stands, so that whichever node files it, files the same."""
        last_secret = self.sheet[-1].deal.seed.secret
        return hashlib.sha256(f"{self.key}:{last_secret}".encode()).hexdigest()[:24]

    @property
    def transcript(self) -> Transcript:
        before = (0, 0)
        if self.sheet:
            first = self.sheet[0].result
            before = (first.score[0] - first.points[0], first.score[1] - first.points[1])
        deals = tuple(row.deal for row in self.sheet)
        return Transcript(1, self.game.rules.changes(), self.started, before, deals)

    def apply(self, action: str, names: tuple[str, ...]) -> "Match":
        game, sheet = self.game.apply(Action.parse(action)), self.sheet
        actions = f"{self.actions},{action}" if self.actions else action
        if (result := game.result) is not None:
            deal = PlayedDeal(result.dealer, self.pack, actions, names, self.seed)
            sheet = (*sheet, SheetRow(result, deal))[-SHEET_LENGTH:]
        return Match(game, self.key, self.started, self.pack, self.seed, actions, sheet)

    def next_deal(self, pack: str, seed: Seed) -> "Match":
        game = self.game.next_deal(parse_cards(pack))
        return self._replace(game=game, pack=pack, seed=seed, actions="")


@dataclass(frozen=True, slots=True)
class _Saved:
    """The deal is kept in the game's notation, and replayed through the engine when read."""

    rules: dict[str, Any]
    dealer: int
    score: tuple[int, int]
    deals_played: int
    key: str
    started: int
    pack: str
    seed: Seed
    actions: str
    sheet: tuple[SheetRow, ...]


def _save(match: Match) -> _Saved:
    game = match.game
    dealer = game.deal.board.dealer
    return _Saved(game.rules.changes(), dealer, game.score, game.deals_played, *match[1:])


def _restore(saved: _Saved) -> Match:
    deal = Deal.from_pack(saved.dealer, parse_cards(saved.pack), Rules.parse(saved.rules))
    for action in filter(None, saved.actions.split(",")):
        deal = deal.apply(Action.parse(action))
    game = Game(deal, saved.score, saved.deals_played)
    return Match(game, saved.key, saved.started, saved.pack, saved.seed, saved.actions, saved.sheet)


def _through_saved(saved: CoreSchema) -> CoreSchema:
    save = core_schema.plain_serializer_function_ser_schema(_save, return_schema=saved)
    return core_schema.no_info_after_validator_function(_restore, saved, serialization=save)


StoredMatch = Annotated[
    Match, GetPydanticSchema(lambda _, schemas: _through_saved(schemas.generate_schema(_Saved)))
]
