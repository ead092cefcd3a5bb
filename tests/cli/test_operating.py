"""`euchre rooms`, `backup` and `restore`, beside running servers."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from random import Random

import pytest

from euchre_protocol.client import connect
from euchre_server.app import MACHINES
from euchre_server.archive import Archive
from euchre_server.formats.reading import FORMAT
from euchre_server.moderation.moderator import Moderator
from euchre_server.store import Append, open_inventory, open_store
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Result
from tests.compatibility.releases import DATA_FILES, FOLDER, read
from tests.support.commands import euchre, succeeds
from tests.support.playing import CASUAL, eventually, play_out, record, refusal
from tests.support.servers import RedisServer, Server
from tests.support.stores import contents, empty_store, readable_in
from tests.support.sweeps import sweep

HOUR = 3_600_000


async def fails(*arguments, status=1):
    result = await euchre(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    [line] = result.stderr.splitlines()
    return line


async def listed(url):
    rooms = json.loads(await succeeds("rooms", "list", "--store", url, "--json"))["rooms"]
    return {room["code"]: room for room in rooms}


@contextmanager
def store_of_1_0(kind, folder):
    redis = RedisServer("--appendonly", "no") if kind == "redis" else None
    copy = shutil.copy(FOLDER / "1.0" / DATA_FILES[kind], redis.folder if redis else folder)
    if redis is None:
        yield f"sqlite:///{copy}"
    else:
        with redis:
            yield redis.url


async def format_of(url):
    async with open_inventory(url) as inventory:
        return await inventory.format()


@pytest.mark.parametrize("kind", sweep(["sqlite", "redis"], "redis"))
async def test_an_erased_room_and_its_replays_leave_a_running_server(kind, tmp_path):
    with empty_store(kind, tmp_path) as url, Server(store=url) as server:
        async with connect(server.ws_url, name="Ann") as ann, connect(server.ws_url) as bo:
            room, other = await ann.create(rules={"deals": 1}, settings=CASUAL), await bo.create()
            replays, answers = [], record(bo)
            for command in ("start", "rematch"):
                await ann.request(command)
                await play_out(ann, Random(1))
                replays.append(ann.view["replay"])
                await bo.request("open_replay", replay=replays[-1])
            outline = await eventually(lambda: next((m for m in answers if m.type == "outline"), 0))
            left_open = {"record": outline.record, "deal": 0}
            await bo.request("show_deal", **left_open)
            rooms = await listed(url)
            assert list(rooms) == [room, other]
            assert (rooms[room]["status"], rooms[room]["people"]) == ("finished", ["Ann"])

            heard = record(ann)
            said = await succeeds("rooms", "erase", room, "--store", url)
            assert said == f"Erased room {room} and 2 replays.\n"
            await eventually(lambda: any(getattr(m, "reason", "") == "closed" for m in heard))
            assert (await refusal(ann.join(room))).code == "room_not_found"
            assert (await refusal(bo.request("show_deal", **left_open))).code == "record_expired"
            for replay in replays:
                assert (
                    await refusal(bo.request("open_replay", replay=replay))
                ).code == "game_not_found"
            await bo.request("chat", text="Still here.")
        assert list(await listed(url)) == [other]
        assert "Ann" not in repr(await contents(url))
        assert " error " not in server.output


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_an_erased_rooms_chat_leaves_the_files_of_a_running_server(kind, tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()) if kind == "redis" else None
        server = stack.enter_context(Server(store=redis and redis.url))
        folder = (redis or server).folder
        async with connect(server.ws_url, name="Ann") as ann:
            room = await ann.create()
            await ann.request("chat", text="My number is 555 0100.")
            assert readable_in(folder, "555 0100")
            await succeeds("rooms", "erase", room, "--store", server.store)
            await eventually(lambda: not readable_in(folder, "555 0100"))


async def test_erasing_says_so_if_redis_will_not_rewrite_its_file():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await store.append(Append("CDFG3467", 1, [b""], HOUR))
        redis.client.execute_command("ACL", "SETUSER", "default", "-bgrewriteaof")
        assert "could not clear" in await succeeds(
            "rooms", "erase", "CDFG3467", "--store", redis.url
        )


@pytest.mark.parametrize("kind", DATA_FILES)
async def test_a_replay_that_no_room_names_is_erased_by_its_link(kind, tmp_path):
    stored = read("1.0", f"{kind}.json")["finished"]
    replay = stored["people"][0]["view"]["replay"]
    erase = ("rooms", "erase", f"https://a.example/g/{replay}?deal=2", "--store")
    with store_of_1_0(kind, tmp_path) as url:
        async with open_inventory(url) as inventory:
            await inventory.erase_log(stored["room"])
        before = {item.name for item in await contents(url)}
        assert await succeeds(*erase, url) == f"Erased replay {replay}.\n"
        assert before - {item.name for item in await contents(url)} == {f"game:{replay}"}
        assert "no replay" in await fails(*erase, url)


async def test_the_list_replays_no_game_and_says_what_replaying_would(monkeypatch):
    async def check(url):
        with monkeypatch.context() as patch:
            patch.delattr(Moderator, "_states")
            quick = await listed(url)
        async with open_inventory(url) as inventory:
            moderator = Moderator(url, inventory, MACHINES)
            states = {log.name: [*moderator._states(log)][-1] async for log in inventory.logs()}
        assert {code: (r["kind"], r["status"], r["people"]) for code, r in quick.items()} == {
            code: (s.kind, s.status, s.people.member_names) for code, s in states.items()
        }
        return {(room["kind"], room["status"], *room["people"]) for room in quick.values()}

    with Server() as server:
        async with (
            connect(server.ws_url, name="Ann") as ann,
            connect(server.ws_url, name="Bo") as bo,
        ):
            room = await ann.create(rules={"deals": 6}, settings=CASUAL)
            await ann.start()
            await bo.join(room)
            await ann.until(lambda view: view["legal"])
            assert await check(server.store) == {("room", "playing", "Ann", "Bo")}
            await bo.request("leave")
            await play_out(ann, Random(1))
            await bo.create(night={})
            await bo.create(challenge="new")
            await bo.until(lambda view: view["legal"])
            assert await check(server.store) == {
                ("room", "finished", "Ann"),
                ("night", "lobby", "Bo"),
                ("attempt", "playing", "Bo"),
            }


@pytest.mark.parametrize("kind", ["sqlite", "redis", "cluster"])
async def test_every_node_is_told_at_once_and_its_copy_cannot_be_appended_to(kind, tmp_path):
    with empty_store(kind, tmp_path) as url:
        async with open_store(url) as store:
            await store.append(Append("CDFG3467", 1, [b"damaged"], HOUR, deadline=5))
            await store.renew_lease("node", HOUR)
            heard = store.announcements("node")
            await anext(heard)
            assert (await listed(url))["CDFG3467"]["status"] == "damaged"
            await succeeds("rooms", "erase", "CDFG3467", "--store", url)
            code, version = await anext(heard)
            await heard.aclose()
            assert (code, version > 1) == ("CDFG3467", True)
            assert not await store.append(Append(code, 2, [b"move"], HOUR))
            assert (await contents(url), await store.overdue(10)) == ([], [])


@pytest.mark.parametrize("kind", DATA_FILES)
async def test_the_rooms_of_1_0_are_listed_and_erased_with_no_upgrade(kind, tmp_path):
    codes = {name: stored["room"] for name, stored in read("1.0", f"{kind}.json").items()}
    with store_of_1_0(kind, tmp_path) as url:
        rooms = await listed(url)
        assert {name: rooms[code]["kind"] == "night" for name, code in codes.items()} == {
            name: name == "night" for name in codes
        }
        table = await succeeds("rooms", "list", EUCHRE_STORE=url)
        assert [line.split()[0] for line in table.splitlines()] == [*rooms, "4"]
        assert "1 replay." in await succeeds("rooms", "erase", codes["finished"], "--store", url)
        assert "2 replays." in await succeeds("rooms", "erase", codes["night"], "--store", url)
        assert [item for item in await contents(url) if item.name.startswith("game:")] == []
        assert (set(await listed(url)), await format_of(url)) == (
            {codes["lobby"], codes["mid_trick"]},
            1,
        )


async def test_replays_are_erased_after_their_room_has_expired_and_a_late_save_is_barred(tmp_path):
    replay = read("1.0", "sqlite.json")["finished"]["people"][0]["view"]["replay"]
    with store_of_1_0("sqlite", tmp_path) as url:
        async with open_store(url) as store:
            archive = Archive(store, HOUR)
            result = Result("a" * 24, 0, await archive.load(replay))
            await archive.save("CDFG3467", result)
            assert "1 replay." in await succeeds("rooms", "erase", "CDFG3467", "--store", url)
            await archive.save("CDFG3467", result)
            with pytest.raises(Refusal, match="game_not_found"):
                await archive.load(result.replay)


@pytest.mark.parametrize(
    "typed", ["cdfg-3467", "CDFG 3467", "cdfg\u20133467", "https://a.example/r/CDFG3467?from=chat"]
)
async def test_a_code_is_read_as_people_type_it(typed, tmp_path):
    async with open_store(url := f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await store.append(Append("CDFG3467", 1, [b""], HOUR))
    assert "CDFG3467" in await succeeds("rooms", "erase", *typed.split(), "--store", url)
    assert "no room CDFG3467" in await fails("rooms", "erase", typed, "--store", url)


@pytest.mark.parametrize("typed", ["CDFG346", "*", "CDFG3467 CDFG3469", "/r/CDFG3467 /r/CDFG3469"])
async def test_anything_but_one_code_is_a_usage_error(typed):
    assert typed in await fails("rooms", "erase", *typed.split(), "--store", "unused", status=2)


async def test_a_newer_releases_room_is_listed_but_left_alone(tmp_path):
    async with open_store(url := f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await store.append(Append("CDFG3467", 1, [b'{"format":%d}' % (FORMAT + 1)], HOUR))
    assert "newer release" in await fails("rooms", "erase", "CDFG3467", "--store", url)
    assert (await listed(url))["CDFG3467"]["status"] == "too_new"


@pytest.mark.parametrize("command", ["rooms list", "rooms erase CDFG3467", "backup saved"])
async def test_a_mistyped_path_makes_no_store(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "no SQLite file" in await fails(*command.split(), "--store", "sqlite:///no/rooms.sqlite")
    for content in (b"", b"Some notes. " * 50):
        (tmp_path / "notes").write_bytes(content)
        assert "notes" in await fails(*command.split(), "--store", "sqlite:///notes")
        assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"notes": content}


async def test_a_backup_replaces_nothing_but_a_backup(tmp_path):
    with store_of_1_0("sqlite", tmp_path) as url:
        for target in (tmp_path / "rooms.sqlite", tmp_path):
            assert "not a backup" in await fails("backup", target, "--store", url)
        assert "no folder" in await fails("backup", tmp_path / "no" / "file", "--store", url)
        assert "No such file" in await fails("restore", tmp_path / "file", "--store", url)
        assert len(await listed(url)) == 4


@pytest.mark.parametrize(("source", "target"), sweep([("sqlite", "redis"), ("redis", "sqlite")]))
async def test_a_site_of_1_0_moves_to_the_other_kind_of_store_and_plays_on(
    source, target, tmp_path
):
    stored, file = read("1.0", f"{source}.json"), tmp_path / "backup"
    with store_of_1_0(source, tmp_path) as old, empty_store(target, tmp_path) as new:
        assert "Saved 4 rooms" in await succeeds("backup", file, "--store", old)
        assert "Restored 4 rooms" in await succeeds("restore", file, "--store", new)
        assert await contents(new) == await contents(old)
        assert await format_of(old) == await format_of(new) == 1
        with Server(store=new) as server:
            [person] = stored["finished"]["people"]
            async with connect(server.ws_url, token=person["token"]) as ann:
                await ann.join(stored["finished"]["room"])
                await ann.request("open_replay", replay=person["view"]["replay"])
                await ann.request("rematch")
                await play_out(ann, Random(1))
                assert ann.view["replay"] not in (None, person["view"]["replay"])


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_a_store_counts_as_empty_until_someone_has_played_on_its_server(kind, tmp_path):
    lobby = read("1.0", "sqlite.json")["lobby"]
    with store_of_1_0("sqlite", tmp_path) as old, empty_store(kind, tmp_path) as new:
        await succeeds("backup", tmp_path / "backup", "--store", old)
        with Server(store=new) as server:
            await succeeds("restore", tmp_path / "backup", "--store", new)
            async with connect(server.ws_url, token=lobby["people"][0]["token"]) as ann:
                await ann.join(lobby["room"])
                assert ann.view["status"] == "lobby"
        assert "not empty" in await fails("restore", tmp_path / "backup", "--store", new)
