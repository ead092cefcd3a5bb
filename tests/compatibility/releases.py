"""What each release left behind, in a folder named after it. Those files are never edited."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from tests.support.dates import starting_at
from tests.support.servers import MAIN, RedisServer, Server

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("*.*/"))
SINCE_1_1 = [release for release in RELEASES if release != "1.0"]
SINCE_2_0 = [release for release in SINCE_1_1 if release != "1.1"]
DATA_FILES = {"sqlite": "rooms.sqlite", "redis": "dump.rdb"}


def read(release, name):
    text = (FOLDER / release / name).read_text("utf-8")
    return list(map(json.loads, text.splitlines())) if name.endswith(".jsonl") else json.loads(text)


@contextmanager
def serving(release, store, later=timedelta(hours=1)):
    """Today's server, on a copy of that release's data.

    Its clock starts `later` than the recording, whatever the date is now: an evening's tally ends
    after some hours, and rooms and replays expire. With None, it has the real clock.
    """
    script = MAIN
    if later is not None:
        script = starting_at(_recorded_at(release) + later, redis_too=store == "redis")
    with ExitStack() as stack:
        server = holder = Server(script=script)
        if store == "redis":
            holder = RedisServer("--appendonly", "no")
            server = Server(store=holder.url, script=script)
        shutil.copy(FOLDER / release / DATA_FILES[store], holder.folder)
        for process in dict.fromkeys([holder, server]):
            stack.enter_context(process)
        yield server
        assert " error " not in server.output


def _recorded_at(release):
    return datetime.fromisoformat(read(release, "game.egn")["metadata"]["date"])


def as_known_to(old, new):
    """`new` as a reader of `old` sees it: without the fields that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_known_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list):
        return [*map(as_known_to, old, new), *new[len(old) :]]
    return new


def without(value, keys):
    """Drops these keys, at any depth."""
    if isinstance(value, dict):
        return {key: without(item, keys) for key, item in value.items() if key not in keys}
    return [without(item, keys) for item in value] if isinstance(value, list) else value
