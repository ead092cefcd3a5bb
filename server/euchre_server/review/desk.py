"""Answers review commands in the background, with a worker that yields to every live table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Self

from euchre_protocol import review as wire
from euchre_protocol.codec import encode
from euchre_server.archive import Archive
from euchre_server.bots.worker import Worker
from euchre_server.engine import Action, EngineError
from euchre_server.hosting.hall import Hall
from euchre_server.hosting.viewer import Viewer
from euchre_server.review.library import Charge, Library
from euchre_server.review.replay import Playthrough, ReplayDeal
from euchre_server.review.uploads import Uploads
from euchre_server.review.views import line_view
from euchre_server.venue.refusal import Refusal

log = logging.getLogger(__name__)

LOWEST_PRIORITY = 19
JOBS_PER_VIEWER = 6
JOBS_IN_ALL = 64
PART_BYTES = 24_000

_Question = wire.Download | wire.TryActions | wire.Analyse | wire.Summarise
_Job = Callable[[], Awaitable[wire.ReviewReply]]


class ReviewDesk:
    def __init__(
        self, hall: Hall, archive: Archive, *, admit_analysis: Callable[[str], bool]
    ) -> None:
        self._hall = hall
        self._archive = archive
        self._admit = admit_analysis
        self._worker = Worker(LOWEST_PRIORITY)
        self._library = Library(self._worker)
        self._uploads = Uploads()
        self._jobs: dict[asyncio.Task[None], Viewer] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        await self._worker.close()

    async def answer(self, command: wire.ReviewCommand, viewer: Viewer, address: str) -> None:
        charge = partial(self._charge, address)
        match command:
            case wire.ShowDeal():
                deal = self._library.replay(command.record).deal(command.deal, command.alternative)
                viewer.send(encode(line_view(command.id, deal)))
            case wire.OpenReplay():
                transcript = await (
                    self._hall.transcript_of(viewer)
                    if command.replay is None
                    else self._archive.load(command.replay)
                )
                self._start(viewer, command.id, partial(self._library.open, transcript, charge))
            case wire.Upload():
                if (file := self._uploads.add(viewer, command)) is not None:
                    self._start(viewer, command.id, partial(self._library.open, file, charge))
            case _:
                self._start(viewer, command.id, partial(self._work_out, command, viewer, charge))

    def disconnect(self, viewer: Viewer) -> None:
        self._uploads.drop(viewer)
        for job, owner in self._jobs.items():
            if owner is viewer:
                job.cancel()

    def _charge(self, address: str) -> None:
        if not self._admit(address):
            raise Refusal("rate_limited", "That is a lot of reviewing. Try again in a few minutes.")

    def _start(self, viewer: Viewer, command_id: str, work: _Job) -> None:
        own = sum(owner is viewer for owner in self._jobs.values())
        if own >= JOBS_PER_VIEWER or len(self._jobs) >= JOBS_IN_ALL:
            raise Refusal("review_busy", "The coach is busy. Try again in a moment.")
        job = asyncio.create_task(self._deliver(viewer, command_id, work))
        self._jobs[job] = viewer
        job.add_done_callback(self._jobs.pop)

    async def _deliver(self, viewer: Viewer, command_id: str, work: _Job) -> None:
        try:
            reply = (await work()).model_copy(update={"id": command_id})
        except (Refusal, EngineError) as refusal:
            reply = wire.ReviewFailed(id=command_id, code=refusal.code, message=refusal.message)
        except Exception:
            log.exception("A review failed.")
            message = "Something went wrong on the server. Try again."
            reply = wire.ReviewFailed(id=command_id, code="review_broke", message=message)
        viewer.send(encode(reply))

    async def _work_out(
        self, command: _Question, viewer: Viewer, charge: Charge
    ) -> wire.ReviewReply:
        library, replay = self._library, self._library.replay(command.record)
        match command:
            case wire.Download(offset=offset):
                file = await library.file(command.record, charge)
                part = file[offset : offset + PART_BYTES]
                return wire.FilePart(id=command.id, size=len(file), data=part)
            case wire.TryActions():
                deal = replay.deal(command.deal, command.alternative)
                actions = (
                    *deal.playthrough.actions[: command.step],
                    *map(Action.parse, command.actions),
                )
                ending = await library.ending(Playthrough(deal.playthrough.start, actions), charge)
                guessed = bool(deal.playthrough.guessed)
                return line_view(command.id, ReplayDeal(ending, deal.names), guessed)
            case wire.Analyse():
                verdicts = await library.analysis(replay.deal(command.deal).playthrough, charge)
                return wire.Analysis(id=command.id, verdicts=verdicts)
            case wire.Summarise():
                analyses, total = [], len(replay.deals)
                for number in range(total):
                    analyses.append(await library.analysis(replay.deal(number).playthrough, charge))
                    viewer.send(encode(wire.Progress(id=command.id, done=number + 1, total=total)))
                return wire.Summary(id=command.id, game=await library.summary(replay, analyses))
