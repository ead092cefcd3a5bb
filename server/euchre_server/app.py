"""Wires a store, the bots, the rooms and the gateway into one running node."""

import asyncio
import errno
import logging
import math
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from prometheus_client import start_http_server

from euchre_sentences import Sentence
from euchre_server.archive import Archive
from euchre_server.bots import BotPool
from euchre_server.challenges.handler import ChallengeHandler
from euchre_server.challenges.venue import AttemptVenue
from euchre_server.config import Config
from euchre_server.gateway.challenges import ChallengeEndpoint
from euchre_server.gateway.dispatch import Dispatch
from euchre_server.gateway.gateway import Gateway
from euchre_server.gateway.guard import Guard
from euchre_server.gateway.identity import IdentityEndpoint
from euchre_server.gateway.leagues import LeagueEndpoint
from euchre_server.gateway.own_rooms import OwnRoomFinder
from euchre_server.gateway.passphrase import Lock
from euchre_server.gateway.privacy import Terms
from euchre_server.gateway.site import Site
from euchre_server.hosting.metrics import Metrics
from euchre_server.hosting.node import Node, ResultWriter
from euchre_server.hosting.router import RoomRouter
from euchre_server.hosting.upkeep import upkeep
from euchre_server.indexing import Indexer
from euchre_server.leagues.handler import LeagueHandler
from euchre_server.leagues.machine import LeagueMachine
from euchre_server.leagues.repository import LeagueRepository
from euchre_server.memory import collect_when_bloated
from euchre_server.nights.report import Report
from euchre_server.nights.venue import NightVenue
from euchre_server.open_tables.directory import Directory
from euchre_server.profiles.devices import Devices
from euchre_server.profiles.entered_rooms import EnteredRooms
from euchre_server.profiles.erasure import Erasure
from euchre_server.profiles.forgetting import Forgetting
from euchre_server.profiles.handler import ProfileHandler
from euchre_server.profiles.repository import ProfileRepository
from euchre_server.profiles.scorer import Scorer
from euchre_server.profiles.seats import Seats
from euchre_server.review.handler import ReviewHandler
from euchre_server.rooms.venue import RoomVenue
from euchre_server.skill.grader import Grader
from euchre_server.skill.puzzles.handler import PuzzleHandler
from euchre_server.skill.puzzles.repository import PracticeRepository
from euchre_server.store import StoreUnavailable, open_store
from euchre_server.store.contract import UNCHECKED
from euchre_server.venue.context import Policy
from euchre_server.venue.protocol import StateMachine, Venue
from euchre_server.venue.transcript import Result
from euchre_server.work.queues import Queues

VENUES: dict[str, Venue[Any]] = {
    "night": NightVenue(),
    "room": RoomVenue(),
    "attempt": AttemptVenue(),
}
MACHINES: dict[str, StateMachine[Any]] = {**VENUES, "league": LeagueMachine()}
STATIC = Path(__file__).parent / "static"
_DAY = 24 * 3600 * 1000

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """The node cannot start. The text is one line for the operator."""


@asynccontextmanager
async def running(config: Config) -> AsyncIterator[Gateway]:
    """Serves until the block ends, and then closes the sockets so that clients move elsewhere."""
    async with AsyncExitStack() as stack:
        try:
            gateway = await _start(config, stack)
        except (StoreUnavailable, CannotStart) as failure:
            await stack.aclose()  # Close first, or the chores' task group would wrap the failure.
            raise CannotStart(str(failure)) from None
        yield gateway


async def _start(config: Config, stack: AsyncExitStack) -> Gateway:
    str(Sentence("page-description"))  # Parses the catalogue before any move waits for it.
    store = await stack.enter_async_context(open_store(config.store))
    _check_durability(await store.warnings(), config)
    bots = await stack.enter_async_context(BotPool())
    guard = Guard(config)
    queues = Queues(bots.template, guard.spend_work, guard.spend_analyses)
    await stack.enter_async_context(queues)
    policy = Policy(config.pace, config.host_grace_seconds, config.max_spectators)
    archive = Archive(store, math.ceil(config.replay_days * _DAY))
    room_life = math.ceil(config.room_days * _DAY)
    writers: dict[type, list[ResultWriter]] = {Result: [archive.save]}
    router = RoomRouter(
        Node(store, VENUES, writers, bots, Metrics(bots), policy, room_life, MACHINES)
    )
    challenges = ChallengeHandler(router, archive)
    writers[Result].append(challenges.results.save)
    profile_life = math.ceil(config.record_days * _DAY)
    profiles = ProfileRepository(store, profile_life)
    entered = EnteredRooms(store, max(profile_life, room_life))
    leagues = LeagueRepository(router, profile_life)
    practice = PracticeRepository(store, profile_life)
    grader = Grader(router.node, profiles, practice, archive, queues)
    counters: list[ResultWriter] = [Scorer(profiles, archive).count, grader.enqueue]
    router.node.late_writers = {Result: counters, Report: [leagues.answer]}
    writers[Report], router.node.lives = [leagues.hear], {"league": leagues.log_life}
    await stack.enter_async_context(upkeep(router))

    public_url = str(config.public_url).rstrip("/") if config.public_url else None
    site = Site(STATIC, store, _terms_of(config), config.is_shared)
    await site.assets.publish()  # Before any page can name them.
    router.node.spawn(site.assets.keep_published())
    review = await stack.enter_async_context(ReviewHandler(router, archive, queues))
    directory = Directory(router) if config.open_tables else None
    if directory is not None:
        router.node.spawn(directory.listings.keep_posting())
    passphrase = config.passphrase.get_secret_value() if config.passphrase else None
    lock = Lock(passphrase, guard, config.is_shared)
    erasers = [challenges.results.forget, leagues.forget, grader.forget]
    erasure = Erasure(router, profiles, archive, entered, erasers)
    indexer = Indexer(config.store, router.node, profiles, archive, entered)
    forgetting = Forgetting(router.node, profiles, erasure, indexer.build)
    router.node.spawn(forgetting.keep_resuming())
    router.node.spawn(grader.keep_grading())
    puzzles = PuzzleHandler(practice, router.node.random, guard.check_profile_change)
    seats = Seats(router, entered)
    own_rooms = OwnRoomFinder(router, entered, challenges.results, leagues)
    dispatch = Dispatch(
        router=router,
        queues=queues,
        review=review,
        profiles=ProfileHandler(profiles, archive, forgetting, puzzles.with_practice),
        puzzles=puzzles,
        identity=IdentityEndpoint(Devices(profiles), entered, seats, own_rooms, guard),
        challenges=ChallengeEndpoint(challenges, guard, lock),
        leagues=LeagueEndpoint(LeagueHandler(router, leagues, queues.quick), guard, lock),
        directory=directory,
        guard=guard,
        lock=lock,
        build=site.build,
        public_url=public_url,
    )
    gateway = Gateway(dispatch, site)
    host = "0.0.0.0" if config.lan else config.host
    try:
        await stack.enter_async_context(gateway.listening(host, config.port))
    except OSError as failure:
        raise _cannot_listen(host, config.port, "--port", failure) from None
    if config.lan and public_url is None and (address := _lan_address()):
        gateway.dispatch.public_url = f"http://{address}:{gateway.port}"
    if config.metrics_port is not None:
        _serve_metrics(gateway, config.metrics_host, config.metrics_port, stack)
    router.node.spawn(collect_when_bloated(lambda: gateway.open_sockets() + len(router.rooms)))
    bots.compile_if_needed()
    return gateway


def _check_durability(warnings: list[str], config: Config) -> None:
    """Refuses to risk other people's moves. A trial on this computer alone only gets a warning."""
    risks = [warning for warning in warnings if warning != UNCHECKED]
    if risks and config.serves_others and not config.allow_lost_moves:
        raise CannotStart(" ".join([*risks, "Or take that risk, with --allow-lost-moves."]))
    for warning in warnings:
        log.warning(warning)


def _terms_of(config: Config) -> Terms:
    return Terms(
        room_days=config.room_days,
        replay_days=config.replay_days,
        profile_days=config.record_days,
        has_passphrase=config.passphrase is not None,
        open_tables=config.open_tables,
        behind_proxy=config.is_behind_proxy,
        contact=config.contact,
    )


def _lan_address() -> str | None:
    """Returns this machine's address on its network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Reserved for documentation.
        return str(probe.getsockname()[0])
    return None


def _serve_metrics(gateway: Gateway, host: str, port: int, stack: AsyncExitStack) -> None:
    router, guard = gateway.dispatch.router, gateway.dispatch.guard
    metrics = router.node.metrics
    metrics.connections.set_function(gateway.open_sockets)
    metrics.rooms.set_function(lambda: len(router.rooms))
    metrics.store_up.set_function(lambda: router.node.available)
    metrics.lag.set_function(lambda: guard.load.lag)
    try:
        server, _ = start_http_server(port, host, metrics.registry)
    except OSError as failure:
        raise _cannot_listen(host, port, "--metrics-port", failure) from None
    stack.callback(server.server_close)
    stack.push_async_callback(asyncio.to_thread, server.shutdown)


def _cannot_listen(host: str, port: int, flag: str, failure: OSError) -> CannotStart:
    if failure.errno == errno.EADDRINUSE:
        return CannotStart(f"Port {port} is already in use. Choose another with {flag}.")
    return CannotStart(f"Cannot listen on {host} port {port}: {failure.strerror or failure}")
