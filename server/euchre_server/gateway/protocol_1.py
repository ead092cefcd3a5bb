"""Protocol 1, which knows only the four-handed game and rejects any rule that it does not know.

Everything else in the server writes protocol 2. The two differ only where a message holds `rules`.
"""

from collections.abc import Callable
from typing import Any

import msgpack

from euchre_protocol.codec import encode_fields
from euchre_server.hosting.viewer import Connection

_RULES_KEY = msgpack.packb("rules")
_FOUR_HANDED = {"game": "euchre", "players": 4}


def sender(send: Callable[[bytes], None], connection: Connection) -> Callable[[bytes], None]:
    has_hung_up = False

    def send_in_protocol_1(frame: bytes) -> None:
        nonlocal has_hung_up
        if has_hung_up:
            return
        if _RULES_KEY not in frame:  # Nearly always, and this is far quicker than unpacking.
            send(frame)
        elif (translated := _translated(msgpack.unpackb(frame))) is not None:
            send(encode_fields(translated))
        else:
            # A room does not know who is in its crowd, so it may change its game under them.
            # The client joins again, and is then refused with the reason.
            has_hung_up = True
            connection.hang_up()

    return send_in_protocol_1


def _translated(message: dict[str, Any]) -> dict[str, Any] | None:
    """None if the message is about another game."""
    if message["type"] == "tables":
        return message | {"tables": [row for row in message["tables"] if _drop_game(row)]}
    holder = message.get("view") or message.get("changes") or message
    return message if _drop_game(holder) else None


def _drop_game(holder: dict[str, Any]) -> bool:
    """Takes the choice of game out of its rules, and says whether that was the four-handed game."""
    rules = holder.get("rules") or {}
    return {name: rules.pop(name, usual) for name, usual in _FOUR_HANDED.items()} == _FOUR_HANDED
