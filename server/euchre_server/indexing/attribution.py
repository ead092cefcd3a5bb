"""Works out which players an older release's replays name. Those replays list only members."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from euchre_server.profiles.marks import counted_mark
from euchre_server.venue.anonymity import former_player
from euchre_server.venue.transcript import Transcript


class Cast(NamedTuple):
    """Holds the people who were dealt into one game."""

    ended: int
    names: frozenset[tuple[int, str]]  # Each member, with each name that they had.

    @classmethod
    def of(cls, transcript: Transcript, ended: int) -> "Cast":
        sitters = (sitter for deal in transcript.deals for sitter in deal.players)
        named = (each for each in sitters if not each.name.startswith(former_player()))
        return cls(ended, frozenset((s.member, s.name) for s in named if s.member is not None))

    @property
    def members(self) -> set[int]:
        return {member for member, _ in self.names}


class Attribution:
    """Gathers clues. A member keeps one number in a room, so a clue serves all the room's games."""

    def __init__(self) -> None:
        self.casts: dict[str, Cast] = {}  # By replay.
        self.rooms: dict[str, str] = {}  # By replay.
        self.marks = set[str]()  # Of the games that a profile has only as totals.
        self.with_totals: list[str] = []  # The players who have such games.
        self._players = defaultdict[str, set[tuple[int, str]]](set)  # By room: member and player.
        self._called = defaultdict[str, set[str]](set)  # By name: the players who have had it.

    def note_member(self, room: str, member: int, player: str) -> None:
        self._players[room].add((member, player))

    def note_name(self, name: str, player: str) -> None:
        self._called[name].add(player)

    def note_sitter(self, replay: str, member: int, player: str) -> None:
        self.note_member(self.rooms.get(replay, replay), member, player)
        for number, name in self.casts[replay].names:
            if number == member:
                self.note_name(name, player)

    def follow_marks(self, replay: str) -> None:
        """Finds the players whose totals include this game. A mark does not say who they were."""
        cast, known = self.casts[replay], self.players_in(replay)
        unknown = cast.members.difference(*known.values())
        for member, name in cast.names:
            if member in unknown:
                for player in self._marked(replay, self._called[name] - known.keys()):
                    self.note_sitter(replay, member, player)
        known = self.players_in(replay)
        if len(unknown := cast.members.difference(*known.values())) == 1:
            for player in self._marked(replay, self.with_totals):
                if player not in known:
                    self.note_sitter(replay, min(unknown), player)

    def players_in(self, replay: str) -> dict[str, list[int]]:
        """Maps each player who is known to be in a replay to their members there."""
        dealt_in, players = self.casts[replay].members, defaultdict[str, list[int]](list)
        for member, player in sorted(self._players[self.rooms.get(replay, replay)]):
            if member in dealt_in:
                players[player].append(member)
        return players

    def _marked(self, replay: str, players: Iterable[str]) -> Iterator[str]:
        return (player for player in players if counted_mark(player, replay) in self.marks)
