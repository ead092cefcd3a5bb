"""Every built-in bot, by name. A new one is a module with a `choose` function, and a name here."""

from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any

from euchre_server.bots.position import Bot, Choice, Position
from euchre_server.bots.reasons import reason
from euchre_server.engine import Action, Phase, Rules

if TYPE_CHECKING:
    from euchre_server.bots.trials import Trials

_WORLDS_FOR_A_REASON = 400
_IN_PLAIN_PYTHON = ("random", "casual")
# Imported on first use, because the others load numba.
_MODULES = {
    "random": "aimless",
    "casual": "casual",
    "pimc": "pimc",
    "strong": "strong",
    "expert": "expert",
}
NAMES = tuple(_MODULES)


def bot_named(name: str) -> Bot:
    choose: Bot = _load(_MODULES[name]).choose
    return choose


def decide(name: str, position: Position, seed: int = 0) -> Action:
    """Chooses an action. The choice is repeatable, so the coach knows what each hint was."""
    return bot_named(name)(position, _seeded(position, seed))


def advise(name: str, position: Position, seed: int = 0) -> Choice:
    """Adds a reason to `decide`'s choice, backed by a search if the level runs in a worker."""
    action, contest = decide(name, position, seed), None
    has_a_choice = len(position.legal) > 1 and position.board.phase is not Phase.BLIND_CALL
    if has_a_choice and name not in _IN_PLAIN_PYTHON:
        search = _load("expert")
        actions = list(dict.fromkeys([action, *search.sensible_actions(position)]))
        trials = search.try_actions(
            position, actions, _WORLDS_FOR_A_REASON, _seeded(position, seed)
        )
        contest = trials.contest(actions, action)
    return Choice(action, reason(position, action, contest))


def try_legal_actions(position: Position, worlds: int, random: Random) -> "Trials":
    """Tries every legal action with the search that `expert` uses."""
    trials: Trials = _load("expert").try_actions(position, position.legal, worlds, random)
    return trials


def has_solver(rules: Rules) -> bool:
    """Whether `hindsight` can solve this game's deals."""
    return rules.is_four_handed


def _seeded(position: Position, seed: int) -> Random:
    moves = [f"{seat} {action.public}" for seat, action in position.observation.history]
    return Random(f"{seed} {position.score} {sorted(map(str, position.hand))} {moves}")


@cache
def _load(name: str) -> Any:
    return import_module(f"{__package__}.{name}")
