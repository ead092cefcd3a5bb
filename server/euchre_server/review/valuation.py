"""Every choice in one position, with a reason. It loads numba, so only workers import it."""

from functools import cache
from random import Random

from euchre_protocol.editor import Value
from euchre_protocol.review import Option, Verdict
from euchre_sentences import Sentence, all_on_wire, paragraph
from euchre_server.bots import Position
from euchre_server.bots.levels import advise, try_legal_actions
from euchre_server.bots.reasons import Contest, reason
from euchre_server.bots.reasons.edges import Prospect
from euchre_server.engine import Action, IllegalAction, Malformed
from euchre_server.review.coach import WORLDS, is_clear, judge, position_of, why_better
from euchre_server.review.replay import Playthrough


def choice_at(playthrough: Playthrough, step: int) -> tuple[Position, Action]:
    """Returns a position of a replay, and what its player did there."""
    if step < len(playthrough.actions):
        position = position_of(playthrough.games()[step], playthrough)
        is_known = position.hand and playthrough.guessed.isdisjoint(position.hand)
        if is_known and len(position.legal) > 1:
            return position, playthrough.actions[step]
    raise IllegalAction("no_choice", Sentence("coach-no-choice"))


def value(position: Position, made: Action | None) -> list[Value]:
    """Values each action, best first. The one `made` is "worse" only if a review flags it."""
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
        is_worse = is_clear(position, loss, option["error"])
        found: Value = {
            "action": option["action"],
            "points": option["points"],
            "error": option["error"],
            "grade": "worse",
            "reason": first["why"] or "",
            "reason_sentences": first["why_sentences"],
        }
        if action == made and first["why"]:
            return found
        if is_worse and action not in (hint, made):
            better = Action.parse(best["action"])
            why = why_better(position, better, Contest(prospect(better), action, prospect(action)))
        else:
            found["grade"] = "best" if option is best else "sound"
            if action != hint:
                why = reason(position, action)
            else:
                why = [Sentence("coach-experts-choice")] if is_worse else hints_reason
        found["reason"], found["reason_sentences"] = paragraph(why), all_on_wire(why)
        return found

    return [*map(valued, options)]


def _judged(position: Position, action: Action) -> Verdict:
    if (verdict := judge(position, action)) is None:
        raise Malformed("impossible_position", Sentence("coach-nothing-fits"))
    return verdict
