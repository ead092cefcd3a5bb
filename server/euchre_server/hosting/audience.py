"""The viewers of one room on this node, and what each has been shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, cast

from euchre_protocol.codec import encode, encode_fields
from euchre_protocol.events import TableEvent
from euchre_protocol.replies import Dismissal, Dismissed
from euchre_protocol.view import Fields, PrivateView, diff
from euchre_server.hosting import venues
from euchre_server.hosting.journal import Change
from euchre_server.hosting.venues import Scene, Venue
from euchre_server.rooms.context import Policy
from euchre_server.rooms.events import Left
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.room import Room
from euchre_server.rooms.views import WATCHING, members_affected, private_view

_FAREWELLS: dict[Dismissal, str] = {
    "replaced": "This table is now open in another tab or window.",
    "moved": "You moved to another device.",
    "removed": "The host removed you from this room.",
    "left": "You have left this room.",
    "closed": "The host has closed this room to spectators.",
}


class Line(Protocol):
    """What hosting needs of a connection, besides sending on it."""

    def is_open(self) -> bool: ...

    def hang_up(self) -> None:
        """In such a way that the client connects again."""


@dataclass(eq=False, slots=True)
class Viewer:
    guest: Guest
    send: Callable[[bytes], None]  # Never waits: a slow reader must not hold up the table.
    line: Line
    room: str | None = None
    member: int = -1
    shown: PrivateView = field(default_factory=lambda: WATCHING)


@dataclass(slots=True)
class _Gallery:
    """Those who look at the same table. They share one view, and mostly one frame."""

    version: int
    shared: Fields
    viewers: list[Viewer] = field(default_factory=list)


class Audience:
    def __init__(self, code: str, policy: Policy) -> None:
        self.viewers: dict[Viewer, Scene] = {}
        self._code = code
        self._policy = policy
        self._galleries: dict[Scene, _Gallery] = {}
        self._shown = Change(0, Room())

    def version_for(self, viewer: Viewer) -> int:
        return self._galleries[self.viewers[viewer]].version

    def admit(self, viewer: Viewer, member: int) -> None:
        """Sends a snapshot of whichever table this member should be looking at."""
        self.release(viewer)
        version, venue = self._shown.version, self._shown.venue
        scene = venues.scene_of(venue, member)
        if scene not in self._galleries:
            [(_, shared)] = venues.views_of(venue, [scene], None, self._policy)
            self._galleries[scene] = _Gallery(version, shared)
        gallery = self._galleries[scene]
        gallery.viewers.append(viewer)
        self.viewers[viewer] = scene
        viewer.room, viewer.member = self._code, member
        viewer.shown = private_view(venues.room_at(venue, scene), member)
        view = {**gallery.shared, **viewer.shown}
        snapshot = {"room": self._code, "version": gallery.version, "member": member, "view": view}
        viewer.send(encode_fields({"type": "snapshot", **snapshot}))

    def release(self, viewer: Viewer) -> None:
        if viewer not in self.viewers:
            return
        scene = self.viewers.pop(viewer)
        self._galleries[scene].viewers.remove(viewer)
        if not self._galleries[scene].viewers:
            del self._galleries[scene]
        if viewer.room == self._code:
            viewer.room = None

    def dismiss_all(self, message: str) -> None:
        for viewer in list(self.viewers):
            self._dismiss(viewer, Dismissed(reason="closed", message=message))

    def show(self, change: Change) -> None:
        before, venue = self._shown.venue, change.venue
        self._shown = Change(change.version, venue)
        if venues.people_of(venue) is not venues.people_of(before):
            self._dismiss_the_displaced(change)
        afresh = change.told is None or venues.round_of(venue) != venues.round_of(before)
        movers = [*self.viewers] if afresh else self._at_the_wrong_table(venue)
        for viewer in movers:
            self.release(viewer)
        if self._galleries:
            for scene, fields in venues.views_of(venue, self._galleries, before, self._policy):
                events = [event for to, event in change.told or () if to is None or to == scene]
                self._patch(scene, fields, events, before, change)
        for viewer in movers:
            self.admit(viewer, viewer.member)

    def _at_the_wrong_table(self, venue: Venue) -> list[Viewer]:
        if not venues.round_of(venue):
            return []
        return [v for v, scene in self.viewers.items() if scene != venues.scene_of(venue, v.member)]

    def _patch(
        self, scene: Scene, fields: Fields, events: list[TableEvent], before: Venue, change: Change
    ) -> None:
        gallery, room = self._galleries[scene], venues.room_at(change.venue, scene)
        earlier, changes = venues.room_at(before, scene), diff(gallery.shared, fields)
        if not changes and not events and room is earlier:
            return  # A move at another table of the night.
        patch = {
            "type": "patch",
            "since": gallery.version,
            "version": change.version,
            "changes": changes,
            "events": events,
        }
        gallery.shared |= changes
        gallery.version = change.version
        common, affected = encode_fields(patch), members_affected(earlier, room)
        for viewer in gallery.viewers:
            frame = common
            if viewer.member in affected:
                shown, viewer.shown = viewer.shown, private_view(room, viewer.member)
                if own := diff(cast(Fields, shown), cast(Fields, viewer.shown)):
                    frame = encode_fields(patch | {"changes": changes | own})
            viewer.send(frame)

    def _dismiss_the_displaced(self, change: Change) -> None:
        left = {event.member: event.reason for event in change.events if isinstance(event, Left)}
        members = venues.people_of(change.venue).members
        for viewer in list(self.viewers):
            member = members.get(viewer.member)
            reason: Dismissal
            if member is None:
                reason = left.get(viewer.member, "left")
            elif member.player != viewer.guest.player:
                reason = "moved"
            elif member.link is not None and member.link != viewer.guest.link:
                reason = "replaced"
            else:
                continue
            if change.told is None:  # The cause is unknown: a failover may have lost their join.
                self.release(viewer)
                viewer.line.hang_up()
            else:
                self._dismiss(viewer, Dismissed(reason=reason, message=_FAREWELLS[reason]))

    def _dismiss(self, viewer: Viewer, farewell: Dismissed) -> None:
        self.release(viewer)
        viewer.send(encode(farewell))
