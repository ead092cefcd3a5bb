"""Who sits at a training table, and the deals they are given.

The learner never knows its company, so it cannot rely on a partner who thinks as it does.
"""

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import any_few, any_one
from euchre_server.bots.kernel.compiler import Records, compiled, layout
from euchre_server.bots.kernel.net import Thought, favourite
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.table import DISCARD, OVER, Table
from euchre_server.training.habits import habit

LEARNER, PAST_SELF, RULE_BOT, SLOPPY = range(4)

# How often each kind is drawn.
_PARTNERS = (0.62, 0.08, 0.20, 0.10)
_OPPONENTS = (0.50, 0.15, 0.28, 0.07)
_BOLDNESS = (-3, 5)
# A sloppy player is the learner, except that this share of its moves is random.
_SLIPS_IN_PLAY, _SLIPS_IN_BIDDING = 0.15, 0.03


class Player:
    kind: int
    boldness: int  # Of a rule bot.


PLAYER = layout(Player)


def draw_lineups(count: int, random: Generator) -> Records:
    """[deal, seat]. Seat 0 is always the learner."""
    lineups = np.zeros((count, 4), PLAYER)
    lineups["kind"][:, 2] = random.choice(4, count, p=_PARTNERS)
    lineups["kind"][:, 1::2] = random.choice(4, (count, 1), p=_OPPONENTS)
    lineups["boldness"] = random.integers(*_BOLDNESS, (count, 4), endpoint=True)
    return lineups


@compiled
def deal(table: Table, random: Generator) -> None:
    """Shuffles and deals onto a table that holds only the rules and the score."""
    pack = table.pack
    for seat in range(4):
        table.hands[seat] = any_few(pack, table.hand_size, random)
        pack &= ~table.hands[seat]
    upcard = any_one(pack, random)
    table.kitty = pack & ~(1 << upcard)
    referee.begin(table, int(random.random() * 4), upcard)


@compiled
def move(
    table: Table, lineup: Records, policies: Records, thought: Thought, random: Generator
) -> int:
    """`policies` holds the LEARNER's and its PAST_SELF's."""
    player = lineup[table.seat]
    if player.kind == RULE_BOT:
        return habit(table, player.boldness)
    slips = _SLIPS_IN_BIDDING if table.phase < DISCARD else _SLIPS_IN_PLAY
    if player.kind == SLOPPY and random.random() < slips:
        return any_one(options(table), random)
    return favourite(table, policies[PAST_SELF if player.kind == PAST_SELF else LEARNER], thought)


@compiled
def finish(
    table: Table, lineup: Records, policies: Records, thought: Thought, random: Generator
) -> None:
    while table.phase != OVER:
        referee.apply(table, move(table, lineup, policies, thought, random))
