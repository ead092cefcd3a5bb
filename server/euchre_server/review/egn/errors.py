"""Why a file cannot be read or written."""

from collections.abc import Iterator
from contextlib import contextmanager

from euchre_server.engine import EngineError


class RecordError(EngineError):
    """The message names the cause and, where it has one, its place in the file."""


def malformed(message: str) -> RecordError:
    return RecordError("malformed_record", message)


def illegal(message: str) -> RecordError:
    return RecordError("illegal_record", message)


def unsupported(message: str) -> RecordError:
    return RecordError("unsupported_record", message)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Puts a place in front of the message of any refusal."""
    try:
        yield
    except EngineError as error:
        code = error.code if isinstance(error, RecordError) else "illegal_record"
        raise RecordError(code, f"{place}: {error.message}") from None


def quoted(value: object) -> str:
    """A value from the file, short enough for a message and with its controls escaped."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
