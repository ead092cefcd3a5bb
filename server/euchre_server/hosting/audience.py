"""The viewers of one room on this node, and what each has been shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from euchre_protocol.codec import encode, encode_fields
from euchre_protocol.replies import Dismissal, Dismissed
from euchre_protocol.view import Fields, PrivateView, diff
from euchre_server.hosting.journal import Change
from euchre_server.rooms.events import Left
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.room import Room
from euchre_server.rooms.views import WATCHING, private_view, shared_view

_FAREWELLS: dict[Dismissal, str] = {
    "replaced": "This table is now open in another tab or window.",
    "moved": "You moved to another device.",
    "removed": "The host removed you from this room.",
    "left": "You have left this room.",
    "closed": "The host has closed this room to spectators.",
}


@dataclass(eq=False, slots=True)
class Viewer:
    guest: Guest
    send: Callable[[bytes], None]  # Never waits: a slow reader must not hold up the table.
    room: str | None = None
    member: int = -1
    shown: PrivateView | None = None


class Audience:
    def __init__(self, code: str) -> None:
        self.viewers: set[Viewer] = set()
        self._code = code
        self._version = 0
        self._room: Room | None = None
        self._shared: Fields = {}

    def admit(self, viewer: Viewer, member: int, version: int, room: Room) -> None:
        if not self.viewers:
            self._version, self._room, self._shared = version, room, shared_view(room)
        self.viewers.add(viewer)
        viewer.room, viewer.member = self._code, member
        self._send_snapshot(viewer, room)

    def release(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        if viewer.room == self._code:
            viewer.room = None

    def dismiss_all(self, message: str) -> None:
        for viewer in list(self.viewers):
            self._dismiss(viewer, Dismissed(reason="closed", message=message))

    def show(self, change: Change) -> None:
        room, before = change.room, self._room
        if before is None or not self.viewers:
            return
        if room.people is not before.people:
            self._dismiss_the_displaced(change)
        changes = diff(self._shared, shared_view(room, since=before))
        self._shared |= changes
        since, self._version, self._room = self._version, change.version, room
        if change.told is None:
            for viewer in self.viewers:
                self._send_snapshot(viewer, room)
            return
        patch = {
            "type": "patch",
            "since": since,
            "version": change.version,
            "changes": changes,
            "events": change.told,
        }
        common = encode_fields(patch)
        for viewer in self.viewers:
            private = private_view(room, viewer.member)
            if private == viewer.shown:
                viewer.send(common)
            else:
                own = diff(cast(Fields, viewer.shown or WATCHING), cast(Fields, private))
                viewer.shown = private
                viewer.send(encode_fields(patch | {"changes": changes | own}))

    def _send_snapshot(self, viewer: Viewer, room: Room) -> None:
        viewer.shown = private_view(room, viewer.member)
        snapshot = {
            "type": "snapshot",
            "room": self._code,
            "version": self._version,
            "member": viewer.member,
            "view": {**self._shared, **viewer.shown},
        }
        viewer.send(encode_fields(snapshot))

    def _dismiss_the_displaced(self, change: Change) -> None:
        left = {event.member: event.reason for event in change.events if isinstance(event, Left)}
        for viewer in list(self.viewers):
            member = change.room.people.members.get(viewer.member)
            reason: Dismissal
            if member is None:
                reason = left.get(viewer.member, "left")
            elif member.player != viewer.guest.player:
                reason = "moved"
            elif member.link is not None and member.link != viewer.guest.link:
                reason = "replaced"
            else:
                continue
            self._dismiss(viewer, Dismissed(reason=reason, message=_FAREWELLS[reason]))

    def _dismiss(self, viewer: Viewer, farewell: Dismissed) -> None:
        self.release(viewer)
        viewer.send(encode(farewell))
