"""Positions for tests: written in the game's notation, or random from a seed."""

import json
from pathlib import Path
from random import Random

from euchre_server.bots import Position, parse_position
from euchre_server.engine import observe
from tests.support.deals import random_rules, random_walk

_CASES = Path(__file__).parents[1] / "cases" / "bot-sense.jsonl"
SENSE_CASES = [json.loads(line) for line in _CASES.read_text().splitlines()]


def position_of(deal, score=(0, 0)):
    return Position(observe(deal, deal.to_act), score)


def written(hand, upcard, history="", *, seat, dealer=3, score=(0, 0), **rules):
    """`history` is like "0 order, 3 discard, 0 play Jh"."""
    moves = [move.strip().split(" ", 1) for move in history.split(",") if move]
    fields = {"rules": rules, "score": score, "seat": seat, "dealer": dealer, "upcard": upcard}
    fields |= {"hand": hand.split(), "history": [[int(who), action] for who, action in moves]}
    return parse_position(json.dumps(fields))


def random_turns(seed, deals, rules=None):
    """Every turn of some randomly played deals, as (deal, score). The rules are random too."""
    random = Random(seed)
    for _ in range(deals):
        in_force = rules or random_rules(random)
        score = (random.randrange(in_force.target), random.randrange(in_force.target))
        for deal in random_walk(random, in_force):
            if deal.to_act is not None:
                yield deal, score
