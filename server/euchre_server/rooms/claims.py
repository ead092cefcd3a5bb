"""When a player can be sure that the rest are theirs, and how the cards are then played."""

from collections import Counter
from functools import partial

from euchre_server.engine import Action, Board, Card, Deal, Observation, Phase, Verb
from euchre_server.engine.ranking import beats, strength, suit_of


def can_claim(seen: Observation) -> bool:
    """Whether this seat is on lead and must win every trick, for all that it alone can see."""
    board, hand = seen.board, seen.hand
    if board.trick or len(hand) < 2 or board.steps[:1] != ((Phase.PLAY, seen.seat),):
        return False
    assert board.contract is not None
    trump, low, unseen = board.trump, board.contract.low, _unseen(seen)
    suits = {suit_of(card, trump) for card in hand}
    trumps_out = [card for card in unseen if suit_of(card, trump) == trump]
    if suits != {trump} and len(trumps_out) > sum(suit_of(c, trump) == trump for c in hand):
        return False  # A trump could be left to ruff a side card.
    for suit in suits:
        theirs = [card for card in unseen if suit_of(card, trump) == suit]
        ours = sorted((c for c in hand if suit_of(c, trump) == suit), key=partial(_worth, board))
        # After one round for each of their cards, they have none of the suit left.
        if any(beats(out, led, trump, low) for led in ours[::-1][: len(theirs)] for out in theirs):
            return False
    return True


def played_out(deal: Deal) -> list[Action]:
    """The seat to act leads from the top, trumps first. The others play their lowest."""
    claimant, actions = deal.to_act, []
    while deal.to_act is not None:
        pick = max if deal.to_act == claimant else min
        actions.append(pick(deal.legal_actions(), key=lambda each: _worth(deal.board, each.card)))
        deal = deal.apply(actions[-1])
    return actions


def _worth(board: Board, card: Card) -> tuple[bool, int]:
    rank, is_low = strength(card, board.trump), board.contract and board.contract.low
    return suit_of(card, board.trump) == board.trump, -rank if is_low else rank


def _unseen(seen: Observation) -> list[Card]:
    """The cards that some other seat in play may hold."""
    board = seen.board
    gone = [*seen.hand, *(play.card for play in board.plays)]
    gone += (c for s in seen.secrets if s.action.verb is not Verb.GIVE for c in s.action.cards)
    gone += [board.upcard] if board.upcard and not board.upcard_taken else []
    others = set(board.rules.shape.seats) - {seen.seat, *board.sitting_out}
    for lead, *follows in (trick.plays for trick in board.tricks):
        if suit_of(lead.card, board.trump) == board.trump:
            others -= {seat for seat, card in follows if suit_of(card, board.trump) != board.trump}
    unseen = Counter(board.rules.pack) - Counter(gone)
    # Once each of the others has failed to follow trump, the unseen trumps are all buried.
    return [
        card for card in unseen.elements() if others or suit_of(card, board.trump) != board.trump
    ]
