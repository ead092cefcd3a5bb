"""Every option of the game, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, Literal, NamedTuple

from euchre_server.engine.cards import JOKER, RANKS, Card, Hand, Suit
from euchre_server.engine.errors import InvalidRules

_SWITCH = (False, True)
CHOICES: Mapping[str, tuple[object, ...]] = {
    "target": (5, 7, 10, 11, 15, 20, 25),
    "stick_the_dealer": _SWITCH,
    "canadian_loner": _SWITCH,
    "loner_lead": ("left_of_dealer", "left_of_loner"),
    "deck": (24, 28, 32),
    "hand_size": (5, 7),
    "must_hold_trump": _SWITCH,
    "no_trump": _SWITCH,
    "farmers_hand": ("none", "redeal", "swap"),
    "joker": _SWITCH,
    "partners_best": _SWITCH,
    "defend_alone": _SWITCH,
    "loner_euchred_points": (2, 4),
    "win_by_two": _SWITCH,
    "deals": (None, *range(1, 33)),
}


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
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            # Compares the types as well, because True == 1 and 5.0 == 5.
            if not any(value == choice and type(value) is type(choice) for choice in choices):
                listed = ", ".join(map(str, choices))
                raise InvalidRules("invalid_rules", f"{option} is one of {listed}; not {value!r}.")
        for option, value, other, needed, reason in REQUIREMENTS:
            if getattr(self, option) == value and getattr(self, other) != needed:
                raise InvalidRules("invalid_rules", reason)

    @staticmethod
    def parse(options: Mapping[str, Any]) -> "Rules":
        if unknown := options.keys() - CHOICES.keys():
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
    def pack(self) -> Hand:
        return _pack(self.deck, self.joker)


@cache
def _pack(deck: int, joker: bool) -> Hand:
    cards = tuple(Card.parse(rank + suit) for suit in Suit for rank in RANKS[-deck // 4 :])
    return (*cards, JOKER) if joker else cards


PRESETS: Mapping[str, Rules] = {
    "standard": Rules(),
    "quick": Rules(target=5),
    "canadian": Rules(canadian_loner=True),
    "british": Rules(joker=True, target=11, stick_the_dealer=False, defend_alone=True),
    "seven_tricks": Rules(deck=32, hand_size=7),
}
