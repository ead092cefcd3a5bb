"""Every choice in one position, with a reason. It loads numba, so only workers import it."""

from functools import cache
from random import Random

from euchre_protocol.editor import Value
from euchre_protocol.review import Option, Verdict
from euchre_server.bots import Position
from euchre_server.bots.history import impossible
from euchre_server.bots.levels import advise, try_legal_actions
from euchre_server.bots.reasons import Contest, reason
from euchre_server.bots.reasons.edges import Prospect
from euchre_server.engine import Action, IllegalAction
from euchre_server.review.coach import (
    CLEAR_ERRORS,
    SMALLEST_LOSS,
    WORLDS,
    judge,
    position_of,
    why_better,
)
from euchre_server.review.replay import Playthrough

_EXPERTS_CHOICE = (
    "It expects fewer points, but the expert bot, which plays to win the game from this score, "
    "chooses it."
)


def choice_at(playthrough: Playthrough, step: int) -> tuple[Position, Action]:
    """A position of a replay, and what its player did there."""
    if step < len(playthrough.actions):
        position = position_of(playthrough.games()[step], playthrough)
        is_known = position.hand and playthrough.guessed.isdisjoint(position.hand)
        if is_known and len(position.legal) > 1:
            return position, playthrough.actions[step]
    raise IllegalAction("no_choice", "Nobody chose from a known hand at that step.")


def value(position: Position, made: Action | None) -> list[Value]:
    """Best first. The action that was `made` is worse only if a review would flag it."""
    hint, hints_reason = advise("expert", position)
    first = _judged(position, made or hint)
    # The coach looks harder at a choice that seems poor, and every figure gains from that.
    worst = Action.parse(first["options"][-1]["action"])
    options = (first if first["why"] else _judged(position, worst))["options"]
    best = options[0]
    # Only a clearly worse choice needs this search, to say what separates it from the best.
    trials = cache(lambda: try_legal_actions(position, WORLDS, Random(0)))

    def prospect(action: Action) -> Prospect:
        return trials().prospect(position.legal.index(action))

    def valued(option: Option) -> Value:
        action, loss = Action.parse(option["action"]), best["points"] - option["points"]
        is_clear = loss >= max(SMALLEST_LOSS, CLEAR_ERRORS * option["error"])
        found: Value = {
            "action": option["action"],
            "points": option["points"],
            "error": option["error"],
            "grade": "best" if option is best else "sound",
            "reason": hints_reason if action == hint else reason(position, action),
        }
        if action == made and first["why"]:
            found["grade"], found["reason"] = "worse", first["why"]
        elif is_clear and action == hint:
            found["reason"] = _EXPERTS_CHOICE
        elif is_clear and action != made:
            better = Action.parse(best["action"])
            contest = Contest(prospect(better), action, prospect(action))
            found["grade"], found["reason"] = "worse", why_better(position, better, contest)
        return found

    return [*map(valued, options)]


def _judged(position: Position, action: Action) -> Verdict:
    if (verdict := judge(position, action)) is None:
        raise impossible("The coach could not find a deal of the unseen cards that fits.")
    return verdict
