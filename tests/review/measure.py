"""The figures in docs/review.md: `python -m tests.review.measure GAMES`."""

import sys
import time
from collections import Counter
from random import Random

from euchre_server.bots import Position, strong
from euchre_server.engine import Deal, Rules, observe
from euchre_server.review.coach import analyse
from tests.review.games import as_expert, random_record


def results_for_the_dealer(deals):
    random, results = Random(0), Counter()
    for _ in range(deals):
        deal = Deal.shuffled(0, random)
        while deal.to_act is not None:
            deal = deal.apply(strong.choose(Position(observe(deal, deal.to_act), (0, 0)), random))
        results[deal.points[0] - deal.points[1]] += 1
    return {points: results[points] / deals for points in sorted(results, reverse=True)}


def main(games):
    print(f"Points for the dealer's team: {results_for_the_dealer(2000)}")
    records = [random_record(Random(seed), Rules(), as_expert) for seed in range(games)]
    lines = [deal.line for record in records for deal in record.deals]
    analyse(lines[0])  # Loads the compiled search.
    started = time.process_time()
    counts = Counter(bool(verdict["why"]) for line in lines for verdict in analyse(line))
    seconds = time.process_time() - started
    print(f"{counts[True]} of {counts.total()} choices flagged, in {len(lines)} deals")
    print(f"{10 * seconds / len(lines):.1f} s of CPU for ten deals")


if __name__ == "__main__":
    main(int(sys.argv[1]))
