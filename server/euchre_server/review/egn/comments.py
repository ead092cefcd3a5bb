"""A file's comments: how many are kept, and what their labels mean."""

from collections.abc import Sequence

from euchre_server.review.egn.script import Cue
from euchre_server.review.replay import Comment

# For one deal or alternative. Its reply must fit well inside what a connection may leave unsent.
MOST_COMMENTS, MOST_BYTES = 100, 24_000
LONGEST = 1024  # Characters.
COMMENTS_DROPPED = (
    f"Some comments are cut or left out. A deal keeps {MOST_COMMENTS} comments, of up to "
    f"{LONGEST:,} characters each and {MOST_BYTES // 1000} KB in all."
)

_LABELS = {
    "[??]": "Blunder",
    "[?]": "Mistake",
    "[?!]": "Dubious",
    "[!?]": "Interesting",
    "[!]": "Great play",
    "[!!]": "Brilliant play",
}


def comments_of(cues: Sequence[Cue]) -> tuple[tuple[Comment, ...], bool]:
    """Those within the limits, and whether that is all of them, whole."""
    kept: list[Comment] = []
    room, whole = MOST_BYTES, True
    for step, cue in enumerate(cues):
        for written in filter(str.strip, cue.comments):
            text = one_line(written, LONGEST)
            room -= len(text.encode())
            if room < 0 or len(kept) == MOST_COMMENTS:
                return tuple(kept), False
            whole &= len(written) <= LONGEST
            kept.append(Comment(step, text))
    return tuple(kept), whole


def worded(comment: str) -> str:
    """With the label that may start it, such as [??], put into words."""
    label, bracket, rest = comment.partition("]")
    if (word := _LABELS.get(label + bracket)) is None:
        return comment
    return f"{word}: {rest.strip()}" if rest.strip() else f"{word}."


def one_line(text: str, limit: int) -> str:
    """Without the controls that would let a file write to a terminal, or turn text around."""
    printed = (char if char.isprintable() or char == "\u200d" else " " for char in text[:4096])
    return " ".join("".join(printed).split())[:limit]
