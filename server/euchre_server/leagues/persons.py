"""Lets an organiser rename, merge, split and forget the people in a league."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Mapping, Set
from dataclasses import replace

from euchre_protocol.league_commands import SplitPerson
from euchre_sentences import Sentence
from euchre_server.leagues import events as e
from euchre_server.leagues.league import Handle, League, PastNight, Person
from euchre_server.leagues.limits import handles_in
from euchre_server.leagues.recognition import former_name
from euchre_server.venue.names import require_name
from euchre_server.venue.refusal import Refusal


def rename(league: League, person: int, name: str) -> list[e.Event]:
    """Renames a person. Their handles keep the old name, so a host who uses it is understood."""
    _require(league, person)
    _check_free(league, name, person)
    return [e.PeopleChanged({person: Person(name, is_named=True)}, {})]


def merge(league: League, person: int, name: str) -> list[e.Event]:
    _require(league, person)
    into = league.person_called(name)
    if into is None:
        raise Refusal("no_such_person", Sentence("refusal-league-nobody-called", name=name))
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
    """Moves some scores to a new person. A handle that loses all of its scores moves with them."""
    _require(league, command.person)
    _check_free(league, command.name)
    own = league.handles_of(command.person)
    played = _nights_under(league, own)
    taken = {
        handle: nights if command.nights is None else nights.intersection(command.nights)
        for handle, nights in played.items()
        if command.handle in (None, handle)
    }
    taken = {handle: nights for handle, nights in taken.items() if nights}
    if not taken or all(taken.get(handle, set()) == nights for handle, nights in played.items()):
        raise Refusal("cannot_split", Sentence("refusal-league-split"))
    numbers = itertools.count(league.next_number)
    person = next(numbers)
    changes = e.PeopleChanged({person: Person(command.name, is_named=True)}, {})
    moves = defaultdict[int, dict[str, str]](dict)  # By night: each old handle's replacement.
    for handle, nights in taken.items():
        if nights == played[handle]:
            changes.handles[handle] = replace(own[handle], person=person)
            continue
        copy = next(numbers)
        changes.handles[copy] = Handle(person, command.name)
        for n in nights:
            moves[n][str(handle)] = str(copy)
    return [changes, *(e.NightSet(n, _handed_over(league.nights[n], moves[n])) for n in moves)]


def forget(league: League, person: int) -> list[e.Event]:
    """Erases a person's name. Their scores stay, since others' ranks and wins depend on them."""
    _require(league, person)
    name = former_name({each.folded_name for each in league.persons.values()})
    handles = dict.fromkeys(league.handles_of(person), Handle(person, name))
    return [e.PeopleChanged({person: Person(name, is_forgotten=True)}, {**handles})]


def unlearn(league: League, nights: Set[int]) -> list[e.Event]:
    """Erases the names that these nights gave. Whoever has other nights keeps a name from those."""
    theirs = handles_in(*(league.nights[n] for n in nights))
    others = handles_in(*(night for n, night in league.nights.items() if n not in nights))
    taken = {each.folded_name for each in league.persons.values()}
    changes = e.PeopleChanged({}, {})
    for number in sorted({league.handles[handle].person for handle in theirs}):
        person, handles = league.persons[number], league.handles_of(number)
        if person.is_forgotten:
            continue
        spellings = {h.folded_name: h.name for n, h in handles.items() if n in others}
        free = [name for key, name in spellings.items() if key not in taken]
        if not spellings:
            person = Person(former_name(taken), is_forgotten=True)
        elif free and not person.is_named and person.folded_name not in spellings:
            person = Person(free[0])
        taken.add(person.folded_name)
        if person != league.persons[number]:
            changes.persons[number] = person
        for n, handle in handles.items():
            left = Handle(number, person.name, handle.player if spellings else None)
            if n not in others and left != handle:
                changes.handles[n] = left
    return [changes] if changes.persons or changes.handles else []


def keep_only_those_in(league: League, nights: Collection[PastNight]) -> e.Event:
    staying = {league.handles[handle].person for handle in handles_in(*nights)}
    gone = (n for n, handle in league.handles.items() if handle.person not in staying)
    return e.PeopleChanged(dict.fromkeys(league.persons.keys() - staying), dict.fromkeys(gone))


def _nights_under(league: League, handles: Collection[int]) -> dict[int, set[int]]:
    """Returns each handle's nights, from one pass over the league."""
    played, words = {handle: set[int]() for handle in handles}, set(map(str, handles))
    for number, night in league.nights.items():
        for word in words.intersection(night.sheet.handles.split()):
            played[int(word)].add(number)
    return played


def _handed_over(night: PastNight, moves: Mapping[str, str]) -> PastNight:
    words = night.sheet.handles.split()
    return replace(
        night, sheet=replace(night.sheet, handles=" ".join(map(moves.get, words, words)))
    )


def _require(league: League, person: int) -> None:
    if person not in league.persons:
        raise Refusal("no_such_person", Sentence("refusal-league-person-gone"))


def _check_free(league: League, name: str, person: int | None = None) -> None:
    require_name(name)
    if (holder := league.person_called(name)) is not None and holder != person:
        raise Refusal(
            "name_taken", Sentence("refusal-league-name-taken", name=league.persons[holder].name)
        )
