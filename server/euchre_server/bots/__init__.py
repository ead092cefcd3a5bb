"""Computer players: a position goes in, and an action comes out.

Importing this package loads neither numpy nor numba. Only the levels that need them do.
"""

from euchre_server.bots.notation import format_position, parse_position, position_fields
from euchre_server.bots.position import Choice, Position
from euchre_server.bots.workers.pool import BotPool

__all__ = ["BotPool", "Choice", "Position", "format_position", "parse_position", "position_fields"]
