"""A player's lasting record, which the protocol calls their profile. Only they can read it."""

from typing import Literal

from euchre_protocol.vocabulary import Command


class Forget(Command):
    """Erases the sender's profile, and takes their name off every board. It needs no room."""

    type: Literal["forget"] = "forget"
