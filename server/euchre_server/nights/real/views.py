"""The roster, the tables and the earlier games of a night with real cards, and its notices."""

from collections.abc import Iterator

from euchre_protocol.night import Entrant, NightGame, NightTable, ScoreEntry
from euchre_server.nights import events as n
from euchre_server.nights.night import Night
from euchre_server.nights.phoneless import is_phoneless
from euchre_server.nights.scorecards import Entry, Scorecard


def entrant(night: Night, place: int) -> Entrant:
    if (member := night.roster[place]) is not None:
        person, phoneless = night.people.members[member], is_phoneless(night, member)
        away = person.link is None and not phoneless
        return {"name": person.name, "member": member, "away": away, "phoneless": phoneless}
    if sitter := night.sitters.get(place):
        return {"name": sitter.name, "member": sitter.member, "away": False, "dropped": True}
    return {"name": "", "member": None, "away": False}


def tables(night: Night) -> list[NightTable]:
    return [
        {
            "places": list(places),
            "score": list(card.points),
            "deals": night.deals if card.entries else 0,
            "done": bool(card.entries),
            "revision": card.revision,
            "entries": [*map(_entry, card.entries)],
        }
        for card, places in zip(night.open_scorecards, night.draw.tables, strict=True)
    ]


def byes(night: Night) -> list[int]:
    seated = night.draw.seated
    held = (place for place, member in enumerate(night.roster) if member is not None)
    return [place for place in held if place not in seated] if seated else []


def past_games(night: Night) -> list[NightGame]:
    closed = night.scorecards[: len(night.scorecards) - len(night.open_scorecards)]
    return [_past_game(card) for card in closed]


def news(before: Night, event: n.RealEvent, after: Night) -> Iterator[str]:
    match event:
        case n.RosterRevised() if before.is_under_way:
            yield from _comings_and_goings(before, after)
        case n.PlaceClaimed(member):
            yield f"{before.people.members[member].name} has joined on a phone."
        case n.ScoreEntered(number, table, entry):
            for card in before.scorecards:
                if (card.round, card.table) == (number, table) and card.entries:
                    was, now = ("-".join(map(str, each.points)) for each in (card, entry))
                    change = "the loners" if was == now else f"{was} to {now}"
                    yield f"{entry.by.name} changed {change} at table {table + 1}, round {number}."


def _comings_and_goings(before: Night, after: Night) -> Iterator[str]:
    for was, now in zip(before.sitters.values(), after.sitters.values(), strict=True):
        if was.member != now.member:
            yield f"{now.name} takes {was.name}'s place."
    playing = {sitter.member for sitter in after.sitters.values()}
    for number, member in after.people.players.items():
        if number not in before.roster and number not in playing:
            yield f"{member.name} joins from the next round."
    for number, member in before.people.players.items():
        if number not in after.roster:
            yield f"{member.name} plays no more rounds."


def _entry(entry: Entry) -> ScoreEntry:
    return {"by": entry.by.name, "points": list(entry.points), "loners": list(entry.loners)}


def _past_game(card: Scorecard) -> NightGame:
    game: NightGame = {
        "round": card.round,
        "table": card.table,
        "names": [sitter.name for sitter in card.players],
        "sides": None,
        "score": list(card.points),
        "replay": "",
        "revision": card.revision,
    }
    if any(card.loners):
        game["loners"] = list(card.loners)
    return game
