"""Who is connected to a room.

A room's log names its members. Spectators beyond the first hundred are its *crowd*: each has a
number, but the log only counts them, and their own node knows who they are.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol


@dataclass(frozen=True, slots=True)
class Link:
    """Identifies a connection. It names its node, so that others can tell when it has died."""

    node: str
    connection: int
    tab: str | None = None  # Stays the same when one client reconnects.


class Guest(NamedTuple):
    """A guest is someone on a connection, whether or not they are in a room."""

    player: str
    name: str  # May be empty.
    link: Link
    screen_of: str | None = None  # For a screen: the player whose browser shows it.
    device: str | None = None  # The hash of their token, if a link gave it to them.
    is_resuming: bool = False  # The client is reconnecting by itself, not at the person's request.
    device_label: str = ""  # Such as "Safari (iPhone)".
    is_program: bool = False
    # For someone with the passphrase of a shared server: when its present address was made.
    address_made: int = 0

    @property
    def owner(self) -> str:
        """Returns the player whose token this connection gave."""
        return self.screen_of or self.player


class Members(Protocol):
    """Says who belongs to a log: a room's people, or a league's organisers."""

    @property
    def members(self) -> Mapping[int, object]: ...

    @property
    def next_member(self) -> int: ...

    def find(self, player: str) -> int | None: ...


class RoomMember(Protocol):
    @property
    def player(self) -> str: ...

    @property
    def link(self) -> Link | None:
        """Returns their connection, or None while they are away."""


class RoomPeople(Members, Protocol):
    """Lists what hosting needs to know about a room's people."""

    @property
    def members(self) -> Mapping[int, RoomMember]: ...

    @property
    def member_names(self) -> list[str]: ...

    @property
    def crowd_from(self) -> int:
        """Returns the lowest number in the crowd. Anyone with a lower one has been sent away."""

    @property
    def links(self) -> Mapping[str, int]:
        """Returns how many connections each node has, including the crowd's."""

    @property
    def nodes(self) -> Set[str]: ...


class Presence(NamedTuple):
    """Lists who is really connected to one node. Guests are keyed by their member numbers."""

    node: str
    members: Mapping[int, Guest]  # With anyone in the crowd who must now become a member.
    crowd: Mapping[int, Guest]  # Earliest first.
    dead_nodes: Set[str]
