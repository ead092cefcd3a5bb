"""Sketches for tests: written by hand, or taken from a real deal as seat 0 saw it."""

from dataclasses import asdict

from euchre_protocol.editor import CheckSketch
from euchre_server.engine import Verb
from euchre_server.review.editor.answers import sketched


def fields(hand="Jh Ah 9c Ts Ks", upcard="9h", dealer=3, actions="", score=(0, 0), **rules):
    """The player sits on the dealer's left, unless told otherwise."""
    moves = actions.split(", ") if isinstance(actions, str) else actions
    about = {"hand": hand.split(), "upcard": upcard, "dealer": dealer, "score": list(score)}
    return {**about, "actions": [move for move in moves if move], "rules": rules}


def checked(step=None, **sketch):
    return sketched(CheckSketch(id="", step=step, **fields(**sketch)))


def possible(**sketch):
    answer = checked(**sketch)
    assert answer.fault is None
    return set(answer.moment["possible"])


def setup_of(deal):
    board = deal.board
    cards = {"hand": " ".join(deal.hands[0]), "upcard": str(board.upcard)}
    return {**cards, "dealer": board.dealer, **asdict(board.rules)}


def as_remembered(deal, action):
    """What seat 0 would tap in for this action."""
    seat = deal.to_act
    if seat == 0 and action.verb is Verb.SWAP:
        return [str(action), *(f"take {card}" for card in deal.kitty[1:])]
    if seat == 0 or (seat == 2 and action.verb is Verb.GIVE):
        return [str(action)]
    return [] if action.verb in (Verb.DISCARD, Verb.GIVE) else [str(action.public)]
