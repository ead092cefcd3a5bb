"""Whose game it was. Whatever names a winner or counts a game asks here, and never the seats."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from euchre_server.engine.seats import team_of
from euchre_server.venue.transcript import Sitter

TALLY_ROWS = 64


class Credit(NamedTuple):
    member: int | None  # None for a bot.
    name: str
    side: int


@dataclass(frozen=True, slots=True)
class Tally:
    """One person's evening. It stays when they leave."""

    name: str
    games: int
    wins: int


def lineup(deals: Sequence[Sequence[Sitter]]) -> list[Credit]:
    """Those who were dealt into at least half the deals, each on the side they played most.

    If they played as often on each side, it is the side that they played last.
    """
    sides: dict[int | str, list[int]] = defaultdict(list)
    latest: dict[int | str, tuple[int, Sitter]] = {}
    for players in deals:
        for seat, sitter in enumerate(players):
            who = sitter.name if sitter.member is None else sitter.member
            sides[who].append(team_of(seat))
            latest[who] = (seat, sitter)
    return [
        Credit(sitter.member, sitter.name, max(reversed(sides[who]), key=sides[who].count))
        for who, (_, sitter) in sorted(latest.items(), key=lambda entry: entry[1][0])
        if 2 * len(sides[who]) >= len(deals)
    ]


def tallied(
    tally: Mapping[int, Tally], credits: Iterable[Credit], winner: int | None
) -> dict[int, Tally]:
    """When there are too many rows, those who played longest ago go."""
    rows = dict(tally)
    for member, name, side in credits:
        if member is not None:
            before = rows.pop(member, Tally(name, 0, 0))
            rows[member] = Tally(name, before.games + 1, before.wins + (side == winner))
    return dict(list(rows.items())[-TALLY_ROWS:])
