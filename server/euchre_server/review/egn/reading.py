"""bytes -> Replay. Every deal is replayed by the engine, so a replay that is read is legal."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from euchre_protocol.review import MAX_FILE_BYTES
from euchre_server.engine import Rules
from euchre_server.engine.seats import SEATS
from euchre_server.review.egn.comments import one_line
from euchre_server.review.egn.deals import DealReader
from euchre_server.review.egn.document import Document, deal_text_of, document_of, parse_json
from euchre_server.review.egn.errors import EgnError, located, malformed, unsupported
from euchre_server.review.egn.match import Match, match_of
from euchre_server.review.egn.ruleset import rules_of
from euchre_server.review.replay import Replay


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise EgnError("too_large", "This file is over 1 MB, which is more than a game needs.")


def read_egn(data: bytes, game: int | None = None) -> Replay:
    """Of a match, the game with this number; or without one, only the list of its games."""
    check_size(len(data))
    fields = parse_json(data)
    if match := match_of(fields):
        if game is None:
            return _contents(match)
        document = match.game(game)
        with located(f"Game {game + 1}"):
            return _replay(document)
    if game:
        raise EgnError("no_game", "This file holds one game, and not a match.")
    return _replay(document_of(fields))


def _contents(match: Match) -> Replay:
    games = []
    for number, given in enumerate(match.names(), start=1):
        north, east, south, west = _seat_names(given)
        players = f": {north} and {south} against {east} and {west}" if given else ""
        games.append(f"Game {number}{players}"[:120])
    if not games:
        raise malformed("This match has no games.")
    title = one_line(match.metadata.title, 128)
    notes = ("This file is a match. Open one of its games.",)
    return Replay(Rules(), _seat_names([]), (0, 0), (), title, notes=notes, games=tuple(games))


def _replay(document: Document) -> Replay:
    about = document.metadata
    rules = rules_of(about.ruleset)
    if len(about.players) > 4:
        raise unsupported(f"This game has {len(about.players)} players. Only four are supported.")
    reader = DealReader(rules, _seat_names(about.players), about.initial_score)
    texts = [deal_text_of(fields, number) for number, fields in enumerate(document.deals, start=1)]
    for text, following in zip(texts, [*texts[1:], None], strict=False):
        reader.read(text, following)
    if about.final_score and tuple(about.final_score) != reader.score:
        claimed, (ours, theirs) = " to ".join(map(str, about.final_score)), reader.score
        reader.note_first(f"The file says {claimed}, but its deals come to {ours} to {theirs}.")
    return Replay(
        rules,
        reader.names,
        about.initial_score,
        tuple(reader.deals),
        one_line(about.title, 128),
        one_line(about.description, 1024),
        _time_of(about.date),
        tuple(reader.notes),
    )


def _seat_names(given: Sequence[str]) -> tuple[str, ...]:
    names = [one_line(name, 64) for name in (*given[:4], "", "", "", "")]
    return tuple(names[seat] or f"Seat {seat}" for seat in SEATS)


def _time_of(date: str) -> int | None:
    with suppress(ValueError):
        moment = datetime.fromisoformat(date)
        if moment.year in range(1900, 3000):
            return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
    return None
