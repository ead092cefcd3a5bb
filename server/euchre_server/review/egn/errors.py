"""Why a file cannot be read or written."""

from collections.abc import Iterator
from contextlib import contextmanager

from euchre_server.engine import EngineError


class EgnError(EngineError):
    """The message names the cause and, where it has one, its place in the file."""


def malformed(message: str) -> EgnError:
    return EgnError("malformed_record", message)


def illegal(message: str) -> EgnError:
    return EgnError("illegal_record", message)


def unsupported(message: str) -> EgnError:
    return EgnError("unsupported_record", message)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Starts the message of any refusal with a place in the file, such as "Deal 2, trick 1"."""
    try:
        yield
    except EngineError as error:
        code = error.code if isinstance(error, EgnError) else "illegal_record"
        raise EgnError(code, f"{place}: {error.message}") from None


def quoted(value: object) -> str:
    """A value from the file, short enough for a message and with its controls escaped."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
