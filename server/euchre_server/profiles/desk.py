"""Answers a player's questions about their own profile."""

from collections.abc import Awaitable, Callable, Sequence

# Erases what one part of the server keeps about a player. Called again, it must do no harm.
Eraser = Callable[[str], Awaitable[None]]


class ProfileDesk:
    def __init__(self, erasers: Sequence[Eraser]) -> None:
        self._erasers = erasers

    async def forget(self, player: str) -> None:
        for erase in self._erasers:
            await erase(player)
