"""Sets puzzles, and marks the answers. It never searches, so it answers at once."""

from collections.abc import Callable
from dataclasses import asdict
from random import Random
from typing import NamedTuple

from euchre_protocol.codec import encode
from euchre_protocol.options import Rules
from euchre_protocol.profile import Profile
from euchre_protocol.puzzle import AskPuzzle, Puzzle, PuzzleCommand, Solution, Solve
from euchre_protocol.skill import DecisionKind
from euchre_sentences import Sentence
from euchre_server.bots import position_fields
from euchre_server.bots.position import position_in
from euchre_server.engine import Action
from euchre_server.hosting.viewer import Viewer
from euchre_server.profiles.skill_view import mistake_view
from euchre_server.skill.puzzles.bank import Listing, shipped_bank
from euchre_server.skill.puzzles.practice import SavedPractice
from euchre_server.skill.puzzles.problem import Problem
from euchre_server.skill.puzzles.repository import PracticeRepository
from euchre_server.skill.puzzles.views import face_up, practice_view, table_view, values_view
from euchre_server.venue.refusal import Refusal

_A_PUZZLE = 8e-3  # In seconds: what a question costs when the player's practice is full.


class _Found(NamedTuple):
    key: str
    problem: Problem
    theme: DecisionKind
    listing: Listing | None  # None for one of the player's own mistakes.


class PuzzleHandler:
    def __init__(
        self, practice: PracticeRepository, random: Random, check_newcomer: Callable[[str], None]
    ) -> None:
        """Takes `check_newcomer`, which refuses an address that has had too many players stored."""
        self._practice, self._random, self._check_newcomer = practice, random, check_newcomer

    async def answer(self, command: PuzzleCommand, viewer: Viewer, address: str) -> None:
        viewer.connection.charge(_A_PUZZLE)
        player = viewer.guest.player
        practice = await self._practice.read(player)
        is_stored = isinstance(command, Solve) or not (command.key or command.mistakes)
        if is_stored and practice.is_blank:
            self._check_newcomer(address)
        if isinstance(command, Solve):
            viewer.send(encode(await self._mark(command, player, practice)))
        else:
            viewer.send(encode(await self._set(command, player, practice)))

    async def with_practice(self, player: str, profile: Profile) -> Profile:
        practice = await self._practice.read(player)
        if practice.is_blank:
            return profile
        mistakes = [mistake_view(each.source) for each in practice.mistakes.values()]
        standing = practice_view(practice, self._practice.clock())
        return profile.model_copy(update={"practice": standing, "mistakes": mistakes})

    async def _set(self, command: AskPuzzle, player: str, practice: SavedPractice) -> Puzzle:
        now, theme = self._practice.clock(), command.theme
        if command.key is not None:
            found = _find(command.key, practice)
        elif command.mistakes:
            found = _find(_due_mistake(practice, theme, now), practice)
        else:
            key = shipped_bank().choose(theme, practice.level, practice.seen, self._random)
            found = _find(key or "", practice)
            assert found.listing is not None
            name = found.listing.name
            practice = await self._practice.update(player, lambda each: each.after_showing(name))
        playthrough = found.problem.playthrough()
        return Puzzle(
            id=command.id,
            key=found.key,
            theme=found.theme,
            difficulty=found.listing.difficulty if found.listing else None,
            position=position_fields(position_in(playthrough.end)),
            rules=Rules(**asdict(playthrough.start.rules)),
            table=table_view(playthrough),
            practice=practice_view(practice, now),
        )

    async def _mark(self, command: Solve, player: str, practice: SavedPractice) -> Solution:
        key, problem, _, listing = _find(command.key, practice)
        playthrough, now, is_right = problem.playthrough(), self._practice.clock(), False
        if command.action is not None:
            action = Action.parse(command.action)
            playthrough.end.apply(action)  # Refuses an illegal action, and says why.
            is_right = any(each.is_sound for each in problem.options if each.action == str(action))

        def answered(before: SavedPractice) -> SavedPractice:
            if listing is None:
                return before.after_mistake(key, is_right, now)
            return before.after_puzzle(listing.name, is_right)

        practice = await self._practice.update(player, answered)
        values = values_view(problem, position_in(playthrough.end))
        return Solution(
            id=command.id,
            correct=is_right,
            best=str(problem.best),
            reason=values[0]["reason"],
            reason_sentences=values[0]["reason_sentences"],
            values=values,
            moment=face_up(playthrough),
            made=None if listing else problem.rival,
            comes_back=practice.mistakes[key].due if key in practice.mistakes else None,
            practice=practice_view(practice, now),
        )


def _find(typed: str, practice: SavedPractice) -> _Found:
    key = typed.strip().lower()
    if mistake := practice.mistakes.get(key):
        return _Found(key, mistake.problem, mistake.theme, None)
    if found := shipped_bank().find(key):
        listing, problem = found
        return _Found(key, problem, listing.theme, listing)
    raise Refusal("puzzle_not_found", Sentence("refusal-puzzle-not-found"))


def _due_mistake(practice: SavedPractice, theme: DecisionKind | None, now: int) -> str:
    for mistake in practice.due(now):
        if theme in (None, mistake.theme):
            return mistake.key
    raise Refusal(
        "no_mistake_due", Sentence("refusal-no-mistake-due", count=len(practice.mistakes))
    )
