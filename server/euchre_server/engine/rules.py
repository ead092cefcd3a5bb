"""Every option of the game, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, Literal, NamedTuple

from euchre_server.engine.cards import JOKER, RANKS, Card, Hand, Suit
from euchre_server.engine.errors import InvalidRules
from euchre_server.engine.shape import SHAPES, Shape
from euchre_server.engine.variants import FOUR_HANDED, VARIANTS, Variant


class Requirement(NamedTuple):
    """While `option` is `value`, `other` must be `needed`. The page is given these too."""

    option: str
    value: object
    other: str
    needed: object
    reason: str


REQUIREMENTS = (
    Requirement("hand_size", 7, "deck", 32, "Seven-card hands need the 32-card deck."),
    Requirement("farmers_hand", "swap", "deck", 24, "Going under needs the 24-card deck."),
    Requirement(
        "farmers_hand", "swap", "joker", False, "Going under cannot be played with the joker."
    ),
    Requirement("joker", True, "no_trump", False, "The joker cannot be played with no trump."),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    game: Literal["euchre", "bid"] = "euchre"
    players: int = 4
    target: int = 10
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    loner_lead: Literal["left_of_dealer", "left_of_loner"] = "left_of_dealer"
    deck: int = 24
    hand_size: int = 5
    must_hold_trump: bool = False
    no_trump: bool = False
    farmers_hand: Literal["none", "redeal", "swap"] = "none"
    joker: bool = False
    partners_best: bool = False
    defend_alone: bool = False
    loner_euchred_points: int = 2
    win_by_two: bool = False
    deals: int | None = None

    def __post_init__(self) -> None:
        _require("game", self.game, ("euchre", "bid"), "")
        named = "Bid Euchre" if self.game == "bid" else "Euchre"
        tables = tuple(players for game, players in VARIANTS if game == self.game)
        _require("players", self.players, tables, f"In {named}, ")
        name, choices, *_ = self.variant
        for field in fields(self)[2:]:  # Those after `game` and `players`.
            allowed = choices.get(field.name, (field.default,))
            _require(field.name, getattr(self, field.name), allowed, f"In {name}, ")
        for option, value, other, needed, reason in REQUIREMENTS:
            if getattr(self, option) == value and getattr(self, other) != needed:
                raise InvalidRules("invalid_rules", reason)

    @staticmethod
    def parse(options: Mapping[str, Any]) -> "Rules":
        if unknown := options.keys() - {option.name for option in fields(Rules)}:
            raise InvalidRules("invalid_rules", f"There is no rule called {min(unknown)!r}.")
        return Rules(**options)

    def changes(self) -> dict[str, Any]:
        """The options that differ from the standard game."""
        return {
            option.name: getattr(self, option.name)
            for option in fields(self)
            if getattr(self, option.name) != option.default
        }

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game, self.players]

    @property
    def is_four_handed(self) -> bool:
        """The standard game with any of its house rules, and never Bid Euchre."""
        return self.variant is FOUR_HANDED

    @property
    def shape(self) -> Shape:
        return SHAPES[self.players]

    @property
    def tricks(self) -> int:
        """In a deal, and so also the cards in a hand. Bid Euchre deals the whole deck."""
        return self.deck // self.players if self.game == "bid" else self.hand_size

    @property
    def pack(self) -> Hand:
        return _pack(self.deck, self.joker)


def _require(option: str, value: object, allowed: tuple[object, ...], where: str) -> None:
    # Compares the types as well, because True == 1 and 5.0 == 5.
    if not any(value == choice and type(value) is type(choice) for choice in allowed):
        listed = ("always " if len(allowed) == 1 else "one of ") + ", ".join(map(str, allowed))
        raise InvalidRules("invalid_rules", f"{where}{option} is {listed}; not {value!r}.")


@cache
def _pack(deck: int, joker: bool) -> Hand:
    if deck == 48:
        return _pack(24, joker) * 2
    cards = tuple(Card.parse(rank + suit) for suit in Suit for rank in RANKS[-deck // 4 :])
    return (*cards, JOKER) if joker else cards


PRESETS: Mapping[str, Rules] = {
    "standard": Rules(),
    "quick": Rules(target=5),
    "canadian": Rules(canadian_loner=True),
    "british": Rules(joker=True, target=11, stick_the_dealer=False, defend_alone=True),
    "seven_tricks": Rules(deck=32, hand_size=7),
    "two_handed": Rules(players=2),
    "three_handed": Rules(players=3),
    "six_handed": Rules(players=6, deck=32),
    "bid": Rules(game="bid", target=32),
    "double_deck": Rules(game="bid", deck=48, target=52),
    "six_handed_bid": Rules(game="bid", players=6, deck=48, target=32),
}
