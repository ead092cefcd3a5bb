"""Takes a forgotten player's name out of a game night. Their place and every score stay."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from euchre_server.nights.night import Night, PastGame
from euchre_server.nights.renaming import renamed_results
from euchre_server.nights.report import Report
from euchre_server.rooms.anonymity import new_names, renamed_room
from euchre_server.venue.anonymity import Names


def without_name(night: Night, player: str) -> Night:
    names = new_names(night.people, night.all_departed, player)
    # A name that they claimed may be on the scorecards of the night before, and is in its own id.
    listed: Names = {claim.member: names[by] for by, claim in night.claims.items() if by in names}
    departed = {player: m for player, m in night.departed.items() if m not in listed}
    names = {**names, **listed}
    # Past games and substitutions store only names, and no member numbers.
    by_old_name = {old: names[member] for member, old in names_used(night) if member in names}
    night = _renamed_records(renamed_results(night, names), names)
    return night._replace(
        lobby=renamed_room(night.lobby, names),
        departed=departed,
        tables=tuple(renamed_room(table, names) for table in night.tables),
        games=tuple(_renamed_game(night, game, names, by_old_name) for game in night.games),
        substituted={member: by_old_name.get(by, by) for member, by in night.substituted.items()},
        unsent=tuple(_renamed_report(report, names) for report in night.unsent),
    )


def _renamed_records(night: Night, names: Names) -> Night:
    """Renames the report. It drops their claim and their team's name, which may hold their own."""
    return night._replace(
        report=night.report and _renamed_report(night.report, names),
        claims={by: claim for by, claim in night.claims.items() if by not in names},
        team_names=tuple(
            name for name in night.team_names if names.keys().isdisjoint(name.members)
        ),
        set_aside=night.set_aside and _renamed_records(night.set_aside, names),
    )


def names_used(night: Night) -> Iterator[tuple[int | None, str]]:
    yield from ((number, member.name) for number, member in night.people.members.items())
    yield from ((account.member, account.name) for account in night.ledger.values())
    for game in night.games:
        yield from _seated_in(night, game)


def _seated_in(night: Night, game: PastGame) -> list[tuple[int | None, str]]:
    """Returns the member and the name in each seat."""
    members = game.members or night.seatings[game.round - 1][4 * game.table : 4 * game.table + 4]
    return list(zip(members, game.names, strict=True))


def _renamed_game(
    night: Night, game: PastGame, names: Names, by_old_name: Mapping[str, str]
) -> PastGame:
    seated = tuple(names.get(member, name) for member, name in _seated_in(night, game))
    sides = game.sides and tuple(tuple(by_old_name.get(n, n) for n in side) for side in game.sides)
    return replace(game, names=seated, sides=sides)


def _renamed_report(report: Report, names: Names) -> Report:
    finishers = (replace(each, name=names.get(each.member, each.name)) for each in report.finishers)
    return replace(report, finishers=tuple(finishers))
