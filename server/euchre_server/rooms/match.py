"""A room's game with its score sheet, and the plain facts from which it is rebuilt."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from euchre_server.engine import Action, Deal, DealResult, Game, Rules
from euchre_server.engine.cards import parse_cards

# Winning by two can go on for ever; the sheet does not.
SHEET_LENGTH = 64


class Match(NamedTuple):
    game: Game
    pack: str  # The current deal's shuffle.
    actions: tuple[str, ...] = ()  # In the current deal.
    sheet: tuple[DealResult, ...] = ()  # Played deals only.

    @staticmethod
    def begin(rules: Rules, dealer: int, pack: str) -> "Match":
        return Match(Game(Deal.from_pack(dealer, parse_cards(pack), rules)), pack)

    def apply(self, action: str) -> "Match":
        game = self.game.apply(Action.parse(action))
        sheet = self.sheet
        if game.deals_played > self.game.deals_played and game.result is not None:
            sheet = (*sheet, game.result)[-SHEET_LENGTH:]
        return Match(game, self.pack, (*self.actions, action), sheet)

    def next_deal(self, pack: str) -> "Match":
        return Match(self.game.next_deal(parse_cards(pack)), pack, (), self.sheet)


@dataclass(frozen=True, slots=True)
class _Saved:
    """The deal is kept in the game's notation, and replayed through the engine when read."""

    rules: dict[str, Any]
    dealer: int
    pack: str
    actions: tuple[str, ...]
    score: tuple[int, int]
    deals_played: int
    sheet: tuple[DealResult, ...]


def _save(match: Match) -> _Saved:
    game, pack, actions, sheet = match
    dealer = game.deal.board.dealer
    return _Saved(game.rules.changes(), dealer, pack, actions, game.score, game.deals_played, sheet)


def _restore(saved: _Saved) -> Match:
    deal = Deal.from_pack(saved.dealer, parse_cards(saved.pack), Rules.parse(saved.rules))
    for action in saved.actions:
        deal = deal.apply(Action.parse(action))
    return Match(
        Game(deal, saved.score, saved.deals_played), saved.pack, saved.actions, saved.sheet
    )


def _through_saved(saved: CoreSchema) -> CoreSchema:
    save = core_schema.plain_serializer_function_ser_schema(_save, return_schema=saved)
    return core_schema.no_info_after_validator_function(_restore, saved, serialization=save)


StoredMatch = Annotated[
    Match, GetPydanticSchema(lambda _, schemas: _through_saved(schemas.generate_schema(_Saved)))
]
