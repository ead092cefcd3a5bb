"""Applies the limits to each command, and passes it to the part that carries it out."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass

from euchre_protocol import commands as c
from euchre_protocol.challenge import ChallengeCommand
from euchre_protocol.codec import encode, encode_fields
from euchre_protocol.devices import DeviceCommand
from euchre_protocol.editor import EditorCommand, Sketch
from euchre_protocol.league_commands import LeagueCommand
from euchre_protocol.lesson import AskLesson
from euchre_protocol.open_tables import ListTables, Tables
from euchre_protocol.profile import AskProfile, Forget
from euchre_protocol.puzzle import PuzzleCommand
from euchre_protocol.replies import Advice, Position, Welcome
from euchre_protocol.returning import AskToReturn
from euchre_protocol.review import ReviewCommand, Upload
from euchre_protocol.room_commands import Chat, Configure, React, Start
from euchre_protocol.schedule import AskSchedule
from euchre_protocol.vocabulary import Command
from euchre_sentences import Sentence, all_on_wire
from euchre_server.bots import position_fields
from euchre_server.gateway import schedules
from euchre_server.gateway.bursts import Done
from euchre_server.gateway.challenges import ChallengeEndpoint
from euchre_server.gateway.guard import Guard
from euchre_server.gateway.identity import IdentityEndpoint
from euchre_server.gateway.leagues import LeagueEndpoint
from euchre_server.gateway.passphrase import Lock
from euchre_server.hosting.costs import OF_PLAY, price_of
from euchre_server.hosting.router import RoomRouter
from euchre_server.hosting.viewer import Answer, Viewer
from euchre_server.lesson.views import lesson_view
from euchre_server.open_tables.directory import Directory
from euchre_server.profiles.handler import ProfileHandler
from euchre_server.review.handler import ReviewHandler
from euchre_server.skill.puzzles.handler import PuzzleHandler
from euchre_server.venue.refusal import Refusal
from euchre_server.work.queues import Queues


@dataclass
class Dispatch:
    router: RoomRouter
    queues: Queues
    review: ReviewHandler
    profiles: ProfileHandler
    puzzles: PuzzleHandler
    identity: IdentityEndpoint
    challenges: ChallengeEndpoint
    leagues: LeagueEndpoint
    directory: Directory | None  # None unless this server lists open tables.
    guard: Guard
    lock: Lock
    build: str
    public_url: str | None
    address_made: int = 0  # When a tunnel last gave an address at which everyone is a stranger.

    def use_address(self, public_url: str, is_new: bool) -> None:
        self.public_url = public_url
        if is_new:
            self.address_made = self.router.node.clock()

    def welcome(self, viewer: Viewer, token: str, hello: c.Hello, address: str) -> Welcome:
        return Welcome(
            protocol=hello.protocol,
            token=token,
            public_url=self.public_url,
            build=self.build,
            time=self.router.node.clock(),
            wrong_passphrase=self.lock.hear(viewer, hello.passphrase, address),
            bots_warming_up=self.router.node.bots.is_compiling,
        )

    def pong(self, viewer: Viewer) -> bytes:
        node, time = self.router.node, self.router.time_for(viewer)
        room = self.router.room_of(viewer) if viewer.room else None
        version = room.audience.version_for(viewer) if room else None
        pong = {"type": "pong", "version": version, "available": node.available, "time": time}
        if node.bots.is_compiling:
            pong["bots_warming_up"] = True
        if room and room.timekeeper.are_bots_hurried:
            pong["bots_hurried"] = True
        return encode_fields(pong | ({"public_url": self.public_url} if self.public_url else {}))

    def perform(self, viewer: Viewer, command: Command, address: str, answer: Answer) -> None:
        """Starts a command. It either raises, or sees that `answer` is called exactly once."""
        if type(command) in OF_PLAY:
            self.router.submit(viewer, command, answer)
            return

        def start(done: Done) -> None:
            def answer_and_give_way(failure: Exception | None) -> None:
                done()
                answer(failure)

            try:
                self._route(viewer, command, address, answer_and_give_way)
            except Exception as failure:
                answer_and_give_way(failure)

        self.guard.bursts.enter(address, start)

    def _route(self, viewer: Viewer, command: Command, address: str, answer: Answer) -> None:
        router, work = self.router, None
        self.guard.check_work(address, is_entering=type(command) is c.Join)
        self.guard.charge_work(address, price_of(command))
        match command:
            case c.Create(challenge=str()):
                work = self.challenges.create(command, viewer, address, len(router.rooms))
            case _ if isinstance(command, ChallengeCommand):
                work = self.challenges.answer(command, viewer, address)
            case c.Create():
                self.lock.check(viewer)
                if command.settings and command.settings.listed:
                    self._check_listing(is_one_table=command.night is None)
                self.guard.check_new_room(address, len(router.rooms))
                if command.league is None:
                    work = router.create(viewer, command)
                else:
                    work = self.leagues.open_night(command, viewer, address)
            case c.Join():
                work = self._join(viewer, command, address)
            case AskToReturn(by_passphrase=True):
                self.lock.check_in_place_of_host(viewer)
            case Start():
                work = self._start(viewer, command, address)
            case c.Hint():
                work = self._hint(viewer, command)
            case c.AskPosition():
                work = self._position(viewer, command)
            case Configure() if command.settings and command.settings.listed:
                self._check_listing(
                    is_one_table=router.room_of(viewer).journal.state.kind == "room"
                )
            case ListTables():
                self.lock.check(viewer)
                self.guard.check_list(address)
                work = self._list_tables(viewer, command)
            case AskLesson():
                work = _teach(viewer, command)
            case AskSchedule():
                work = schedules.answer(self.queues.quick, viewer, command, address)
            case _ if isinstance(command, DeviceCommand):
                work = self.identity.answer(command, viewer, address)
            case AskProfile():
                work = self.profiles.show(viewer, command)
            case Forget():
                self.guard.check_profile_change(address)
                work = self._forget(viewer)
            case _ if isinstance(command, ReviewCommand | EditorCommand):
                if isinstance(command, Upload | Sketch):  # A replay's link is its own invitation.
                    self.lock.check(viewer)
                work = self.review.answer(command, viewer, address)
            case _ if isinstance(command, PuzzleCommand):
                self.lock.check(viewer)
                work = self.puzzles.answer(command, viewer, address)
            case _ if isinstance(command, LeagueCommand):
                work = self.leagues.answer(command, viewer, address, len(router.rooms))
            case Chat() | React():
                self.guard.check_chat(viewer.guest.link, viewer.room)
        if work is None:
            router.submit(viewer, command, answer)
        else:
            router.node.spawn(_answering(work, answer))

    def disconnect(self, viewer: Viewer) -> None:
        self.router.disconnect(viewer)
        self.review.disconnect(viewer)
        self.lock.forget(viewer)

    def _open_tables(self) -> Directory:
        if self.directory is None:
            raise Refusal("open_tables_off", Sentence("refusal-tables-not-listed"))
        return self.directory

    def _check_listing(self, is_one_table: bool) -> None:
        self._open_tables()
        if not is_one_table:
            raise Refusal("wrong_kind_of_room", Sentence("refusal-cannot-be-listed"))

    async def _list_tables(self, viewer: Viewer, command: ListTables) -> None:
        tables = await self._open_tables().tables_for(viewer.guest.player)
        viewer.send(encode(Tables(id=command.id, tables=tables)))

    async def _join(self, viewer: Viewer, command: c.Join, address: str) -> None:
        """Joins a room. An address that has guessed too often can still rejoin its own rooms."""
        may_guess = self.guard.may_guess(address)
        address_made = self.address_made if self.lock.admits(viewer) else 0
        try:
            await self.router.join(viewer, command, not may_guess, address_made)
        except Refusal as refusal:
            if refusal.code != "room_not_found":
                raise
            if not may_guess:
                raise Refusal("rate_limited", Sentence("refusal-wrong-room-codes")) from None
            self.guard.guessed_wrong(address)
            raise
        if abs(self.router.time_for(viewer) - self.router.node.clock()) > 1000:
            viewer.send(self.pong(viewer))  # The room's clock differs from the welcome's.

    async def _start(self, viewer: Viewer, command: Start, address: str) -> None:
        await schedules.prepare(
            self.queues.quick, self.router.room_of(viewer).journal.state, address
        )
        outcome = asyncio.Future[Exception | None]()
        self.router.submit(viewer, command, outcome.set_result)
        if failure := await asyncio.shield(outcome):
            raise failure

    async def _forget(self, viewer: Viewer) -> None:
        await self.identity.sign_out_others(viewer)
        await self.profiles.forget(viewer.guest)

    async def _hint(self, viewer: Viewer, command: c.Hint) -> None:
        turn, choice = await self.router.hint(viewer)
        advice = Advice(
            id=command.id,
            turn=turn,
            action=str(choice.action),
            reason=choice.reason,
            reason_sentences=all_on_wire(choice.sentences),
        )
        viewer.send(encode(advice))

    async def _position(self, viewer: Viewer, command: c.AskPosition) -> None:
        turn, position = await self.router.position(viewer)
        fields = position_fields(position)
        viewer.send(encode(Position(id=command.id, turn=turn, position=fields)))


async def _teach(viewer: Viewer, command: AskLesson) -> None:
    viewer.send(encode(lesson_view(command)))


async def _answering(work: Awaitable[None], answer: Answer) -> None:
    try:
        await work
    except Exception as failure:
        answer(failure)
    else:
        answer(None)
