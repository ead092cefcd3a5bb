"""One entry of a room's log, as the bytes that the store keeps."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Literal

from pydantic import TypeAdapter

from euchre_server.hosting.venues import Venue
from euchre_server.nights.events import Event
from euchre_server.rooms.refusal import Refusal

FORMAT: Final = 1


class Unreadable(Refusal):
    """This room cannot be loaded. No other room is affected."""


def damaged() -> Unreadable:
    return Unreadable("room_damaged", "This room's saved game is damaged. Please open a new room.")


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The state after a record, so that the records before it can go."""

    venue: Venue
    receipts: dict[int, str]


@dataclass(slots=True)
class Record:
    format: Literal[1]
    version: int
    at: int
    events: list[Event]
    receipt: tuple[int, str] | None = None  # The sender, and the digest of their command.
    checkpoint: Checkpoint | None = None


_records = TypeAdapter(Record)


def encode(record: Record) -> bytes:
    return _records.serializer.to_json(record)


def decode(stored: bytes) -> Record:
    try:
        return _records.validate_json(stored)
    except ValueError:
        raise unreadable(stored) from None


def unreadable(stored: bytes) -> Unreadable:
    with suppress(ValueError, TypeError, KeyError):
        if json.loads(stored)["format"] > FORMAT:
            return Unreadable("room_too_new", "A newer release saved this. Upgrade the server.")
    return damaged()
