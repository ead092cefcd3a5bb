"""Why a file cannot be read or written."""

from euchre_server.engine import EngineError


class RecordError(EngineError):
    """The message names the cause and, where it has one, its place in the file."""


def malformed(message: str) -> RecordError:
    return RecordError("malformed_record", message)


def illegal(message: str) -> RecordError:
    return RecordError("illegal_record", message)


def unsupported(message: str) -> RecordError:
    return RecordError("unsupported_record", message)


def quoted(value: object) -> str:
    """A value from the file, short enough for a message and with its controls escaped."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
