"""The gateway frames its own messages, to save CPU. They must be what websockets would send."""

import pytest
from websockets.frames import Frame, Opcode

from euchre_server.gateway.socket import _header


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_byte_for_byte_the_librarys(size):
    message = bytes(size)
    assert _header(size) + message == Frame(Opcode.BINARY, message).serialize(mask=False)
