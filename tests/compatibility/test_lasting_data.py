"""Records, challenges and leagues that a release stored read the same, and can be added to."""

from itertools import product

import pytest

from euchre_protocol.client import connect
from tests.challenges.attempts import begin, finish, lines_of, names_on, play
from tests.compatibility.lasting import INVITATION, ask
from tests.compatibility.releases import DATA_FILES, SINCE_1_1, as_known_to, read, serving
from tests.leagues.club import points_in, score
from tests.profiles.asking import play_solo, profile, profile_with, token_from
from tests.support.playing import refusal
from tests.support.sweeps import sweep

pytestmark = pytest.mark.parametrize(("release", "store"), sweep(product(SINCE_1_1, DATA_FILES)))


async def test_they_answer_as_they_did_and_then_go_on(release, store):
    stored = read(release, f"{store}.json")["lasting"]
    with serving(release, store) as server:
        await same_answers(server.ws_url, stored, release)
        for check in (record_grows, attempt_ends, league_goes_on):
            await check(server.ws_url, stored)


async def same_answers(url, stored, release):
    for asked in stored["answers"]:
        async with connect(url, token=asked["token"]) as client:
            now = await ask(client, asked["kind"], **asked["fields"])
            then = asked["answer"]
            if release == "1.1" and asked["kind"] == "profile" and then["games"]:
                check_kinds(then, now)
            assert as_known_to(then, now) == then


def check_kinds(then, now):
    """Release 1.1 called all of Ann's games four-handed, and had the first four only as totals."""
    [called] = then.pop("kinds")
    kinds = {each.pop("kind"): each for each in now["kinds"]}
    games = {kind: figures["games"] for kind, figures in kinds.items()}
    assert games == {"four_handed": 19, "unknown": 4, "three_handed": 1}
    for figure in kinds["unknown"]:
        assert sum(each[figure] for each in kinds.values()) == called[figure]
    for game in then["recent"]:
        game["kind"] = "three_handed" if len(game["score"]) == 3 else "four_handed"


async def record_grows(url, stored):
    """On a device that the link had added, and on one that it adds now."""
    tokens = [stored["tokens"]["device"], await token_from(url, stored["link"])]
    for games, token in enumerate(tokens, start=24):
        async with connect(url, token=token) as device:
            assert (await profile(device)).games == games
            await play_solo(device)
            assert (await profile_with(device, games + 1)).games == games + 1


async def attempt_ends(url, stored):
    """Cy plays as Ann did, so the bots must too. The name that was struck stays off the board."""
    code, tokens = stored["challenge"], stored["tokens"]
    async with (
        connect(url, token=tokens["Cy"]) as cy,
        connect(url, token=tokens["Ann"]) as ann,
        connect(url, name="rude name") as rude,
    ):
        await begin(cy, code)
        assert len(cy.view["sheet"]) == 1
        await play(cy)
        await begin(ann, code)
        assert await lines_of(cy) == await lines_of(ann)
        unseen = await refusal(rude.request("open_replay", replay=ann.view["replay"]))
        assert unseen.code == "finish_first"
        await finish(rude, code)
        assert sorted(await names_on(cy, code)) == ["Ann", "Bo", "Cy"]


async def league_goes_on(url, stored):
    league = stored["league"]
    async with connect(url, token=stored["tokens"]["Ann"]) as ann, connect(url, name="Ed") as ed:
        await ann.join(stored["open_night"])
        await score(ann, 6, 6)
        assert await points_in(ed, league) == dict.fromkeys(["Ann", "Zoë", "Robert", "Di"], 6)
        await ed.request("become_organiser", league=league, secret=INVITATION)
        organisers = (await ask(ed, "open_league", league=league))["organisers"]
        assert [organiser["name"] for organiser in organisers] == ["Ann", "Ed"]
