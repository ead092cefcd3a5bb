"""Replays a stored log, to learn who has been in a room and which games they played there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from euchre_server.challenges.attempt import Attempt
from euchre_server.formats.reading import Damaged, suspecting_damage
from euchre_server.formats.records import AnyRecord
from euchre_server.nights.anonymity import names_used
from euchre_server.nights.night import Night
from euchre_server.nights.phoneless import is_stand_in
from euchre_server.rooms.reckoning import players_by_member
from euchre_server.rooms.room import Room
from euchre_server.venue.protocol import StateMachine
from euchre_server.venue.transcript import Result


@dataclass
class History:
    # Each member with their player. A member whose seat moved to another browser has two.
    players: set[tuple[int, str]] = field(default_factory=set)
    members: dict[str, int] = field(default_factory=dict)  # By each name that they have had.
    replays: dict[str, dict[str, int]] = field(default_factory=dict)  # `members`, as each ended.

    @suspecting_damage()
    def add(self, state: Any) -> None:
        """Takes the room's next state."""
        state = state.room if isinstance(state, Attempt) else state
        if not isinstance(state, Room | Night):
            return
        people = state.people
        replays = [each.replay for each in state.undelivered if isinstance(each, Result)]
        if isinstance(state, Night):
            departed, names = state.all_departed, [*names_used(state)]
            replays += (game.replay for game in state.games)
        else:
            departed = dict(state.departed)
            names = [(number, member.name) for number, member in people.members.items()]
            if state.match and state.status == "finished":
                names += ((s.member, s.name) for row in state.sheet for s in row.deal.players)
                replays.append(state.match.replay)
        self.players.update(
            (member, player)
            for member, player in players_by_member(people, departed).items()
            if member not in people.screens and not is_stand_in(player)
        )
        self.members.update((name, member) for member, name in names if member is not None)
        self.replays.update((new, {**self.members}) for new in {*replays} - self.replays.keys())


def states_after(
    log: Sequence[AnyRecord], machines: Mapping[str, StateMachine[Any]]
) -> Iterator[Any]:
    """Yields the state after each record of a whole log."""
    if not log:
        raise Damaged
    state = None
    with suspecting_damage():
        for record in log:
            machine = machines[record["kind"]]
            if state is None and record["version"] > 1:
                state = machine.restore(record["checkpoint"]["state"])
            else:
                state = machine.evolve(state or machine.blank, record["events"], record["at"]).state
            yield state
