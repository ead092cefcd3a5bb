"""Compresses a night's patches, which mostly repeat the ones before them.

The description of `Hello.edits` defines the frames.
"""

import zlib
from typing import Any

import msgpack

from euchre_protocol.codec import encode_fields


class Deflater:
    """Writes one stream for all who watch a table. A new viewer needs a new one."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(wbits=-14, memLevel=4)  # Takes 80 KB.

    def deflate(self, patch: bytes) -> bytes:
        return self._stream.compress(patch) + self._stream.flush(zlib.Z_SYNC_FLUSH)


def deflated_frame(patch: bytes, own: dict[str, Any] | None = None) -> bytes:
    return encode_fields({"type": "deflated", "patch": patch} | ({"own": own} if own else {}))


class Inflater:
    """Reads one connection's frames, in order.

    No stream ends, and none refers to an earlier one, so they all read as one.
    """

    def __init__(self) -> None:
        self._stream = zlib.decompressobj(wbits=-zlib.MAX_WBITS)

    def unpack(self, frame: bytes) -> Any:
        """Returns the frame's message, with a plain `patch` in place of a deflated one."""
        match message := msgpack.unpackb(frame):
            case {"type": "deflated", "patch": deflated}:
                patch = msgpack.unpackb(self._stream.decompress(deflated))
                patch["changes"] |= message.get("own", {})
                return patch
        return message
