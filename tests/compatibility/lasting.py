"""Plays what a release stores besides ordinary rooms and nights, and notes what was seen of it.

That is a player's record and devices, challenges with their boards, and a league.
"""

import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime

from euchre_protocol.client import connect
from euchre_server.skill.grader import WAITING
from euchre_server.store import open_inventory
from tests.challenges.attempts import LAST, begin, finish, play
from tests.compatibility.releases import without
from tests.leagues.club import begin_night, score
from tests.profiles.asking import answer, offer, play_solo, profile_with, token_from
from tests.support.commands import succeeds

INVITATION = "an invitation to organise"
ANSWERS = {"open_league": "league", "list_scores": "scores", "compare": "comparison"}
ANSWERS |= {"found_league": "league", "solve": "solution"}
ANSWERS |= {"list_devices": "devices", "list_own_rooms": "own_rooms"}
# The bots' figures are not promised, and a visit ends after the question.
_UNPROMISED = {"levels", "visited"}


async def ask(client, kind, **fields):
    said = await answer(client, kind, ANSWERS.get(kind, kind), **fields)
    return said.model_dump(mode="json", exclude={"id"})


async def answers_to(*questions):
    """Takes each question as (client, kind, fields)."""
    return [
        {"token": who.token, "kind": kind, "fields": fields}
        | {"answer": without(await ask(who, kind, **fields), _UNPROMISED)}
        for who, kind, fields in questions
    ]


async def all_graded(store):
    """Waits until no grade is still to come, which would change a profile after it was noted."""
    async with open_inventory(store) as inventory, asyncio.timeout(600):
        while await inventory.entries(WAITING):
            await asyncio.sleep(0.2)


async def play_lasting(url, store):
    async with AsyncExitStack() as stack:
        names = ("Ann", "Bo", "Cy", "Rude Name", "Gone")
        people = [await stack.enter_async_context(connect(url, name=name)) for name in names]
        ann, bo, cy, rude, gone = people
        today = datetime.now(UTC).date().isoformat()

        first, *_ = await play_solo(ann, games=22)  # The first few are then kept only as totals.
        await play_solo(ann, players=3)
        link = await offer(ann, lasting=True, parcel="Ann's parcel")
        challenge = await finish(ann, rules={"deals": 2})
        for other in (bo, rude, gone):
            await finish(other, challenge, LAST)
        await finish(bo, today)
        await begin(cy, challenge)
        await play(cy, until=lambda view: len(view["sheet"]) == 1)
        await succeeds("boards", "strike", "Rude Name", "--store", store)
        await profile_with(gone, 1)
        await gone.request("forget")
        await profile_with(ann, 24)
        await profile_with(bo, 2)
        league = await _league(ann)
        await all_graded(store)

        answers = await answers_to(
            (ann, "profile", {}),
            (gone, "profile", {}),
            (ann, "board", {"challenge": challenge}),
            (bo, "board", {"challenge": today}),
            (ann, "compare", {"challenge": challenge, "deal": 1}),
            (ann, "open_league", {"league": league}),
            (bo, "open_league", {"league": league, "season": 0}),
            (bo, "list_scores", {"league": league, "season": 0}),
        )
        return {
            "answers": answers,
            "tokens": {"Ann": ann.token, "Cy": cy.token, "device": await token_from(url, link)},
            "link": link,
            "marked": [[ann.token, first["replay"]], [gone.token, gone.view["replay"]]],
            "challenge": challenge,
            "league": league,
            "open_night": ann.room,
        }


async def _league(ann):
    """A closed season with an imported and a real night, and a night that is still being played."""
    league = (await answer(ann, "found_league", "league", name="Tuesdays")).code
    scores = [{"name": "Zoë", "points": 40, "conceded": 31}, {"name": "Bob", "points": 35}]
    await ann.request("import_night", league=league, date="2020-03-03", scores=scores)
    await begin_night(ann, league, "Zoe", "Robert", "Di")
    await score(ann, 9, 4)
    rows = (await ask(ann, "open_league", league=league))["standings"]
    [bob] = (row["person"] for row in rows if row["name"] == "Bob")
    await ann.request("merge_people", league=league, person=bob, into="Robert")
    await ann.request("configure_season", league=league, season=0, ranking={"by": "average"})
    await ann.request("close_season", league=league, season=0, name="Spring")
    await ann.request("invite_organiser", league=league, secret=INVITATION)
    await begin_night(ann, league, "Zoë", "Bob", "Di")
    return league
