"""Plays the rooms that a release's stored data holds, and notes what their people saw."""

import re
from contextlib import AsyncExitStack
from functools import partial

from euchre_protocol.client import connect
from euchre_protocol.vocabulary import PROTOCOL
from tests.support.playing import CASUAL, in_step, play_moves, table, to_move
from tests.support.wire import wire

LAST_COMMAND = {"id": "the last before the upgrade", "text": "Ça va? 🃏"}
OTHER_GAMES = {
    "three_handed": {"players": 3},
    "six_handed_bid": {"game": "bid", "players": 6, "deck": 48},
}


async def play_rooms(url):
    async with AsyncExitStack() as stack:
        plays = {"lobby": _lobby, "mid_trick": _mid_trick, "finished": _finished, "night": _night}
        plays |= {name: partial(_other_game, rules) for name, rules in OTHER_GAMES.items()}
        plays |= {"playoff": _playoff}
        rooms = {name: await _noted(await play(url, stack)) for name, play in plays.items()}
        return rooms | {"door": await _door(url, stack)}


async def _noted(clients):
    host = clients[0]
    await host.request("chat", **LAST_COMMAND)
    await in_step(*clients)
    own = ("seat", "hand", "legal", "table", "trick")
    people = [{"token": c.token, "view": {key: c.view[key] for key in own}} for c in clients]
    people[0]["view"] = host.view
    return {"room": host.room, "people": people}


async def _lobby(url, stack):
    rules = {"joker": True, "target": 5, "defend_alone": True}
    ann, bo, fan, pest = await stack.enter_async_context(
        table(url, players=2, spectators=2, rules=rules, speed="fast")
    )
    await ann.start()
    await ann.request("abandon")
    await ann.request("remove", member=pest.member)
    await ann.request("swap_seats", first=1, second=2)
    await bo.request("rename", name="Zoë")
    await bo.request("react", reaction="nice")
    await in_step(ann, bo)
    await bo.request("contribute", commitment=bo.view["next_commitment"], contribution="ab" * 32)
    return ann, bo, fan


async def _mid_trick(url, stack):
    """In the last of four deals, so that the log holds a checkpoint and records after it."""
    clients = await stack.enter_async_context(table(url, spectators=1, rules={"deals": 4}))
    await clients[0].start()
    while True:
        view = (await to_move(clients)).view
        if len(view["sheet"]) == 3 and sum(view["tricks_won"]) == 2 and len(view["trick"]) == 2:
            return clients
        await play_moves(clients, 1)


async def _other_game(rules, url, stack):
    """In the first trick of its second and last deal."""
    seating = table(url, players=rules["players"], rules=rules | {"deals": 2})
    clients = await stack.enter_async_context(seating)
    await clients[1].request("choose_face", face=157)
    await clients[0].start()
    while not ((view := (await to_move(clients)).view)["sheet"] and view["trick"]):
        await play_moves(clients, 1)
    return clients


async def _finished(url, stack):
    [ann] = await stack.enter_async_context(table(url, players=1, rules={"target": 5}))
    await ann.start()
    async for view in ann.turns():
        await ann.act(view["legal"][0])
    return [ann]


async def _night(url, stack):
    """Paused in its second round, with a bot in the place of someone who left."""
    clients = [await stack.enter_async_context(connect(url, name=f"P{n}")) for n in range(8)]
    host = clients[0]
    await host.create(night={"rounds": 2}, rules={"deals": 3}, settings=CASUAL)
    for guest in clients[1:]:
        await guest.join(host.room)
        await guest.request("enrol")
    await host.start()
    while not (host.view["night"]["round"] == 2 and host.view["trick"]):
        for client in clients:
            if client.view["legal"]:
                await client.act(client.view["legal"][0])
        await host.request("react", reaction="nice")
    await host.request("pause", paused=True)
    await clients.pop().request("leave")
    return clients


async def _playoff(url, stack):
    """Four named teams with real cards, in semi-finals of which one has its score."""
    host, sue = [await stack.enter_async_context(connect(url, name=n)) for n in ("Ann", "Sue")]
    plan = {"cards": "real", "partners": "fixed", "rounds": 1, "rank_by": "wins", "playoff": 4}
    await host.create(night=plan | {"title": "The Cup"}, rules={"target": 10})
    await host.request("stand")
    for number in range(4):
        await host.request("add_team", names=[f"A{number}", f"B{number}"], name=f"T{number}")
    await sue.join(host.room)
    await sue.request("claim_place", member=1)
    await host.start()
    for number, table_number in ((1, 0), (1, 1), (2, 0)):
        await until_round(host, number)
        await host.request(
            "enter_score", round=number, table=table_number, points=[10, table_number]
        )
    return host, sue


async def until_round(host, number):
    await host.until(
        lambda view: (view["night"]["round"], view["night"]["phase"]) == (number, "playing")
    )


async def _door(url, stack):
    """A closed lobby with a call and a program. Also notes who may come in, and who may not."""
    seating = table(url, players=2, spectators=2, rules={"deals": 1})
    ann, bo, removed, readmitted = await stack.enter_async_context(seating)
    robot = await stack.enter_async_context(connect(url, name="Robot", program=True))
    await robot.join(ann.room)
    await robot.sit(2)
    await ann.request("pin_call", link="https://meet.example.org/cards")
    await ann.request("configure", settings={"newcomers": False})
    for guest in (removed, readmitted):
        await ann.request("remove", member=guest.member)
    await ann.request("readmit", member=readmitted.member)
    token, refusal = await switch_on(url, ann.room)
    await ann.request("admit_screen", code="".join(re.findall(r"\d", refusal["message"])))
    await switch_on(url, ann.room, token)
    await ann.until(lambda view: not view["screens"])
    outsiders = {"removed": removed.token, "readmitted": readmitted.token, "screen": token}
    return await _noted([ann, bo, robot]) | {"outsiders": outsiders}


async def switch_on(url, room, token=None):
    """Joins as a television. Returns its token, and the server's first answer."""
    async with wire(url, hello=False) as line:
        welcome = await line.ask("hello", protocol=PROTOCOL, token=token, screen=True)
        return welcome["token"], await line.ask("join", id="join", room=room)
