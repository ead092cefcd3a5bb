"""Recognises a command that was already applied, on whichever node it is sent again."""

import hashlib
from typing import NamedTuple

from euchre_protocol.vocabulary import Command

REMEMBERED = 64  # For each member.
_DIGEST_LENGTH = 16


class Receipt(NamedTuple):
    member: int
    digest: str


def digest_of(command: Command) -> str:
    """Of the whole command: one that only reuses an id must not be acknowledged unapplied."""
    content = command.__pydantic_serializer__.to_json(command, exclude_unset=True)
    return hashlib.blake2b(content, digest_size=_DIGEST_LENGTH // 2).hexdigest()


class Receipts(dict[int, str]):
    """By member, the latest digests in one string: a set of them would outweigh the room."""

    def has(self, receipt: Receipt) -> bool:
        return receipt.digest in self.get(receipt.member, "")

    def add(self, member: int, digest: str) -> None:
        self[member] = (self.get(member, "") + digest)[-REMEMBERED * _DIGEST_LENGTH :]
