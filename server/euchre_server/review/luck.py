"""Each player's bowers and aces, against what chance predicts."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt

from euchre_protocol.review import Luck, Tally
from euchre_server.engine import Card, Deal
from euchre_server.engine.ranking import left_bower, right_bower
from euchre_server.review.replay import Replay


def luck_of(replay: Replay) -> list[Luck]:
    dealt: defaultdict[tuple[int, str], list[Deal]] = defaultdict(list)
    for deal in replay.deals:
        playthrough = deal.playthrough
        for seat, hand in enumerate(playthrough.start.deal.hands):
            if playthrough.guessed.isdisjoint(hand) and seat not in playthrough.unsure_bidders:
                dealt[seat, deal.names[seat]].append(playthrough.start.deal)
    return [
        {
            "seat": seat,
            "name": name,
            "deals": len(deals),
            "bowers": _tally(deals, seat, _is_bower),
            "aces": _tally(deals, seat, lambda card, _: card.rank == "A"),
        }
        for (seat, name), deals in sorted(dealt.items(), key=lambda item: item[0])
    ]


def _is_bower(card: Card, upcard: Card | None) -> bool:
    """A bower of the upcard's suit. Bowers of trump would measure the bidding as well as luck."""
    suit = upcard.suit if upcard else None
    return suit is not None and card in (right_bower(suit), left_bower(suit))


def _tally(deals: Sequence[Deal], seat: int, counts: Callable[[Card, Card | None], bool]) -> Tally:
    """Given the upcard, a hand is a hypergeometric draw from the rest of the pack."""
    dealt, expected, variance = 0, 0.0, 0.0
    for deal in deals:
        upcard, hand = deal.board.upcard, deal.hands[seat]
        rest = [card for card in deal.board.rules.pack if card != upcard]
        share = sum(counts(card, upcard) for card in rest) / len(rest)
        dealt += sum(counts(card, upcard) for card in hand)
        expected += len(hand) * share
        variance += len(hand) * share * (1 - share) * (len(rest) - len(hand)) / (len(rest) - 1)
    return {"dealt": dealt, "expected": round(expected, 2), "deviation": round(sqrt(variance), 2)}
