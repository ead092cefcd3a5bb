"""Putting right who is who, and forgetting someone."""

import itertools
from collections.abc import Collection
from dataclasses import replace

from euchre_protocol.league import SplitPerson
from euchre_server.leagues import events as e
from euchre_server.leagues.league import Handle, League, PastNight, Person, Sheet
from euchre_server.leagues.limits import handles_in
from euchre_server.venue.refusal import Refusal


def rename(league: League, person: int, name: str) -> list[e.Event]:
    """The old name stays on their handles, so a host who still uses it is understood."""
    _require(league, person)
    _check_free(league, name, person)
    return [e.PeopleChanged({person: Person(name, is_named=True)}, {})]


def merge(league: League, person: int, name: str) -> list[e.Event]:
    _require(league, person)
    into = league.person_called(name)
    if into is None:
        raise Refusal("no_such_person", f"Nobody in this league is called {name}.")
    if into == person:
        return []
    kept = replace(league.persons[into], is_named=True)
    handles = league.handles_of(person).items()
    return [
        e.PeopleChanged(
            {person: None, into: kept}, {n: replace(h, person=into) for n, h in handles}
        )
    ]


def split(league: League, command: SplitPerson) -> list[e.Event]:
    """A handle that loses all its scores goes too, so that its future ones follow."""
    _require(league, command.person)
    _check_free(league, command.name)
    own = league.handles_of(command.person)
    played = {n: _nights_under(league, n) for n in own}
    taken = {
        handle: nights if command.nights is None else nights.intersection(command.nights)
        for handle, nights in played.items()
        if command.handle in (None, handle)
    }
    taken = {handle: nights for handle, nights in taken.items() if nights}
    if not taken or all(taken.get(handle, set()) == nights for handle, nights in played.items()):
        raise Refusal("cannot_split", "Choose some of their nights, but not all of them.")
    numbers = itertools.count(league.next_number)
    person = next(numbers)
    changes = e.PeopleChanged({person: Person(command.name, is_named=True)}, {})
    rewritten: dict[int, PastNight] = {}
    for handle, nights in taken.items():
        if nights == played[handle]:
            changes.handles[handle] = replace(own[handle], person=person)
            continue
        copy = next(numbers)
        changes.handles[copy] = Handle(person, command.name)
        for n in nights:
            rewritten[n] = _handed_over(rewritten.get(n, league.nights[n]), handle, copy)
    return [changes, *(e.NightSet(n, night) for n, night in rewritten.items())]


def forget(league: League, player: str) -> list[e.Event]:
    """Their scores stay, under no name, since everyone else's ranks and wins depend on them."""
    person = league.person_of(player)
    if person is None:
        return []
    names = (f"Former player {count}" for count in itertools.count(1))
    name = next(name for name in names if league.person_called(name) is None)
    handles = dict.fromkeys(league.handles_of(person), Handle(person, name))
    return [e.PeopleChanged({person: Person(name, is_forgotten=True)}, {**handles})]


def keep_only_those_in(league: League, nights: Collection[PastNight]) -> e.Event:
    staying = {league.handles[handle].person for handle in handles_in(*nights)}
    gone = (n for n, handle in league.handles.items() if handle.person not in staying)
    return e.PeopleChanged(dict.fromkeys(league.persons.keys() - staying), dict.fromkeys(gone))


def _nights_under(league: League, handle: int) -> set[int]:
    word = f" {handle} "
    return {n for n, night in league.nights.items() if word in f" {night.sheet.handles} "}


def _handed_over(night: PastNight, handle: int, to: int) -> PastNight:
    lines = [line._replace(handle=to) if line.handle == handle else line for line in night.sheet]
    return replace(night, sheet=Sheet.of(lines))


def _require(league: League, person: int) -> None:
    if person not in league.persons:
        raise Refusal("no_such_person", "That person is no longer in this league.")


def _check_free(league: League, name: str, person: int | None = None) -> None:
    if not name:
        raise Refusal("blank", "Type a name first.")
    if (holder := league.person_called(name)) not in (None, person):
        assert holder is not None
        raise Refusal("name_taken", f"This league already has {league.persons[holder].name}.")
