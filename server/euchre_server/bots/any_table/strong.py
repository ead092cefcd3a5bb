"""`strong`: a glance at a few worlds, which catches the habits' larger mistakes."""

from random import Random

from euchre_server.bots.any_table.search import best_action
from euchre_server.bots.position import Position
from euchre_server.engine import Action


def choose(position: Position, random: Random) -> Action:
    return best_action(position, (24,), random)
