"""Every built-in bot, by name. A new one is a module with a `choose` function, and a name here."""

from importlib import import_module
from random import Random

from euchre_server.bots.position import Bot, Choice, Position
from euchre_server.bots.reasons import explain

# Imported on first use, because all but the first two load numba.
_MODULES = {
    "random": "aimless",
    "casual": "casual",
    "pimc": "pimc",
    "strong": "strong",
    "expert": "expert",
}
NAMES = tuple(_MODULES)


def bot_named(name: str) -> Bot:
    bot: Bot = import_module(f"{__package__}.{_MODULES[name]}").choose
    return bot


def decide(name: str, position: Position, seed: int = 0) -> Choice:
    """The same position gets the same choice in any process, so the coach knows each hint."""
    moves = [f"{seat} {action.public}" for seat, action in position.observation.history]
    random = Random(f"{seed} {position.score} {sorted(map(str, position.hand))} {moves}")
    return explain(position, bot_named(name)(position, random))
