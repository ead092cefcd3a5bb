"""Plays what a store has kept about players since 2.0, and notes what was seen of it.

That is grades, puzzles and mistakes, devices, each player's own rooms, a league's corrections,
and the work that a node leaves undone when it stops.
"""

import asyncio
from contextlib import AsyncExitStack
from random import Random

from euchre_protocol.client import connect
from euchre_server.profiles.identity import player_of
from euchre_server.skill.puzzles.practice import PRACTICES
from euchre_server.store import open_inventory
from tests.challenges.attempts import finish
from tests.compatibility.lasting import all_graded, answers_to, ask
from tests.leagues.club import begin_night, score
from tests.profiles.asking import offer, play_solo, profile_with, token_from
from tests.support.playing import CASUAL, play_out

PHONE = "Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0 Mobile Safari/537"
# A server that neither grades a game nor finishes a `forget`, as if it had died first.
# It also lists so few of a player's rooms that the earlier ones are set aside.
LEAVES_WORK_UNDONE = """
import asyncio
from euchre_server.cli import main
from euchre_server.profiles import entered_rooms
from euchre_server.profiles.forgetting import Forgetting
from euchre_server.skill.grader import Grader
Grader.grade_waiting = Forgetting._finish = lambda *_: asyncio.sleep(0)
entered_rooms.MOST_ROOMS = 2
main()
"""


async def play_players(url, store):
    async with connect(url, name="Lea", user_agent_header=PHONE) as lea:
        await play_solo(lea, deals=16)
        challenge = await finish(lea, rules={"deals": 1})
        await profile_with(lea, 2)
        await all_graded(store)
        mistake = await _practise(lea, store)
        tablet, lost = [await token_from(url, await offer(lea)) for _ in range(2)]
        await lea.request("sign_out", device=(await ask(lea, "list_devices"))["devices"][2]["id"])
        league, corrected = await _corrected_league(lea)
        await lea.create(rules={"players": 3})
        answers = await answers_to(
            (lea, "profile", {}),
            (lea, "puzzle", {"key": mistake["key"]}),
            (lea, "list_devices", {}),
            (lea, "list_own_rooms", {}),
            (lea, "open_league", {"league": league}),
            (lea, "list_scores", {"league": league, "season": 0}),
        )
        return {
            "answers": answers,
            "tokens": {"Lea": lea.token, "tablet": tablet, "lost": lost},
            "mistake": mistake,
            "challenge": challenge,
            "league": league,
            "score": corrected,
            "table": lea.room,
        }


async def leave_undone(url):
    """Two games wait to be graded, of which one followed hints. One player is half forgotten."""
    async with AsyncExitStack() as stack:
        names = ("Unaided", "Hinted", "Leaving", "Friend")
        unaided, hinted, leaving, friend = [
            await stack.enter_async_context(connect(url, name=n)) for n in names
        ]
        await hinted.create(rules={"deals": 2}, settings=CASUAL)
        await hinted.start()
        async for view in hinted.turns():
            await hinted.hint()
            await hinted.act(view["legal"][0])
        await profile_with(hinted, 1)
        await play_solo(unaided, deals=3)
        await profile_with(unaided, 1)
        await _leave_name_everywhere(leaving, friend)
        async with connect(url, token=await token_from(url, await offer(leaving))) as tablet:
            await tablet.request("forget")  # That signs the first device out.
        return {"unaided": unaided.token, "hinted": hinted.token, "signed_out": leaving.token}


async def _leave_name_everywhere(player, friend):
    """Only the player's lists then lead `forget` to these rooms, replays, boards and records."""
    await friend.create(rules={"deals": 1}, settings=CASUAL)
    await player.join(friend.room)
    await player.sit(2)
    await friend.start()
    await asyncio.gather(*(play_out(each, Random(1)) for each in (player, friend)))
    await profile_with(friend, 1)
    await finish(player, rules={"deals": 1})
    await profile_with(player, 2)
    league = (await ask(player, "found_league", name="Fridays"))["code"]
    await begin_night(player, league, "Max", "Ned", "Ola")
    await score(player, 9, 4)


async def _practise(lea, store):
    """Answers one puzzle, sees another, and gets a mistake right. Returns how to solve another."""
    await ask(lea, "solve", key=(await ask(lea, "puzzle"))["key"])
    await ask(lea, "puzzle")
    async with open_inventory(store) as inventory:
        practice = PRACTICES.validate_json(
            await inventory.recall(f"practice:{player_of(lea.token)}")
        )
    first, second, *_ = (
        {"key": key, "action": str(mistake.problem.best)}
        for key, mistake in practice.mistakes.items()
    )
    await ask(lea, "solve", **first)
    return second


async def _corrected_league(lea):
    """Its night has a bye, a corrected score and an erased name."""
    league = (await ask(lea, "found_league", name="Thursdays"))["code"]
    await begin_night(lea, league, "Max", "Ned", "Ola", "Pia")
    await score(lea, 9, 4)
    table = await ask(lea, "open_league", league=league)
    first, second, *_ = (row["person"] for row in table["standings"] if row["name"] != "Lea")
    night = table["nights"][0]["night"]
    await lea.request("correct_score", league=league, night=night, person=first, points=12)
    await lea.request("forget_person", league=league, person=second)
    return league, {"night": night, "person": first}
