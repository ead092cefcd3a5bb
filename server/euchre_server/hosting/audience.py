"""The viewers of one room on this node, and what each has been shown."""

from collections.abc import Mapping
from typing import Any

from euchre_protocol.codec import encode, encode_fields, patch_opening
from euchre_protocol.edits import EDITED, edit_between
from euchre_protocol.replies import Dismissal, Dismissed
from euchre_protocol.view import UNUSED, WATCHING, Fields, diff
from euchre_sentences import Sentence
from euchre_server.hosting.viewer import Viewer
from euchre_server.hosting.viewer_group import NO_CHANGES, CommonChanges, ViewerGroup
from euchre_server.venue.context import Policy
from euchre_server.venue.presence import RoomPeople
from euchre_server.venue.protocol import RoomState, Scene, SceneView, Transition, Venue

_FAREWELLS: dict[Dismissal, Sentence] = {
    "replaced": Sentence("dismissed-replaced"),
    "removed": Sentence("dismissed-removed"),
    "left": Sentence("dismissed-left"),
    "closed": Sentence("dismissed-closed"),
}


class Audience:
    def __init__(self, code: str, policy: Policy, venue: Venue[Any]) -> None:
        self.viewers: dict[Viewer, Scene] = {}
        self.members: dict[int, Viewer] = {}  # The viewers whom the log names.
        self.crowd: dict[str, Viewer] = {}  # The others, by player.
        self.patches_sent = 0
        self._code, self._policy = code, policy
        self._groups: dict[Scene, ViewerGroup] = {}
        self._common: Fields = {}  # Kept up to date while there is any viewer.
        self._version, self._venue = 0, venue
        self._state: RoomState = venue.blank

    def version_for(self, viewer: Viewer) -> int:
        return self._groups[self.viewers[viewer]].version

    def admit(self, viewer: Viewer, member: int) -> None:
        """Sends a snapshot of whichever scene this member should be looking at."""
        view, version = self._place(viewer, member), self.version_for(viewer)
        snapshot = {"room": self._code, "version": version, "member": member, "view": view}
        viewer.send(encode_fields({"type": "snapshot", **snapshot}))

    def release(self, viewer: Viewer) -> None:
        if viewer not in self.viewers:
            return
        scene = self.viewers.pop(viewer)
        del self._groups[scene].viewers[viewer]
        if not self._groups[scene].viewers:
            del self._groups[scene]
        if self.crowd.get(viewer.guest.player) is viewer:
            del self.crowd[viewer.guest.player]
        else:
            self.members = {n: other for n, other in self.members.items() if other is not viewer}
        if viewer.room == self._code:
            viewer.room = None

    def dismiss_all(self, why: Sentence) -> None:
        for viewer in list(self.viewers):
            self._dismiss(viewer, "closed", why)

    def hang_up_all(self) -> None:
        for viewer in list(self.viewers):
            self.release(viewer)
            viewer.connection.hang_up()

    def show(
        self, version: int, venue: Venue[Any], transition: Transition[Any], is_jump: bool = False
    ) -> None:
        """Patches every viewer's view.

        Those who change scene, or all after a jump, get a whole one.
        """
        before, state = self._state, transition.state
        self._version, self._venue, self._state = version, venue, state
        if self._groups and not is_jump and (short := venue.short_view(transition, before)):
            if group := self._groups.get(short.scene):
                self.patches_sent += group.patch(version, [e for _, e in transition.told], short)
            return
        if state.people is not before.people:
            self._dismiss_the_displaced(
                before.people, None if is_jump else dict(transition.dismissed)
            )
        if not self.viewers:
            return
        movers: dict[Viewer, int] = {}  # Each with the version that they have.
        if is_jump or venue.regroups(state, before):
            for viewer, scene in [*self.viewers.items()]:
                if is_jump or scene != venue.scene_of(state, viewer.member):
                    movers[viewer] = self.version_for(viewer)
                    self.release(viewer)
        common = NO_CHANGES if is_jump else self._common_changes(before)
        if self._groups:
            self._patch(transition, before, common)
        for viewer, since in movers.items():
            if viewer.takes_edits and self._common["night"] and not is_jump:
                self._move(viewer, since, common.edits)
            else:
                self.admit(viewer, viewer.member)

    def _place(self, viewer: Viewer, member: int) -> Fields:
        """Puts a viewer in the group of their scene, and returns their whole view."""
        self.release(viewer)
        venue, state = self._venue, self._state
        if not self.viewers:
            self._common = UNUSED | venue.common_view(state, None, self._policy)
        [whole] = venue.scene_views(state, [scene := venue.scene_of(state, member)], None)
        group = ViewerGroup(self._version, whole, is_night=self._common["night"] is not None)
        self._groups.setdefault(scene, group).add(viewer, member)
        self.viewers[viewer] = scene
        viewer.room, viewer.member = self._code, member
        viewer.is_in_crowd = member not in state.people.members
        if not viewer.is_in_crowd:
            self.members[member] = viewer
        else:
            if (earlier := self.crowd.get(viewer.guest.player)) is not None:
                self._dismiss(earlier, "replaced")
            self.crowd[viewer.guest.player] = viewer
        own = {**whole.private.get(member, WATCHING), "call": whole.calls.get(member)}
        return {**self._common, **whole.shared, **own}

    def _move(self, viewer: Viewer, since: int, edits: Fields) -> None:
        """Sends a new scene as a patch, since a snapshot would repeat all the night's games."""
        view = self._place(viewer, viewer.member)
        changes = {name: value for name, value in view.items() if name not in EDITED}
        opening = patch_opening(since, self.version_for(viewer), [], edits)
        viewer.send(opening + encode_fields(changes))

    def _common_changes(self, before: RoomState) -> CommonChanges:
        fields = self._venue.common_view(self._state, before, self._policy)
        if fields.get("night"):  # It too may leave out what has not changed.
            fields["night"] = self._common["night"] | fields["night"]
        if not fields or not (fields := diff(self._common, fields)):
            return NO_CHANGES
        edits = {n: edit_between(self._common[n], fields[n]) for n in EDITED if n in fields}
        self._common |= fields
        return CommonChanges(fields, edits)

    def _patch(self, transition: Transition[Any], before: RoomState, common: CommonChanges) -> None:
        venue, groups, (state, _, told, _) = self._venue, self._groups, transition
        views = venue.scene_views(state, groups, before)
        # When members come or go, even an empty patch is sent, so that all are at one version.
        for_all = common.fields or state.people.members is not before.people.members
        if len(views) < len(groups) and (for_all or any(to is None for to, _ in told)):
            unchanged = groups.keys() - {view.scene for view in views}
            views = [*views, *(SceneView(scene, {}, {}) for scene in unchanged)]
        for view in views:
            group = groups[view.scene]
            events = [event for to, event in told if to is None or to == view.scene]
            # A scene's own field overrides a common one, so its viewers are not sent that.
            rest = common.without(group.shared.keys()) if for_all else None
            self.patches_sent += group.patch(self._version, events, view, rest)

    def _dismiss_the_displaced(
        self, before: RoomPeople, reasons: Mapping[int, Dismissal] | None
    ) -> None:
        """Sends out viewers who have lost their place. Without `reasons`, it has them reconnect.

        The cause is then unknown, and a failover may only have lost someone's join.
        """
        people, displaced = self._state.people, dict[Viewer, Dismissal]()
        if people.members is not before.members:
            for number, member in people.members.items():
                if (viewer := self.crowd.get(member.player)) is None:
                    continue
                if number == viewer.member:
                    self.members[number] = self.crowd.pop(member.player)
                    viewer.is_in_crowd = False
                    viewer.connection.recheck_device()  # No sign-out reaches the crowd.
                elif member.link is not None:
                    displaced[viewer] = "replaced"
            for number, viewer in self.members.items():
                if (found := people.members.get(number)) is None or number in (reasons or {}):
                    displaced[viewer] = (reasons or {}).get(number, "left")
                elif found.player != viewer.guest.player:  # A failover gave their number away.
                    displaced[viewer] = "left"
                elif found.link not in (None, viewer.guest.link):
                    displaced[viewer] = "replaced"
                elif number in before.members and before.members[number].link != found.link:
                    viewer.connection.recheck_device()  # A sign-out is stored as a departure.
        if reasons is None or people.crowd_from != before.crowd_from:
            valid = range(people.crowd_from, people.next_member)
            for viewer in self.crowd.values():
                # After a failover, a number may even have been given to someone else.
                if viewer.member not in valid or viewer.member in people.members:
                    displaced[viewer] = "closed"
        for viewer, reason in displaced.items():
            if reasons is None:
                self.release(viewer)
                viewer.connection.hang_up()
            else:
                self._dismiss(viewer, reason)

    def _dismiss(self, viewer: Viewer, reason: Dismissal, why: Sentence | None = None) -> None:
        self.release(viewer)
        why = why or _FAREWELLS[reason]
        viewer.send(encode(Dismissed(reason=reason, message=str(why), sentence=why.on_wire())))
