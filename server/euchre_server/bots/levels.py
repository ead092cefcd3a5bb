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


def decide(name: str, position: Position, random: Random) -> Choice:
    return explain(position, bot_named(name)(position, random))
