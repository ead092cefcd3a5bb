"""The viewers who look at the same scene. They share one view, and mostly one frame."""

from collections.abc import Mapping, Sequence

from euchre_protocol.codec import map_header, pack_entries, patch_opening
from euchre_protocol.events import TableEvent
from euchre_protocol.view import Fields, PrivateView, diff
from euchre_server.hosting.viewer import Viewer


class Gallery:
    __slots__ = ("shared", "version", "viewers")

    def __init__(self, version: int, shared: Fields) -> None:
        self.version = version
        self.shared = shared
        self.viewers: dict[Viewer, int] = {}  # With their numbers in this room.

    def patch(
        self,
        version: int,
        events: Sequence[TableEvent],
        changes: Fields,
        private: Mapping[int | None, PrivateView],
        common: tuple[int, bytes] = (0, b""),
    ) -> int:
        """Returns how many were sent. `common` is the count and bytes of changes for every gallery.

        What viewers share is packed once, and each one's own changes are added to its end.
        """
        opening = patch_opening(self.version, version, events)
        count, entries = common[0] + len(changes), common[1] + pack_entries(changes)
        frame = opening + map_header(count) + entries
        self.shared |= changes
        self.version = version
        for viewer, member in self.viewers.items():
            if member in private and (own := diff(viewer.shown, private[member])):
                viewer.shown = private[member]
                viewer.send(opening + map_header(count + len(own)) + entries + pack_entries(own))
            else:
                viewer.send(frame)
        return len(self.viewers)
