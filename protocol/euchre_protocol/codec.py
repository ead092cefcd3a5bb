"""One msgpack map per binary frame."""

import warnings
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, get_args

import msgpack
from pydantic import BaseModel, TypeAdapter, ValidationError

from euchre_protocol.commands import ClientMessage
from euchre_protocol.replies import ServerMessage

# msgpack allocates for the length that a frame claims, so a tiny frame could cost megabytes.
MAX_ITEMS = 64
MAX_DEPTH = 8
MAX_BYTES = 4096
_CONTAINERS = frozenset({dict, list})

_packer = msgpack.Packer()  # Making one costs more than packing a patch.
_client_messages: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_validate_client_message: Callable[[object], ClientMessage] = (
    _client_messages.validator.validate_python
)
_server_messages: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)
_SERVER_MODELS: dict[str, type[ServerMessage]] = {
    model.model_fields["type"].default: model for model in get_args(get_args(ServerMessage)[0])
}


class NewerServer(UserWarning):
    """The server sent a value that this release does not know, or left out a field."""


class BadMessage(ValueError):
    def __init__(self, code: str, message: str, command_id: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.command_id = command_id


def encode(message: BaseModel) -> bytes:
    """Only the fields that were given, since `configure` changes only those."""
    fields = message.model_dump(exclude_unset=True)
    return encode_fields({"type": type(message).model_fields["type"].default, **fields})


def encode_fields(fields: Mapping[str, object]) -> bytes:
    """For messages sent with every move, where a model per recipient would cost too much."""
    return _packer.pack(fields)


map_header = cache(_packer.pack_map_header)


def pack_entries(fields: Mapping[str, object]) -> bytes:
    """A map without its header. Such pieces can be joined, under the header for them all."""
    return _packer.pack(fields)[len(map_header(len(fields))) :]


def patch_opening(since: int, version: int, events: object, edits: object = None) -> bytes:
    """Returns a `patch`, up to where the map of its changes begins."""
    patch = {"type": "patch", "since": since, "version": version, "events": events}
    if edits:
        patch["edits"] = edits
    patch["changes"] = 0
    return _packer.pack(patch)[:-1]


def decode_client(
    frame: bytes | str, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH
) -> ClientMessage:
    if len(frame) > max_bytes:
        raise BadMessage("too_large", f"Send at most {max_bytes} bytes at once.")
    if isinstance(frame, str):
        raise BadMessage("malformed", "Send one msgpack map in a binary frame, not text.")
    try:
        fields = msgpack.unpackb(frame, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise BadMessage(
            "malformed", f"Send one msgpack map, with at most {MAX_ITEMS} items in any list or map."
        )
    if not _CONTAINERS.isdisjoint(map(type, fields.values())) and _deeper_than(max_depth, fields):
        raise BadMessage(
            "malformed", f"Nest lists and maps at most {max_depth} deep.", _id_in(fields)
        )
    try:
        return _validate_client_message(fields)
    except ValidationError as error:
        raise _explained(error, _id_in(fields)) from None


def decode_server(
    frame: bytes, unpack: Callable[[bytes], Any] = msgpack.unpackb
) -> ServerMessage | None:
    """Returns None for an unknown type. For an unknown value, it warns and skips the checks."""
    fields = unpack(frame)
    try:
        # A server refuses a rule that it does not know, but a client must not.
        return _server_messages.validate_python(fields, extra="ignore")
    except ValidationError as error:
        if not (model := _SERVER_MODELS.get(fields["type"])):
            return None
        where = ".".join(part for part in error.errors()[0]["loc"] if isinstance(part, str))
        warnings.warn(f"The server's `{where}` is newer than this client.", NewerServer, 2)
        return model.model_construct(**fields)


def _deeper_than(depth: int, container: dict[str, Any] | list[Any]) -> bool:
    if depth == 0:
        return True
    for item in container.values() if isinstance(container, dict) else container:
        if isinstance(item, (dict, list)) and _deeper_than(depth - 1, item):
            return True
    return False


def _id_in(fields: dict[str, Any]) -> str | None:
    given = fields.get("id")
    return given if isinstance(given, str) and len(given) <= 64 else None


def _explained(error: ValidationError, command_id: str | None) -> BadMessage:
    problem = error.errors()[0]
    if not problem["loc"]:
        return BadMessage("unknown_type", "This server knows no such `type`.", command_id)
    path = [str(part) for part in problem["loc"][1:]]
    code = "invalid_rules" if path[:1] == ["rules"] else "malformed"
    return BadMessage(code, f"{'.'.join(path)[:64]}: {problem['msg']}.", command_id)
