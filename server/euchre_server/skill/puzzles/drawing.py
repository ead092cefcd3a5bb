"""Draws puzzles from deals that four experts play. It loads numba.

A position is kept if it is not obvious, which means that `casual` gets it wrong, and if two
searches in separate worlds both put the action that was taken clearly ahead of every other.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

import numpy as np

from euchre_protocol.skill import DecisionKind
from euchre_server.bots.levels import decide, try_legal_actions
from euchre_server.bots.trials import Trials, gaps
from euchre_server.engine import Action, Deal, Game, Phase, Verb
from euchre_server.profiles.grades import KIND_OF
from euchre_server.review.coach import CLEAR_ERRORS, SMALLEST_LOSS
from euchre_server.review.replay import Playthrough
from euchre_server.skill.choices import Choice, choices_in
from euchre_server.skill.habits import habit_of
from euchre_server.skill.puzzles.bank import Bank, Listing
from euchre_server.skill.puzzles.problem import Option, Problem
from euchre_server.skill.selfplay import play_deal

CLEAR_GAP = 0.15  # In points.
_GLANCE, _SEARCHES = 100, (600, 1800)  # Worlds. The glance only saves hopeless searches.
_EASIER_FROM = (0.2, 0.27, 0.37, 0.55)  # Each of these gaps makes a puzzle one step easier.
MOST_OF_A_THEME = 300
# Discards seldom differ by much. So each deal is followed by this many that stop at the first
# lead, in which a discard needs only the gap that the coach flags.
_AUCTIONS = 8


def draw(file: Path, deals: int) -> Iterator[None]:
    """Adds to the file from where it stops, and yields after each deal."""
    drawn = Bank.read(file).listings.values() if file.exists() else ()
    counts, start = (
        Counter(each.theme for each in drawn),
        max((e.deal + 1 for e in drawn), default=0),
    )
    with file.open("ab", buffering=0) as bank:
        for number in range(deals):
            if number >= start:
                found = puzzles_in(number, lambda theme: counts[theme] < MOST_OF_A_THEME)
                counts.update(each.theme for each in found)
                bank.write("".join(f"{each}\n" for each in found).encode())
            yield


def puzzles_in(number: int, is_wanted: Callable[[DecisionKind], bool]) -> list[Listing]:
    """Looks through the deal with this number, and through its further auctions."""
    random = Random(f"puzzles {number}")

    def play(level: str, until: Phase) -> Playthrough:
        return play_deal(Game.opening(Deal.shuffled(0, random)), [level] * 4, number, until)

    def first_puzzle(played: Playthrough, choices: Iterable[Choice], gap: float) -> Listing | None:
        """Takes only one from a deal, since its answer shows every hand."""
        for choice in choices:
            _, position, best = choice
            if (tempting := decide("casual", position)) == best:
                continue
            theme = KIND_OF[habit_of(position, tempting, best)]
            if is_wanted(theme) and (trials := _agreed(choice, gap, random)):
                problem = _problem(played, choice, tempting, trials)
                return Listing.of(problem, theme, _difficulty(choice, problem), number)
        return None

    played = play("expert", Phase.OVER)
    choices = [choice for seat in range(4) for choice in choices_in(played, seat)]
    found = [first_puzzle(played, random.sample(choices, len(choices)), CLEAR_GAP)]
    for _ in range(_AUCTIONS):
        auction = play("strong", Phase.PLAY)
        discards = (each for each in choices_in(auction, 0) if each.action.verb is Verb.DISCARD)
        found.append(first_puzzle(auction, discards, SMALLEST_LOSS))
    return [each for each in found if each]


def _agreed(choice: Choice, gap: float, random: Random) -> Trials | None:
    """Returns the searches' results, if each puts the choice clearly ahead."""
    position, best = choice.position, choice.position.legal.index(choice.action)

    def is_ahead(trials: Trials, by: float, standard_errors: float) -> bool:
        if not trials.worlds:
            return False
        leads, errors = gaps(trials.points, best)
        return bool(np.delete(-leads >= np.maximum(by, standard_errors * errors), best).all())

    if not is_ahead(try_legal_actions(position, _GLANCE, random), gap / 3, 0):
        return None
    searches = []
    for worlds in _SEARCHES:
        searches.append(try_legal_actions(position, worlds, random))
        if not is_ahead(searches[-1], gap, CLEAR_ERRORS):
            return None
    return Trials.joined(searches)


def _problem(played: Playthrough, choice: Choice, tempting: Action, trials: Trials) -> Problem:
    legal = choice.position.legal
    best, rival = legal.index(choice.action), legal.index(tempting)
    means = trials.points.mean(axis=0)
    _, errors = gaps(trials.points, best)
    options = [
        Option(str(legal[n]), round(float(means[n]), 2), round(float(errors[n]), 3), n == best)
        for n in np.argsort(-means).tolist()
    ]
    prospects = trials.prospect(best), trials.prospect(rival)
    return Problem.at(played, choice.step, options, tempting, prospects)


def _difficulty(choice: Choice, problem: Problem) -> int:
    """A narrow gap is harder to see, and so is an answer that `strong` misses too."""
    gap = problem.options[0].points - problem.options[1].points
    fools_strong = decide("strong", choice.position) != choice.action
    return min(5, 5 - sum(gap >= step for step in _EASIER_FROM) + 2 * fools_strong)
