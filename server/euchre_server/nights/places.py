"""Questions about a night's places: which go together, which wait, and which a bot is playing."""

from collections.abc import Iterable

from euchre_protocol.night import MAX_PLAYERS
from euchre_sentences import Sentence
from euchre_server.nights.night import Members, Night
from euchre_server.rooms.people import rearranged
from euchre_server.venue.refusal import Refusal

Unit = tuple[int, ...]  # The places that play or sit out together: one, or a fixed pair's two.


def units(night: Night) -> list[Unit]:
    if night.has_pairs:
        return [(place, place + 1) for place in range(0, len(night.roster), 2)]
    return [(place,) for place in range(len(night.roster))]


def people_in(night: Night, unit: Unit) -> list[int]:
    return [member for place in unit if (member := night.roster[place]) is not None]


def waiting(night: Night) -> list[Unit]:
    """Returns the units that have no table in this round."""
    seated = set(night.draw.seated)
    if len(seated) in (0, len(night.roster)):
        return []
    return [unit for unit in units(night) if unit[0] not in seated and people_in(night, unit)]


def too_late(night: Night) -> list[Unit]:
    """Returns the units that have a place at a finished table, but were never dealt in there."""
    missed = {
        place
        for table, places in zip(night.tables, night.draw.tables, strict=True)
        if table.match and table.status == "finished"
        for place, sitter in zip(places, table.match.players, strict=True)
        if night.roster[place] is None or night.roster[place] != sitter.member
    }
    return [unit for unit in units(night) if missed.issuperset(unit) and people_in(night, unit)]


def bots_in_play(night: Night) -> list[int]:
    """Returns the places that bots hold at tables that have not finished."""
    tables = zip(night.tables, night.draw.tables, strict=True)
    in_play = (place for table, places in tables if table.status != "finished" for place in places)
    return [place for place in in_play if night.roster[place] is None]


def is_absent(night: Night, unit: Unit) -> bool:
    """Says whether bots are covering for all of the unit's people."""
    return all(night.people.members[member].covered for member in people_in(night, unit))


def absent_relieved(night: Night, table: int) -> Members:
    """Exchanges those at this table for whom bots are covering with people who are waiting."""
    places, members = night.draw.tables[table], night.people.members
    seated = (unit for unit in units(night) if unit[0] in places and people_in(night, unit))
    if night.bracket or not (away := [unit for unit in seated if is_absent(night, unit)]):
        return night.roster
    here = (u for u in waiting(night) if any(members[m].link for m in people_in(night, u)))
    changes: dict[int, int | None] = {}
    for unit, relief in zip(away, here, strict=False):
        for one, other in zip(unit, relief, strict=True):
            changes |= {one: night.roster[other], other: night.roster[one]}
    return rearranged(night.roster, changes)


def first_of(free: Iterable[int]) -> int:
    """Returns the first of these free places, and refuses if there is none."""
    for place in free:
        return place
    raise Refusal("no_place", Sentence("refusal-roster-all-in-use", most=MAX_PLAYERS))


def moved(roster: Members, sources: Unit, targets: Unit) -> Members:
    changes = dict.fromkeys(sources) | {t: roster[s] for s, t in zip(sources, targets, strict=True)}
    return rearranged(roster, changes)


def closed_up(roster: Members, has_pairs: bool) -> Members:
    """Drops the free places. Anyone left without a partner goes last, so that no pair splits."""
    people = [member for member in roster if member is not None]
    if has_pairs:
        pairs = zip(roster[::2], roster[1::2], strict=False)
        paired = {member for pair in pairs if None not in pair for member in pair}
        people.sort(key=lambda member: member not in paired)
    return tuple(people)
