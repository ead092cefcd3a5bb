"""The standing chores that make any node able to take over from any other."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from euchre_server.hosting.hall import Hall
from euchre_server.hosting.records import Unreadable
from euchre_server.hosting.table import Table
from euchre_server.store import StoreUnavailable

OVERDUE_AFTER = 1000  # Until then, a deadline is left to the node that set it.
RECHECK_AFTER = 5000
RECHECKS_AT_ONCE = 50


@asynccontextmanager
async def upkeep(hall: Hall) -> AsyncIterator[None]:
    node = hall.node
    await node.renew_lease()
    chores: list[tuple[Callable[[], Awaitable[None]], float]] = [
        (node.renew_lease, 1),
        (lambda: _follow_announcements(hall), 0.25),
        (lambda: _sweep_deadlines(hall), 1),
        (lambda: _recheck_tables(hall), 1),
    ]
    # In a task group, so that a chore that crashes takes the node down and not just the chore.
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(_repeat(hall, chore, pause)) for chore, pause in chores]
        yield
        for task in tasks:
            task.cancel()
    await _sign_off(hall)


async def _repeat(hall: Hall, chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except StoreUnavailable as failure:
            hall.node.store_failed(failure)
        await asyncio.sleep(pause)


async def _follow_announcements(hall: Hall) -> None:
    async for announcement in hall.node.store.announcements(hall.node.name):
        if announcement is None:
            hall.node.epoch += 1
        elif (table := hall.tables.get(announcement.key)) is not None:
            table.announced(announcement.version)


async def _sweep_deadlines(hall: Hall) -> None:
    for code in await hall.node.store.overdue(hall.node.clock() - OVERDUE_AFTER):
        table = hall.table(code)
        table.in_background(_take_over(hall, table))


async def _take_over(hall: Hall, table: Table) -> None:
    try:
        await table.refresh()
    except Unreadable as failure:
        if failure.code == "room_too_new":
            return  # A newer node will see to it.
    if table.journal.version == 0:
        await hall.node.store.drop_deadline(table.journal.code)
    else:
        await table.correct_presence()
        await table.wake()


async def _recheck_tables(hall: Hall) -> None:
    """Announcements are only hints: the last one can be lost, and leave no gap to notice."""
    node, started = hall.node, 0
    for code in list(hall.tables):
        hall.forget_if_idle(code)
        if (table := hall.tables.get(code)) is None or not node.available:
            continue
        journal = table.journal
        people = journal.people
        stale = journal.needs_reload or node.clock() - journal.confirmed_at > RECHECK_AFTER
        miscounted = people.links[node.name] != len(table.audience.viewers)
        if stale or miscounted or node.doubts(people.nodes):
            table.in_background(table.correct_presence())
            started += 1
            if started % RECHECKS_AT_ONCE == 0:
                await asyncio.sleep(0.02)  # Moves come first.


async def _sign_off(hall: Hall) -> None:
    """Gives the last goodbyes a moment to be stored. Other nodes sweep up the deadlines."""
    with suppress(TimeoutError, StoreUnavailable):
        async with asyncio.timeout(3):
            while any(table.is_busy for table in hall.tables.values()):
                for table in hall.tables.values():
                    table.stop()
                await asyncio.sleep(0.02)
            await hall.node.store.renew_lease(hall.node.name, 0)
    for table in hall.tables.values():
        table.stop()
    await hall.node.cancel_tasks()
