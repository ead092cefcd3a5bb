"""What the editor's two commands make of a sketch."""

from euchre_protocol import editor as wire
from euchre_server.bots import Position
from euchre_server.bots.history import impossible
from euchre_server.engine import Action, Phase
from euchre_server.engine.ranking import sort_hand
from euchre_server.review.editor.reading import HIGHEST_SCORE, read
from euchre_server.review.editor.recollection import Recollection
from euchre_server.rooms.card_views import deal_view
from euchre_server.venue.refusal import Refusal


def sketched(sketch: wire.Sketch) -> wire.Sketched:
    reading = read(sketch)
    moments, step = reading.moments, reading.step_for(sketch.step)
    (ours, theirs), points = reading.score, range(HIGHEST_SCORE + 1)
    return wire.Sketched(
        id=sketch.id,
        fault=reading.faults[0] if reading.faults else None,
        score=[ours, theirs],
        hand=[*map(str, reading.hand)],
        upcard=reading.upcard and str(reading.upcard),
        moves=[*map(_move, moments, reading.actions)],
        winners=[trick.winner for trick in moments[-1].board.tricks] if moments else [],
        moment=_moment(moments[step], step) if moments else None,
        pack=[*map(str, reading.rules.pack)],
        scores=[
            [each for each in points if reading.is_in_play((each, theirs))],
            [each for each in points if reading.is_in_play((ours, each))],
        ],
    )


def choice_in(sketch: wire.Sketch) -> tuple[Position, Action | None]:
    """The player's position at the sketch's step, and what they then did, if it goes on."""
    reading = read(sketch)
    if reading.faults:
        raise impossible(reading.faults[0])
    if not reading.moments:
        raise impossible("Give the whole hand, the upcard and the dealer first.")
    step = reading.step_for(sketch.step)
    if not reading.moments[step].is_choice:
        raise Refusal("no_choice", "You have no choice to make from your cards at that moment.")
    made = Action.parse(reading.actions[step]) if step < len(reading.actions) else None
    return Position(reading.moments[step].observation, reading.score), made


def _move(before: Recollection, action: str) -> wire.SketchMove:
    board = before.board
    return {
        "seat": board.steps[0].seat,
        "action": action,
        "phase": board.phase.value,
        "trick": len(board.tricks) if board.phase is Phase.PLAY else None,
    }


def _moment(moment: Recollection, step: int) -> wire.SketchMoment:
    return {
        **deal_view(moment.observation),
        "step": step,
        "hand": [*sort_hand(moment.hand, moment.board.trump)],
        "possible": moment.possible(),
        "is_choice": moment.is_choice,
    }
