"""The outlet that counts a finished game in each of its players' profiles, exactly once."""

import asyncio
import hashlib
import logging
from dataclasses import replace
from functools import partial
from typing import Literal

from euchre_protocol.options import Rules
from euchre_protocol.profile import GameKind
from euchre_server.profiles import offers
from euchre_server.profiles.cabinet import Cabinet, ProfileDamaged
from euchre_server.profiles.saved import LatestGame, Other, Played, SavedProfile
from euchre_server.profiles.totals import with_games
from euchre_server.store import StoreDamaged
from euchre_server.venue.reckoning import Reckoning, Share
from euchre_server.venue.transcript import Result

LATEST_GAMES = 20

log = logging.getLogger(__name__)


class Scorer:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet

    async def count(self, room: str, result: Result) -> None:
        if (reckoning := result.reckoning) is None:
            return
        entry = partial(LatestGame, result.replay, result.ended, reckoning.at)
        kind = _kind(result.transcript.rules)
        games = {player: entry(None) for player in reckoning.withdrawn}
        for share in reckoning.shares:
            games |= {player: entry(_played(share, reckoning, kind)) for player in share.players}
        await asyncio.gather(*(self._enter(room, player, game) for player, game in games.items()))

    async def _enter(self, room: str, player: str, game: LatestGame) -> None:
        cabinet = self._cabinet
        try:
            profile = await cabinet.change(player, partial(self._with_game, player, game))
            if profile.link is not None:
                await offers.prolong(cabinet.store, profile.link, cabinet.life_left(profile))
        except (ProfileDamaged, StoreDamaged):  # Trying again cannot help.
            log.error("A game could not be added to a profile.", extra={"room": room})

    async def _with_game(
        self, player: str, game: LatestGame, profile: SavedProfile
    ) -> SavedProfile:
        store, keep_for = self._cabinet.store, self._cabinet.keep_for
        latest = {each.replay: each for each in profile.latest}
        if game.ended <= profile.forgotten:
            return profile
        if game.replay in latest:
            if latest[game.replay].reckoned > game.reckoned:
                return profile
        elif await store.recall(_mark(player, game)):
            return profile
        games = sorted((latest | {game.replay: game}).values(), key=lambda each: each.ended)
        # Totals cannot tell which games they hold, so a game is marked before it goes into them.
        # That is never the new game, even if it is the oldest: the swap may yet fail.
        spilled = [each for each in games if each is not game][: max(0, len(games) - LATEST_GAMES)]
        for each in spilled:
            await store.claim(_mark(player, each), "counted", keep_for)
        return replace(
            profile,
            expires=max(profile.expires, game.ended + keep_for),
            earlier=with_games(profile.earlier, spilled),
            latest=tuple(each for each in games if each not in spilled),
        )


def _mark(player: str, game: LatestGame) -> str:
    """Hashed, so that it says nothing of a player who has been forgotten."""
    return "counted:" + hashlib.sha256(f"{player}:{game.replay}".encode()).hexdigest()[:32]


def _kind(rules: Rules) -> GameKind:
    return "four_handed"


def _played(own: Share, reckoning: Reckoning, kind: GameKind) -> Played:
    score, side = reckoning.score, own.side
    result: Literal["won", "lost", "tied"] = "won" if side == reckoning.winner else "lost"
    if reckoning.winner is None and score[side] == max(score):
        result = "tied"
    others = tuple(
        Other(share.players[-1] if share.players else None, share.name, share.side == side)
        for share in reckoning.shares
        if share is not own
    )
    own_first = (score[side], *score[:side], *score[side + 1 :])
    return Played(kind, result, own_first, own.seat, own.members, others, own.figures)
