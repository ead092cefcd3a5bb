"""Adds games to a player's totals."""

from collections.abc import Iterable
from dataclasses import replace

from euchre_server.profiles.saved import LatestGame, Meetings, Played, Totals
from euchre_server.venue.anonymity import former_player
from euchre_server.venue.reckoning import Figures

STRETCH = 10  # Games to one point of the trend.
STRETCHES = 20
# A profile keeps rows for the people and bots met most recently, and for those met most often.
MET_LAST, MET_MOST = 25, 50


def with_games(totals: Totals, games: Iterable[LatestGame]) -> Totals:
    for game in games:
        if game.played is not None:
            totals = _with_game(totals, game.played, game.ended, game.room)
    return replace(totals, meetings=_trimmed(totals.meetings))


def _with_game(totals: Totals, game: Played, ended: int, room: str | None) -> Totals:
    figures, kind = game.figures, game.kind or "unknown"
    has_people = any(other.player for other in game.others)
    streaks = {"won": max(totals.streak, 0) + 1, "lost": min(totals.streak, 0) - 1, "tied": 0}
    streak = streaks[game.result]
    return Totals(
        since=min(ended, totals.since or ended),
        kinds=totals.kinds | {kind: totals.kinds.get(kind, Figures()) + figures},
        with_people=totals.with_people + figures if has_people else totals.with_people,
        streak=streak,
        most_wins=max(totals.most_wins, streak),
        most_losses=max(totals.most_losses, -streak),
        meetings=_meetings_after(totals.meetings, game, room),
        trend=_trend_after(totals.trend, figures),
        skill=totals.skill.with_game(game.grade, ended) if game.grade else totals.skill,
    )


def _meetings_after(
    before: dict[str, Meetings], game: Played, room: str | None
) -> dict[str, Meetings]:
    rows, won = dict(before), game.figures.wins
    for other in game.others:
        key, is_bot = other.player or f"bot {other.name}", other.player is None
        row = rows.pop(key, None) or Meetings(other.name, is_bot)
        beside, against = other.is_partner, not other.is_partner
        if other.name != former_player():  # An erased room's game leaves the name from another.
            row = replace(row, name=other.name, room=room)
        rows[key] = replace(
            row,
            games_with=row.games_with + beside,
            wins_with=row.wins_with + beside * won,
            games_against=row.games_against + against,
            wins_against=row.wins_against + against * won,
        )
    return rows


def _trend_after(trend: tuple[Figures, ...], game: Figures) -> tuple[Figures, ...]:
    if trend and trend[-1].games < STRETCH:
        return (*trend[:-1], trend[-1] + game)
    return (*trend, game)[-STRETCHES:]


def _trimmed(rows: dict[str, Meetings]) -> dict[str, Meetings]:
    """Drops surplus rows.

    It keeps those met most often, so a big night spares a regular partner.
    """
    older = sorted(list(rows)[:-MET_LAST], key=lambda key: rows[key].games)
    dropped = set(older[:-MET_MOST])
    return {key: row for key, row in rows.items() if key not in dropped}
