"""Works out which of a league's people each of a night's finishers is."""

import itertools
from collections.abc import Container, Iterable, Sequence
from functools import cached_property

from euchre_server.leagues import events as e
from euchre_server.leagues.league import Handle, League, Line, Person
from euchre_server.leagues.limits import handles_in
from euchre_server.nights.report import Finisher
from euchre_server.venue.anonymity import former_player
from euchre_server.venue.names import folded, numbered


class Recognition:
    """Matches one night's finishers to handles.

    A shared name never makes two of them one person.
    """

    def __init__(self, league: League, earlier: Iterable[Line]) -> None:
        """Takes the night's `earlier` lines, if this is a correction. They keep their handles."""
        self.changes = e.PeopleChanged({}, {})
        self._league = league
        # The night itself may take the first.
        self._numbers = itertools.count(league.next_number + 1)
        self._handles = {line.member: line.handle for line in earlier}  # By member.
        self._present = {league.handles[handle].person for handle in self._handles.values()}
        self._by_name = {person.folded_name: n for n, person in league.persons.items()}
        self._by_player: dict[str, int] = {}
        self._by_spelling: dict[str, list[int]] = {}
        self._with_phones = set[int]()
        for number, handle in league.handles.items():
            self._by_spelling.setdefault(handle.folded_name, []).append(number)
            if handle.player is not None:
                self._by_player.setdefault(handle.player, number)
                self._with_phones.add(handle.person)

    def lines(self, finishers: Sequence[Finisher]) -> list[Line]:
        for finisher in filter(self._is_someone_else, finishers):
            self._present.discard(self._league.handles[self._handles.pop(finisher.member)].person)
        # Match the surest first, so that a namesake cannot take someone who came with their phone.
        for finisher in sorted(finishers, key=self._doubt):
            if finisher.member not in self._handles:
                self._handles[finisher.member] = self._handle_for(finisher)
        return [_line(self._handles[finisher.member], finisher) for finisher in finishers]

    def _is_someone_else(self, finisher: Finisher) -> bool:
        """Says whether the host has corrected a listed name, or undone a phone's claim to it.

        An erasure stands, and so does a name that an organiser gave.
        """
        if finisher.player is not None or finisher.member not in self._handles:
            return False
        handle = self._league.handles[self._handles[finisher.member]]
        person = self._league.persons[handle.person]
        if person.is_forgotten or finisher.name.startswith(former_player()):
            return False
        is_renamed = handle.folded_name != folded(finisher.name) and not person.is_named
        return is_renamed or handle.player is not None

    def _doubt(self, finisher: Finisher) -> int:
        if finisher.player in self._by_player:
            return 0
        namesake = self._league.persons.get(self._by_name.get(folded(finisher.name), -1))
        return 1 if namesake and namesake.name == finisher.name else 2

    def _handle_for(self, finisher: Finisher) -> int:
        handles, name, player = self._league.handles, finisher.name, finisher.player
        if player is not None and player in self._by_player:
            number = self._by_player[player]
            self._present.add(handles[number].person)
            self._follow(handles[number].person, name)
            return number
        if name.startswith(former_player()):
            return self._anonymous_handle()
        spelt_so = self._by_spelling.get(folded(name), [])
        candidates = [self._by_name.get(folded(name)), *(handles[n].person for n in spelt_so)]
        person = next((p for p in candidates if p is not None and self._may_be(p, finisher)), None)
        if person is None:
            person = self._new_person(name)
        self._present.add(person)
        for number in spelt_so:
            if (handles[number].person, handles[number].player) == (person, player):
                return number
        number = next(self._numbers)
        self.changes.handles[number] = Handle(person, name, player)
        return number

    def _anonymous_handle(self) -> int:
        """Returns a handle for someone who was forgotten before the night reported them."""
        person, handle, name = next(self._numbers), next(self._numbers), former_name(self._by_name)
        self._name(person, name, is_forgotten=True)
        self.changes.handles[handle] = Handle(person, name)
        return handle

    def _may_be(self, person: int, finisher: Finisher) -> bool:
        """Says whether a namesake may be this finisher.

        A new phone gets the results of someone who has played here only by claiming their name.
        Only an organiser gives someone a second phone.
        """
        if person in self._present:
            return False
        if finisher.player is None:
            return True
        has_no_phone = person not in self._with_phones
        return has_no_phone and (finisher.has_claimed or person not in self._have_played)

    @cached_property
    def _have_played(self) -> set[int]:
        """Returns the league's persons, except those whom it knows only from a spreadsheet."""
        played = (night for night in self._league.nights.values() if night.source != "imported")
        return {self._league.handles[handle].person for handle in handles_in(*played)}

    def _follow(self, number: int, name: str) -> None:
        if not self._league.persons[number].is_named and folded(name) not in self._by_name:
            self._name(number, name)

    def _new_person(self, wanted: str) -> int:
        number = next(self._numbers)
        self._name(number, next(n for n in numbered(wanted) if folded(n) not in self._by_name))
        return number

    def _name(self, number: int, name: str, is_forgotten: bool = False) -> None:
        self.changes.persons[number] = Person(name, is_forgotten=is_forgotten)
        self._by_name[folded(name)] = number


def former_name(taken: Container[str]) -> str:
    """Returns a name for someone who has been forgotten. `taken` holds folded names."""
    names = (f"{former_player()} {count}" for count in itertools.count(1))
    return next(name for name in names if folded(name) not in taken)


def _line(handle: int, f: Finisher) -> Line:
    return Line(handle, f.member, f.rank, f.points + f.bye_points, f.conceded, f.bye_points)
