"""Leaves data to test later releases on: `python -m tests.compatibility.record RELEASE`."""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing

from euchre_protocol.client import connect
from euchre_server.formats.reading import FORMAT
from euchre_server.store import CACHE
from tests.compatibility import surface
from tests.compatibility.browser import use_page
from tests.compatibility.conversation import converse
from tests.compatibility.evenings import play_evenings
from tests.compatibility.lasting import play_lasting
from tests.compatibility.players import LEAVES_WORK_UNDONE, leave_undone, play_players
from tests.compatibility.releases import DATA_FILES, FOLDER, read, serving
from tests.compatibility.rooms import play_rooms
from tests.support.servers import RedisServer, Server

A_CENTURY = ("--room-days", 36500, "--replay-days", 36500, "--record-days", 36500)
HOUR, DAY = 3600, 24 * 3600


def record(release):
    folder = FOLDER / release
    evenings = play_evenings()
    folder.mkdir()
    _write(folder / "evenings.jsonl", *evenings)
    for store in DATA_FILES:
        _write(folder / f"{store}.json", _store_rooms(store, folder))
    rooms = read(release, "sqlite.json")
    with serving(release, "sqlite", later=None) as server:
        _write(folder / "conversation.jsonl", *converse(server.ws_url, rooms))
        replay = rooms["finished"]["people"][0]["view"]["replay"]
        (folder / "game.egn").write_bytes(asyncio.run(_download(server.ws_url, replay)))
    with serving(release, "sqlite", later=None) as server:
        _write(folder / "browser.json", asyncio.run(use_page(server.url, rooms["players"])))
    promises = {
        "format": FORMAT,
        "python": {name: surface.parameters_of(name) for name in surface.PYTHON_NAMES},
        "flags": {command: surface.flags_of(command) for command in surface.COMMANDS},
        "outputs": surface.outputs(folder / "game.egn"),
    }
    _write(folder / "surface.json", promises)
    schema = FOLDER.parents[1] / "docs" / "protocol.schema.json"
    _write(folder / "protocol.schema.json", json.loads(schema.read_text("utf-8")))


def _store_rooms(store, folder):
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()) if store == "redis" else None
        server = stack.enter_context(Server(*A_CENTURY, store=redis and redis.url))
        rooms = asyncio.run(play_rooms(server.ws_url))
        rooms["lasting"] = asyncio.run(play_lasting(server.ws_url, server.store))
        rooms["players"] = asyncio.run(play_players(server.ws_url, server.store))
        _stop(server)
        with Server(*A_CENTURY, store=server.store, script=LEAVES_WORK_UNDONE) as last:
            rooms["undone"] = asyncio.run(leave_undone(last.ws_url))
            _stop(last)
        if redis:
            _put_redis_by(redis.client)
        else:
            _put_sqlite_by(server.folder / DATA_FILES[store])
        shutil.copy((redis or server).folder / DATA_FILES[store], folder)
        return rooms


def _stop(server):
    server.process.terminate()
    server.process.wait()


def _put_redis_by(client):
    """Drops the page's files. Redis expires keys by the real date, so the rest get a century."""
    client.delete(*client.keys(f"*:{CACHE}*"))
    for key in client.keys("*"):
        if client.ttl(key) > HOUR:
            client.expire(key, 36500 * DAY)
    client.save()


def _put_sqlite_by(path):
    """Drops the page's files."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for table in ("entries", "collections"):
            database.execute(f"DELETE FROM {table} WHERE collection LIKE ?", (f"{CACHE}%",))
        database.execute("VACUUM")


async def _download(url, replay):
    async with connect(url) as client:
        heard = {}
        client.on_message = lambda message: heard.update({message.type: message})
        await client.request("open_replay", replay=replay)
        await client.until(lambda _: "outline" in heard)
        await client.request("download", record=heard["outline"].record)
        await client.until(lambda _: "file_part" in heard)
        assert len(heard["file_part"].data) == heard["file_part"].size
        return heard["file_part"].data


def _write(path, *values):
    path.write_text("".join(json.dumps(v, ensure_ascii=False) + "\n" for v in values), "utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
