"""The server's door to the bots."""

from collections import Counter
from random import Random
from typing import Self

from euchre_server.bots import casual
from euchre_server.bots.position import Choice, Position
from euchre_server.bots.reasons import explain


class BotPool:
    def __init__(self) -> None:
        self.answered: Counter[tuple[str, str]] = Counter()
        self._random = Random()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        pass

    def warm_up(self) -> None:
        pass

    async def choose(self, level: str, position: Position) -> Choice:
        self.answered[level, "casual"] += 1
        return explain(position, casual.choose(position, self._random))
