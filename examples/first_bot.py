"""A whole Euchre bot: euchre arena "exec:python examples/first_bot.py" random"""

import json
import sys

RANKS = "789TJQKA"
SAME_COLOUR = {"c": "s", "s": "c", "d": "h", "h": "d"}


def worth(card, trump):
    """Ten or more for a trump."""
    if card == "B":
        return 30
    rank, suit = card
    if rank == "J" and trump in (suit, SAME_COLOUR[suit]):
        return 21 if suit == trump else 20
    return RANKS.index(rank) + (10 if suit == trump else 0)


def trump_of(action, upcard):
    """The trump that this action makes, if it makes one."""
    verb, *rest = action.split()
    return upcard[1] if verb == "order" else rest[0] if verb == "call" else None


def choose(position):
    legal, hand, upcard = position["legal"], position["hand"], position["upcard"]
    trump = next(filter(None, (trump_of(move, upcard) for _, move in position["history"])), None)
    verb = legal[0].split()[0]
    if verb in ("play", "give", "discard"):
        pick = min if verb == "discard" else max
        return pick(legal, key=lambda action: worth(action.split()[1], trump))
    for action in legal:
        suit = trump_of(action, upcard)
        if suit and "alone" not in action and sum(worth(card, suit) >= 10 for card in hand) >= 3:
            return action
    return "pass" if "pass" in legal else legal[0]


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
