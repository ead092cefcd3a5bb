"""`expert`: the search, for as long as it could change the move."""

from random import Random

from euchre_server.bots.any_table.search import best_action
from euchre_server.bots.position import Position
from euchre_server.engine import Action


def choose(position: Position, random: Random) -> Action:
    return best_action(position, (96, 192, 384, 384), random)
