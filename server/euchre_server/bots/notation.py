"""A position as one line of JSON, the form that `euchre advise` and outside bots use."""

import json
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
)

from euchre_sentences import Sentence, verbatim
from euchre_server.bots.history import impossible, replay
from euchre_server.bots.position import Position
from euchre_server.bots.spelling import lookalike, typed_action, typed_card, typed_list, typed_name
from euchre_server.engine import Board, Card, Malformed, Move, Rules
from euchre_server.engine.rules import PRESETS
from euchre_server.engine.scoring import Score, ends_game, no_score
from euchre_server.engine.variants import VARIANTS

_Count = Annotated[int, Field(strict=True, ge=0, le=9999)]


def _at_the_table(seat: int, info: ValidationInfo) -> int:
    """Checks a seat against the rules, which are the validation's context."""
    if info.context and seat not in info.context.shape.seats:
        raise ValueError
    return seat


def _fits_the_game(score: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
    """Checks that there is a score for each side, and that it is negative only in Bid Euchre."""
    rules = info.context
    if rules and (len(score) != len(rules.shape.sides) or (min(score) < 0 and rules.game != "bid")):
        raise ValueError
    return score


_Seat = Annotated[
    int, Field(strict=True, description="a seat from 0 to {last}"), AfterValidator(_at_the_table)
]
_Points = Annotated[int, Field(strict=True, ge=-9999, le=9999)]
_Score = Annotated[tuple[_Points, ...], AfterValidator(_fits_the_game)]
_Hand = Annotated[
    list[str], BeforeValidator(lambda hand: typed_list(hand) if isinstance(hand, str) else hand)
]


class _Written(BaseModel):
    """Each description finishes a refusal: "score" must be like [3, 6]."""

    rules: dict[str, Any] | str = Field(default={}, description="an object or a preset's name")
    score: _Score = Field(default=(), description="like {score}")
    seat: _Seat
    dealer: _Seat
    upcard: str | None = Field(default=None, description="a card")
    hand: _Hand = Field(description="a list of cards")
    history: list[tuple[_Seat, str]] = Field(default=[], description="a list of moves")
    legal: list[str] | None = Field(default=None, description="a list of actions")
    deals_played: _Count = Field(default=0, description="a number of deals")


def format_position(position: Position) -> str:
    return json.dumps(position_fields(position))


def position_fields(position: Position) -> dict[str, Any]:
    board = position.board
    fields = {
        "rules": board.rules.changes(),
        "score": [*position.score],
        "seat": position.seat,
        "dealer": board.dealer,
        "upcard": board.upcard and str(board.upcard),
        "hand": [*map(str, position.hand)],
        "history": [[seat, str(action)] for seat, action in position.observation.history],
        "legal": [str(action) for action in position.legal],
    }
    if board.rules.deals is not None:
        fields["deals_played"] = position.deals_played
    return fields


def parse_position(line: str) -> Position:
    """Raises an EngineError for a line that is malformed, or that no deal could lead to."""
    rules, written = _read(line)
    opening = Board.opening(rules, written.dealer, _upcard(rules, written.upcard))
    hand = tuple(map(typed_card, written.hand))
    history = [Move(seat, typed_action(text)) for seat, text in written.history]
    seen = replay(opening, history, written.seat, hand)
    position = Position(seen, written.score or no_score(rules), written.deals_played)
    _check_in_play(rules, position.score, position.deals_played)
    if written.legal is not None and set(map(typed_action, written.legal)) != set(position.legal):
        legal = ", ".join(map(str, position.legal))
        raise impossible(f'"legal" disagrees with the rules, which allow: {legal}.')
    return position


def _check_in_play(rules: Rules, score: Score, deals_played: int) -> None:
    if rules.deals is not None:
        if ends_game(rules, score, deals_played):
            raise impossible(
                f'"deals_played" is {deals_played}, so a game of {rules.deals} is over.'
            )
        return
    # Where only one side scores in a deal, two cannot reach the target together.
    may_be_level = rules.win_by_two or rules.game == "bid" or len(score) > 2
    if ends_game(rules, score, 0) or (max(score) >= rules.target and not may_be_level):
        raise impossible(f'"score" is {list(score)}, so a game to {rules.target} is over.')


def _upcard(rules: Rules, text: str | None) -> Card | None:
    has_kitty = len(rules.pack) > rules.players * rules.tricks
    if text is None and has_kitty:
        raise _malformed('The position has no "upcard".')
    if text is not None and not has_kitty:
        name = Sentence("game-name", game=rules.game, players=rules.players)
        raise impossible(f'{name} deals every card, so "upcard" must be null.')
    return None if text is None else typed_card(text)


def _read(line: str) -> tuple[Rules, _Written]:
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        if "\0" in line:
            raise _malformed("This is not UTF-8 text. Save it as UTF-8.") from None
        raise _malformed(
            f"A position is one line of JSON, and this breaks at column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise _malformed("This JSON is too deep or too long to be a position.") from None
    if not isinstance(fields, dict):
        raise _malformed("A position is a JSON object.")
    # Other keys are ignored, so "Score" would otherwise be taken for no score at all.
    given = {key.strip().lower(): value for key, value in fields.items() if value is not None}
    rules = _rules(given.get("rules"))
    _check_strangers(given)
    try:
        return rules, _Written.model_validate(given, context=rules)
    except ValidationError as error:
        raise _malformed(_complaint(rules, given, *error.errors()[0]["loc"])) from None


def _rules(written: object) -> Rules:
    if not isinstance(written, str):
        return Rules.parse(written if isinstance(written, dict) else {})
    if typed_name(written) not in PRESETS:
        raise _malformed(f"There is no preset {_brief(written)}. Use one of {', '.join(PRESETS)}.")
    return PRESETS[typed_name(written)]


def _check_strangers(given: dict[str, Any]) -> None:
    """An unknown key is allowed, unless ignoring it would answer a different question."""
    missing = [name for name in _Written.model_fields if name not in given]
    options = given.get("rules")
    for key, value in given.items():
        if key in _Written.model_fields:
            continue
        if meant := lookalike(key, missing):
            raise _malformed(f'The position has {_brief(key)} and no "{meant}". Is it misspelt?')
        name = typed_name(key)
        if _could_set(name, value) and not (isinstance(options, dict) and name in options):
            example = _brief({name: value})
            raise _malformed(f'{_brief(key)} is a rule, so write it as "rules": {example}.')


def _could_set(option: str, value: object) -> bool:
    """Whether this could be a rule's value. A caller's own "game": 17 is not meant as one."""
    return any(
        value == choice if isinstance(choice, str) else type(value) is type(choice)
        for (game, players), variant in VARIANTS.items()
        for choice in {"game": (game,), "players": (players,), **variant.choices}.get(option, ())
    )


def _complaint(
    rules: Rules, given: dict[str, Any], name: Any, index: Any = None, *_: object
) -> str:
    if name not in given:
        return f'The position has no "{name}".'
    if name == "history" and index is not None:
        return f'A move in "history" is like [0, "pass"], not {_brief(given[name][index])}.'
    wanted = str(_Written.model_fields[name].description).format(
        last=rules.players - 1, score=[3, 6, 2][: len(rules.shape.sides)]
    )
    return f'"{name}" must be {wanted}, not {_brief(given[name])}.'


def _brief(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def _malformed(message: str) -> Malformed:
    return Malformed("malformed_position", verbatim(message))
