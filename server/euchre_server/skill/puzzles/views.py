"""What a player is sent of a puzzle: first only what its seat can see, and then everything."""

from euchre_protocol.editor import SketchMove, Value
from euchre_protocol.puzzle import PuzzleTable
from euchre_protocol.review import Moment
from euchre_protocol.skill import Practice
from euchre_sentences import Sentence, all_on_wire, paragraph
from euchre_server.bots import Position
from euchre_server.bots.position import position_in
from euchre_server.bots.reasons import Contest, reason
from euchre_server.bots.reasons.speech import arguments_for
from euchre_server.engine import Action, Phase
from euchre_server.engine.ranking import sort_hand
from euchre_server.review.replay import Playthrough, ReplayDeal
from euchre_server.review.views import line_view
from euchre_server.rooms.card_views import deal_view
from euchre_server.skill.puzzles.practice import SavedPractice
from euchre_server.skill.puzzles.problem import Option, Problem


def table_view(playthrough: Playthrough) -> PuzzleTable:
    position = position_in(playthrough.end)
    boards = (game.deal.board for game in playthrough.games())
    moves: list[SketchMove] = [
        {
            "seat": seat,
            "action": str(action),
            "phase": board.phase.value,
            "trick": len(board.tricks) if board.phase is Phase.PLAY else None,
        }
        for (seat, action), board in zip(position.observation.history, boards, strict=False)
    ]
    return {
        **deal_view(position.observation),
        "seat": position.seat,
        "hand": [*sort_hand(position.hand, position.board.trump)],
        "legal": [*map(str, position.legal)],
        "score": list(position.score),
        "moves": moves,
        "winners": [trick.winner for trick in position.board.tricks],
    }


def face_up(playthrough: Playthrough) -> Moment:
    last_step = Playthrough(playthrough.end, ())
    return line_view(ReplayDeal(last_step, ("",) * len(last_step.start.deal.hands))).moments[0]


def values_view(problem: Problem, position: Position) -> list[Value]:
    own, rivals = (each.restored() for each in problem.prospects)
    why_best = reason(position, problem.best, Contest(own, Action.parse(problem.rival), rivals))
    better = Sentence("coach-better", **arguments_for(problem.best, position.board))

    def valued(option: Option) -> Value:
        is_best = option is problem.options[0]
        if is_best:
            why = why_best
        elif option.is_sound:
            why = reason(position, Action.parse(option.action))
        else:
            is_compared = option.action == problem.rival
            why = [better, *(why_best if is_compared else reason(position, problem.best))]
        return {
            "action": option.action,
            "points": option.points,
            "error": option.error,
            "grade": "best" if is_best else "sound" if option.is_sound else "worse",
            "reason": paragraph(why),
            "reason_sentences": all_on_wire(why),
        }

    return [*map(valued, problem.options)]


def practice_view(practice: SavedPractice, now: int) -> Practice:
    later = [each.due for each in practice.mistakes.values() if each.due > now]
    return Practice(
        level=round(practice.level),
        tried=practice.tried,
        solved=practice.solved,
        mistakes=len(practice.mistakes),
        mistakes_due=len(practice.mistakes) - len(later),
        next_due=min(later, default=None),
    )
