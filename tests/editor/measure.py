"""What the editor's commands cost, in CPU time: `python -m tests.editor.measure`."""

from random import Random
from statistics import mean
from time import process_time

from euchre_protocol.codec import encode
from euchre_protocol.editor import CheckSketch
from euchre_server.engine import Deal, Game
from euchre_server.review import coach, valuation
from euchre_server.review.editor.answers import choice_in, sketched
from euchre_server.review.replay import Playthrough
from tests.editor.sketches import as_remembered, fields, setup_of
from tests.support.deals import random_action, random_rules

DEALS = 30


def timed(work, *arguments):
    began = process_time()
    work(*arguments)
    return (process_time() - began) * 1000


def main():
    random, costs = Random(1), {"check_sketch": [], "value_sketch": [], "analyse": []}
    for number in range(DEALS + 1):
        first = deal = Deal.shuffled(random.randrange(4), random, random_rules(random))
        actions, told = [], []
        while deal.to_act is not None:
            sketch = CheckSketch(id="", **fields(**setup_of(first), actions=told))
            costs["check_sketch"].append(timed(lambda each: encode(sketched(each)), sketch))
            if sketched(sketch).moment["is_choice"]:
                costs["value_sketch"].append(timed(valuation.value, *choice_in(sketch)))
            actions.append(random_action(random, deal))
            told += as_remembered(deal, actions[-1])
            deal = deal.apply(actions[-1])
        costs["analyse"].append(timed(coach.analyse, Playthrough(Game(first), tuple(actions))))
        if number == 0:  # It loaded the compiled search.
            costs = {name: [] for name in costs}
    for name, times in costs.items():
        print(f"{name}: {len(times)} took {mean(times):.1f} ms each, at most {max(times):.1f}")


if __name__ == "__main__":
    main()
