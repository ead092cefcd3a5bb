"""`random`: any legal action. The floor that the arena measures from."""

from random import Random

from euchre_server.bots.position import Position
from euchre_server.engine import Action


def choose(position: Position, random: Random) -> Action:
    return random.choice(position.legal)
