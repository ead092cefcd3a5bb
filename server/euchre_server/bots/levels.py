"""Every built-in bot, by name. A new one is a module with a `choose` function, and a name here.

This is the one place that asks whether a game is the four-handed one, which has its own bots. They
are this package's modules, and those for every other game have the same names under `any_table`.
"""

from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any

from euchre_server.bots.position import Bot, Choice, Position
from euchre_server.bots.reasons import explain
from euchre_server.engine import Action, Game, Rules

if TYPE_CHECKING:
    from euchre_server.bots.search import Trials

# Imported on first use, because all but the first two load numba.
_MODULES = {
    "random": "aimless",
    "casual": "casual",
    "pimc": "pimc",
    "strong": "strong",
    "expert": "expert",
}
NAMES = tuple(_MODULES)
# Other games have no open-hand solver to make a `pimc` of.
_AT_ANY_TABLE = {"aimless": "aimless", "pimc": "any_table.strong"}


def bot_named(name: str) -> Bot:
    module = _MODULES[name]

    def choose(position: Position, random: Random) -> Action:
        action: Action = _module(module, position.board.rules).choose(position, random)
        return action

    return choose


def decide(name: str, position: Position, seed: int = 0) -> Choice:
    """The same position gets the same choice in any process, so the coach knows each hint."""
    moves = [f"{seat} {action.public}" for seat, action in position.observation.history]
    random = Random(f"{seed} {position.score} {sorted(map(str, position.hand))} {moves}")
    return explain(position, bot_named(name)(position, random))


def try_legal_actions(position: Position, worlds: int, random: Random) -> "Trials":
    """With the search that `expert` uses in this game."""
    search = _module("search", position.board.rules)
    trials: Trials = search.try_legal_actions(position, worlds, random)
    return trials


def chance_of_winning(game: Game, dealer: int) -> float:
    """For side 0, at this game's score, before a deal by `dealer`."""
    rules = game.rules
    chance: float = _module("chances", rules).chance_of_winning(
        rules, game.score, game.deals_played, rules.shape.side_of(dealer)
    )
    return chance


def has_solver(rules: Rules) -> bool:
    """Whether `hindsight` can solve this game's deals."""
    return rules.is_four_handed


def _module(name: str, rules: Rules) -> Any:
    return _load(name if rules.is_four_handed else _AT_ANY_TABLE.get(name, f"any_table.{name}"))


@cache
def _load(name: str) -> Any:
    return import_module(f"{__package__}.{name}")
