"""Room codes: easy to read aloud, and forgiving of how they are typed."""

import re
import secrets
import unicodedata

# No vowels, so no words; and nothing that looks like another sign (0 O, 1 I L, 5 S, 2 Z, 8 B).
ALPHABET = "CDFGHJKMNPQRTVWX34679"
LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code in a link or in typed text, whatever its case, spaces and dashes."""
    text = unicodedata.normalize("NFKC", typed).upper()
    path = re.split(r"[?#]", text.rpartition("/R/")[2])[0]
    code = re.sub(r"[\W_]", "", path)
    return code if re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code) else None
