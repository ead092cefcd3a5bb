"""Counts a finished game in each of its players' profiles, exactly once."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from euchre_protocol.profile import GameKind
from euchre_server.archive import Archive
from euchre_server.profiles import offers
from euchre_server.profiles.companions import companions_in
from euchre_server.profiles.kinds import kind_of, with_kinds
from euchre_server.profiles.marks import Marks
from euchre_server.profiles.repository import ProfileDamaged, ProfileRepository
from euchre_server.profiles.saved import LatestGame, Other, Played, SavedProfile
from euchre_server.profiles.totals import with_games
from euchre_server.profiles.traces import InReplay, Traces
from euchre_server.store import StoreDamaged
from euchre_server.venue.reckoning import Reckoning, Share
from euchre_server.venue.transcript import Result

LATEST_GAMES = 20

log = logging.getLogger(__name__)


class Scorer:
    def __init__(self, profiles: ProfileRepository, archive: Archive) -> None:
        self._profiles, self._archive = profiles, archive
        self._marks = Marks(profiles.store, profiles.keep_for)
        self._traces = Traces(profiles.store, archive.keep_for, profiles.keep_for)

    async def count(self, room: str, result: Result) -> None:
        try:
            forgotten = await self._pseudonyms(result)
            await self._note_replay(result, forgotten)
        except StoreDamaged:  # Trying again cannot help.
            log.error("A game could not be listed for its players.", extra={"room": room})
            forgotten = {}
        if (reckoning := result.reckoning) is None:
            return
        entry = partial(
            LatestGame, result.replay, result.ended, revision=reckoning.revision, room=room
        )
        kind = kind_of(result.transcript.rules)
        games = {player: entry(None) for player in reckoning.withdrawn}
        known_as: dict[str, str] = {}
        for share in reckoning.shares:
            games |= dict.fromkeys(share.players, entry(_played(share, reckoning, kind, forgotten)))
            if share.players and forgotten.keys().isdisjoint(share.players):
                known_as |= dict.fromkeys(share.players, share.players[-1])
        await asyncio.gather(
            *(
                self._enter(room, p, game, known_as)
                for p, game in games.items()
                if p not in forgotten
            )
        )

    async def _pseudonyms(self, result: Result) -> dict[str, str]:
        """Maps each player who has been forgotten since this game ended to their pseudonym."""
        players = {*result.players.values()}
        found = await asyncio.gather(*(self._marks.pseudonym(p, result.replay) for p in players))
        return {player: name for player, name in zip(players, found, strict=True) if name}

    async def _note_replay(self, result: Result, forgotten: Mapping[str, str]) -> None:
        """Lists the replay under everyone who was dealt in, even if it does not count for them."""
        shares = result.reckoning.shares if result.reckoning else ()
        members: dict[str, tuple[int, ...]] = {p: (n,) for n, p in result.players.items()}
        members |= {player: share.members for share in shares for player in share.players}
        await asyncio.gather(
            *(
                self._traces.note_replay(player, InReplay(result.replay, result.ended, numbers))
                for player, numbers in members.items()
                if player not in forgotten
            )
        )

    async def _enter(
        self, room: str, player: str, game: LatestGame, known_as: Mapping[str, str]
    ) -> None:
        async def changed(before: SavedProfile) -> SavedProfile:
            if not await self._is_news(player, game, before):
                return before
            after = await self._with_game(player, game, await with_kinds(self._archive, before))
            await self._note_companions(player, before, after, known_as)
            return after

        profiles = self._profiles
        try:
            profile = await profiles.change(player, changed)
            if profile.link is not None:
                await offers.prolong(profiles.store, profile.link, profiles.life_left(profile))
        except (ProfileDamaged, StoreDamaged):  # Trying again cannot help.
            log.error("A game could not be added to a profile.", extra={"room": room})

    async def _is_news(self, player: str, game: LatestGame, profile: SavedProfile) -> bool:
        for known in profile.latest:
            if known.replay == game.replay:
                return game.revision > known.revision
        return not await self._marks.is_marked(player, game.replay)

    async def _with_game(
        self, player: str, game: LatestGame, profile: SavedProfile
    ) -> SavedProfile:
        """Adds or corrects a game. Games keep the order in which they were first counted."""
        games = [*({each.replay: each for each in profile.latest} | {game.replay: game}).values()]
        spilled, latest = games[:-LATEST_GAMES], games[-LATEST_GAMES:]
        for each in spilled:
            await self._marks.note_counted(player, each.replay)
        return replace(
            profile,
            expires=max(profile.expires, game.ended + self._profiles.keep_for),
            earlier=with_games(profile.earlier, spilled),
            latest=tuple(latest),
        )

    async def _note_companions(
        self, player: str, before: SavedProfile, after: SavedProfile, known_as: Mapping[str, str]
    ) -> None:
        life = self._profiles.keep_for
        to_renew = companions_in(after) if after.expires // life != before.expires // life else ()
        others = {
            other: known for other, known in known_as.items() if known != known_as.get(player)
        }
        await self._traces.note_profile(player, {each: each for each in to_renew} | others)


def _played(
    own: Share, reckoning: Reckoning, kind: GameKind, pseudonyms: Mapping[str, str]
) -> Played:
    score, side = reckoning.score, own.side
    result: Literal["won", "lost", "tied"] = "won" if side == reckoning.winner else "lost"
    if reckoning.winner is None and score[side] == max(score):
        result = "tied"
    others = tuple(
        Other(_id_of(share, pseudonyms), share.name, share.side == side)
        for share in reckoning.shares
        if share is not own
    )
    own_first = (score[side], *score[:side], *score[side + 1 :])
    return Played(kind, result, own_first, own.seat, own.members, others, own.figures)


def _id_of(share: Share, pseudonyms: Mapping[str, str]) -> str | None:
    latest = share.players[-1] if share.players else None
    return next((pseudonyms[player] for player in share.players if player in pseudonyms), latest)
