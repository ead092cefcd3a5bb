"""On a family's server, only those who know the passphrase may open anything new."""

import hashlib
import hmac
from collections.abc import Hashable

from euchre_sentences import Sentence
from euchre_server.gateway.guard import Guard
from euchre_server.venue.names import folded
from euchre_server.venue.refusal import Refusal

# A phone curls quotation marks as they are typed.
_STRAIGHTENED = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def folded_passphrase(typed: str) -> str:
    return folded(typed.translate(_STRAIGHTENED))


class Lock:
    """With no passphrase it lets everyone through, and remembers nothing."""

    def __init__(self, passphrase: str | None, guard: Guard, is_shared: bool = False) -> None:
        self._is_shared = is_shared
        self._digest = None if passphrase is None else _digest(passphrase)
        self._guard = guard
        self._admitted: set[Hashable] = set()
        self._unheard: dict[Hashable, tuple[str, str]] = {}  # What was offered, and from where.

    def hear(self, visitor: Hashable, offered: str | None, address: str) -> bool:
        """Judges the passphrase in a hello. True only if it was judged, and is wrong."""
        if self._digest is None or not offered:
            return False
        if not self._guard.may_guess_passphrase(address):
            # Not even the right one is accepted now, or the guessing could go on.
            self._unheard[visitor] = offered, address
        elif hmac.compare_digest(_digest(offered), self._digest):
            self._admitted.add(visitor)
        else:
            self._guard.guessed_wrong_passphrase(address)
            return True
        return False

    def check(self, visitor: Hashable) -> None:
        if visitor in self._unheard:  # The wait may be over by now.
            self.hear(visitor, *self._unheard.pop(visitor))
        if self._digest is None or visitor in self._admitted:
            return
        if visitor in self._unheard:
            raise Refusal("rate_limited", Sentence("refusal-wrong-passphrases"))
        raise Refusal("passphrase_needed", Sentence("refusal-passphrase-needed"))

    def check_in_place_of_host(self, visitor: Hashable) -> None:
        """A shared server's new address can make strangers of a whole table, its host included."""
        if not self._is_shared:
            raise Refusal("not_host", Sentence("refusal-host-only"))
        self.check(visitor)

    def admits(self, visitor: Hashable) -> bool:
        return visitor in self._admitted

    def forget(self, visitor: Hashable) -> None:
        self._admitted.discard(visitor)
        self._unheard.pop(visitor, None)


def _digest(typed: str) -> bytes:
    """Digests are all of one length, so comparing them does not give away the passphrase's."""
    return hashlib.sha256(folded_passphrase(typed).encode(errors="replace")).digest()
