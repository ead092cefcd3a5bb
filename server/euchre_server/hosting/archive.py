"""Finished games, each under a link of its own that outlives its room."""

import re

from pydantic import TypeAdapter

from euchre_server.hosting.records import unreadable
from euchre_server.rooms.match import Match
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.transcript import Transcript
from euchre_server.store import Store

_transcripts = TypeAdapter(Transcript)


class Archive:
    def __init__(self, store: Store, keep_for: int) -> None:
        self._store = store
        self._keep_for = keep_for

    async def save(self, match: Match) -> None:
        stored = _transcripts.dump_json(match.transcript).decode()
        await self._store.claim(f"game:{match.replay}", stored, self._keep_for)

    async def load(self, replay: str) -> Transcript:
        replay = replay.strip().lower()
        stored = (
            await self._store.recall(f"game:{replay}") if re.fullmatch(r"\w{24}", replay) else None
        )
        if stored is None:
            raise Refusal("game_not_found", "There is no such game. Its link may have expired.")
        try:
            return _transcripts.validate_json(stored)
        except ValueError:
            raise unreadable(stored.encode()) from None
