"""The viewers who look at the same scene. They share one view, and mostly one frame."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property

from euchre_protocol.codec import map_header, pack_entries, patch_opening
from euchre_protocol.deflation import Deflater, deflated_frame
from euchre_protocol.events import TableEvent
from euchre_protocol.view import WATCHING, Fields, diff
from euchre_server.hosting.viewer import Viewer
from euchre_server.venue.protocol import SceneView


class CommonChanges:
    """Holds the changes that every group is sent, packed once."""

    def __init__(self, fields: Fields, edits: Fields) -> None:
        self.fields, self.edits = fields, edits  # The edits can replace some of the fields.
        self.count, self.entries = len(fields), pack_entries(fields)

    @cached_property
    def unedited(self) -> "CommonChanges":
        return self.without(self.edits.keys())

    def without(self, names: Set[str]) -> "CommonChanges":
        if names.isdisjoint(self.fields):
            return self
        fields = {name: value for name, value in self.fields.items() if name not in names}
        return CommonChanges(fields, {n: edit for n, edit in self.edits.items() if n in fields})


NO_CHANGES = CommonChanges({}, {})


class ViewerGroup:
    __slots__ = ("_deflater", "_is_night", "calls", "private", "shared", "version", "viewers")

    def __init__(self, version: int, whole: SceneView, is_night: bool) -> None:
        self.version, self._is_night = version, is_night
        self.shared, self.private = whole.shared, dict(whole.private)  # As they were last sent.
        self.calls = dict(whole.calls)
        self.viewers: dict[Viewer, int] = {}  # With their numbers in this room.
        self._deflater: Deflater | None = None

    def add(self, viewer: Viewer, member: int) -> None:
        self.viewers[viewer] = member
        self._deflater = None  # Its stream refers to patches that this viewer was not sent.

    def patch(
        self,
        version: int,
        events: Sequence[TableEvent],
        view: SceneView,
        common: CommonChanges | None = None,
    ) -> int:
        """Sends what is new in the view, and returns how many frames that took.

        With `common`, a patch is sent even if it is empty.
        """
        shared, private = diff(self.shared, view.shared), {}
        for member, fields in view.private.items():
            if own := diff(self.private.get(member, WATCHING), fields):
                private[member], self.private[member] = own, fields
        for member, call in view.calls.items():
            if call != self.calls.get(member):
                private.setdefault(member, {})["call"] = self.calls[member] = call
        if not (shared or private or events or common):
            return 0
        since, self.version, common = self.version, version, common or NO_CHANGES
        self.shared |= shared
        viewers: Iterable[tuple[Viewer, int]] = self.viewers.items()
        if self._is_night and (editing := [each for each in viewers if each[0].takes_edits]):
            viewers = [each for each in viewers if not each[0].takes_edits]
            opening = patch_opening(since, version, events, common.edits)
            rest = common.unedited
            changes = map_header(rest.count + len(shared)) + rest.entries + pack_entries(shared)
            self._send_deflated(editing, opening + changes, private)
        _send(viewers, patch_opening(since, version, events), common, shared, private)
        return len(self.viewers)

    def _send_deflated(
        self,
        viewers: Iterable[tuple[Viewer, int]],
        patch: bytes,
        private: Mapping[int | None, Fields],
    ) -> None:
        """Compresses the shared part once. Nobody's own cards enter the stream that all read."""
        self._deflater = self._deflater or Deflater()
        frame = deflated_frame(patch := self._deflater.deflate(patch))
        for viewer, member in viewers:
            viewer.send(deflated_frame(patch, own) if (own := private.get(member)) else frame)


def _send(
    viewers: Iterable[tuple[Viewer, int]],
    opening: bytes,
    common: CommonChanges,
    shared: Fields,
    private: Mapping[int | None, Fields],
) -> None:
    """Sends a patch. The shared part is packed once, and each viewer's own is added to its end."""
    count, entries = common.count + len(shared), common.entries + pack_entries(shared)
    frame = opening + map_header(count) + entries
    for viewer, member in viewers:
        if own := private.get(member):
            viewer.send(opening + map_header(count + len(own)) + entries + pack_entries(own))
        else:
            viewer.send(frame)
