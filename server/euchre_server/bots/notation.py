"""A position as one line of JSON, the form that `euchre advise` and outside bots use."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from euchre_server.bots.position import Position
from euchre_server.bots.replay import impossible, replay
from euchre_server.engine import Action, Board, Card, Malformed, Move, Rules, Verb
from euchre_server.engine.actions import FACE_DOWN
from euchre_server.engine.scoring import Score
from euchre_server.engine.seats import SEATS

_T = TypeVar("_T")


def format_position(position: Position) -> str:
    board = position.board
    fields = {
        "rules": board.rules.changes(),
        "score": position.score,
        "seat": position.seat,
        "dealer": board.dealer,
        "upcard": board.upcard,
        "hand": position.hand,
        "history": [(seat, str(action)) for seat, action in position.observation.history],
        "legal": [str(action) for action in position.legal],
    }
    if board.rules.deals is not None:
        fields["deals_played"] = position.deals_played
    return json.dumps(fields)


def parse_position(line: str | bytes) -> Position:
    """Raises an EngineError for a line that is malformed, or that no deal could lead to."""
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise _malformed(f"A position is one line of JSON, and this is not: {error}.") from None
    if not isinstance(fields, dict):
        raise _malformed("A position is a JSON object.")
    fields = {"rules": {}, "score": [0, 0], "history": [], "deals_played": 0} | fields
    opening = Board.opening(
        Rules.parse(_field(fields, "rules", dict, "an object")),
        _seat(fields, "dealer"),
        Card.parse(_field(fields, "upcard", str, "a card")),
    )
    hand = tuple(map(Card.parse, _texts(fields, "hand")))
    history = [_move(entry) for entry in _field(fields, "history", list, "a list of moves")]
    position = Position(
        replay(opening, history, _seat(fields, "seat"), hand),
        _score(fields),
        _field(fields, "deals_played", int, "a whole number"),
    )
    if fields.get("legal") is not None:
        _check_legal(position, set(map(Action.parse, _texts(fields, "legal"))))
    return position


def _check_legal(position: Position, listed: set[Action]) -> None:
    if listed != set(position.legal):
        legal = ", ".join(map(str, position.legal))
        raise impossible(f'"legal" disagrees with the rules, which allow: {legal}.')


def _field(fields: Mapping[str, Any], name: str, kind: type[_T], described: str) -> _T:
    if name not in fields:
        raise _malformed(f'The position has no "{name}".')
    value = fields[name]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _malformed(f'"{name}" must be {described}, not {json.dumps(value)}.')
    return value


def _texts(fields: Mapping[str, Any], name: str) -> list[str]:
    texts = _field(fields, name, list, "a list of strings")
    if not all(isinstance(text, str) for text in texts):
        raise _malformed(f'"{name}" must be a list of strings, not {json.dumps(texts)}.')
    return texts


def _seat(fields: Mapping[str, Any], name: str) -> int:
    seat = _field(fields, name, int, "a seat from 0 to 3")
    if seat not in SEATS:
        raise _malformed(f'"{name}" must be a seat from 0 to 3, not {seat}.')
    return seat


def _score(fields: Mapping[str, Any]) -> Score:
    match fields["score"]:
        case [int(first), int(second)] if first >= 0 and second >= 0:
            return (first, second)
    raise _malformed(f'"score" must be like [3, 6], not {json.dumps(fields["score"])}.')


def _move(entry: object) -> Move:
    match entry:
        case [int(seat), str(text)] if seat in SEATS:
            verb = text.strip().lower()
            return Move(seat, Action(Verb(verb)) if verb in FACE_DOWN else Action.parse(text))
    raise _malformed(f'A move in "history" is like [0, "pass"], not {json.dumps(entry)}.')


def _malformed(message: str) -> Malformed:
    return Malformed("malformed_position", message)
