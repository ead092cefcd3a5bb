"""Files on their way in, a small frame at a time."""

from cachetools import LRUCache

from euchre_protocol.review import Upload
from euchre_server.hosting.viewer import Viewer
from euchre_server.review.egn import EgnError, check_size
from euchre_server.venue.refusal import Refusal

BYTES_IN_ALL = 16 * 1024 * 1024


class Uploads:
    """One for each connection. When there is no room, the one that has stalled longest goes."""

    def __init__(self) -> None:
        self._arriving = LRUCache[Viewer, bytearray](BYTES_IN_ALL, len)

    def add(self, viewer: Viewer, part: Upload) -> bytes | None:
        """The whole file, once this part completes it."""
        try:
            check_size(part.size)
        except EgnError as error:
            raise Refusal(error.code, error.message) from None
        file = bytearray() if part.offset == 0 else self._arriving.get(viewer)
        self.drop(viewer)
        if file is None or len(file) != part.offset or len(file) + len(part.data) > part.size:
            raise Refusal("upload_broken", "Part of the file went missing. Open it again.")
        file += part.data
        if len(file) == part.size:
            return bytes(file)
        self._arriving[viewer] = file
        return None

    def drop(self, viewer: Viewer) -> None:
        self._arriving.pop(viewer, None)
