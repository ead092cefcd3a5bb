"""Measures what a player's choices gave up. It loads numba, so only workers import it.

The best of several noisy values flatters itself. So the best action is chosen in one set of
worlds, and its lead is measured in another. A perfect player then loses nothing on average.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, get_args

import numpy as np

from euchre_protocol.skill import DecisionKind, Habit
from euchre_server.bots.levels import try_legal_actions
from euchre_server.bots.trials import Trials, gaps
from euchre_server.engine import Action
from euchre_server.profiles.grades import KIND_OF, Example, Grade, HabitCost, Tally
from euchre_server.review.coach import SMALLEST_LOSS, is_clear, judge
from euchre_server.skill.choices import Choice, OwnDeal
from euchre_server.skill.habits import habit_of
from euchre_server.skill.puzzles.practice import Mistake
from euchre_server.skill.puzzles.problem import Option, Problem

# Worlds. The second look is taken unless the first puts the choice well ahead of every other.
_FIRST_LOOK, _SECOND_LOOK, _MEASURING = 100, 300, 400
_WELL_AHEAD = 2.0  # Standard errors.


class Slip(NamedTuple):
    """A choice that the search would have made differently."""

    choice: Choice
    habit: Habit
    loss: float  # Below 0 if the fresh worlds favour the player's action after all.
    trials: Trials


def grade_deal(deal: OwnDeal, replay: str, ended: int) -> tuple[Grade, list[Mistake]]:
    """Grades a deal, and makes a puzzle of each choice in it that a review would flag."""
    slips = slips_in(deal.choices)
    grade, mistakes = grade_of(slips), []
    for slip in slips:
        if slip.loss >= SMALLEST_LOSS / 2 and (flagged := _flagged(deal, slip)):
            problem, loss = flagged
            example = Example(replay, ended, deal.number, slip.choice.step, loss)
            habit = habit_of(slip.choice.position, slip.choice.action, problem.best)
            grade += Grade(habits={habit: HabitCost(examples=(example,))})
            mistakes.append(Mistake(problem, KIND_OF[habit], example))
    return grade, mistakes


def slips_in(choices: Iterable[Choice]) -> list[Slip]:
    return [slip for choice in choices if (slip := _measured(choice))]


def grade_of(slips: Sequence[Slip]) -> Grade:
    """Grades the one deal in which these slips were made."""
    kinds = {
        kind: Tally.of_deal(sum(slip.loss for slip in slips if KIND_OF[slip.habit] == kind))
        for kind in get_args(DecisionKind)
    }
    habits = (Grade(habits={slip.habit: HabitCost(slip.loss)}) for slip in slips)
    return sum(habits, Grade(Tally.of_deal(sum(slip.loss for slip in slips)), kinds))


def _measured(choice: Choice) -> Slip | None:
    position, chosen = choice.position, choice.position.legal.index(choice.action)
    # Not the hint's seed, or the coach's: their worlds must not judge their own choices.
    random = Random(f"grade {position.hand} {position.observation.history}")
    looks = []
    for worlds in (_FIRST_LOOK, _SECOND_LOOK):
        looks.append(try_legal_actions(position, worlds, random))
        if not looks[-1].worlds:
            return None
        trials = Trials.joined(looks)
        leads, errors = gaps(trials.payoffs, chosen)
        if np.all(leads + _WELL_AHEAD * errors <= 0):
            return None
    best = int(leads.argmax())
    if leads[best] <= 0:
        return None
    fresh = try_legal_actions(position, _MEASURING, random)
    if not fresh.worlds:
        return None
    loss = float(gaps(fresh.payoffs, chosen)[0][best])
    habit = habit_of(position, choice.action, position.legal[best])
    return Slip(choice, habit, loss, Trials.joined([trials, fresh]))


def _flagged(deal: OwnDeal, slip: Slip) -> tuple[Problem, float] | None:
    step, position, made = slip.choice
    verdict = judge(position, made)
    if verdict is None or not verdict["why"]:
        return None
    most, options = verdict["options"][0]["points"], []
    for each in verdict["options"]:
        loss = most - each["points"]
        is_sound = loss < verdict["loss"] / 2 and not is_clear(position, loss, each["error"])
        options.append(Option(each["action"], each["points"], each["error"], is_sound))
    best = Action.parse(options[0].action)
    own, rivals = (slip.trials.prospect(position.legal.index(each)) for each in (best, made))
    return Problem.at(deal.playthrough, step, options, made, (own, rivals)), verdict["loss"]
