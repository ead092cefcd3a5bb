"""The coach's value for every choice, over a real socket."""

from random import Random

from euchre_protocol.client import connect
from tests.editor.sketches import fields
from tests.review.asking import ask, upload
from tests.review.games import HANDS, egn
from tests.support.playing import play_out, refusal, table
from tests.support.servers import Server

PERFECT = {"hand": "Jh Jd Ah Kh Qh"}


async def values_of(client, step=None, **sketch):
    answer = await ask(client, "value_sketch", step=step, **fields(**sketch))
    return {value["action"]: value for value in answer.values}


async def test_every_choice_has_a_value_an_error_and_a_reason(ws_url):
    async with connect(ws_url) as asker:
        values = await values_of(asker, **PERFECT)
    assert next(iter(values)) == "order alone"
    assert [value["grade"] for value in values.values()] == ["best", "worse", "worse"]
    assert (values["order alone"]["points"], values["order"]["points"]) == (4, 2)
    assert 0 < values["pass"]["error"] < 0.1
    assert "both bowers" in values["order alone"]["reason"]
    assert "every trick alone 100% of the time, against 0%" in values["order"]["reason"]


async def test_the_score_changes_what_a_choice_is_worth(ws_url):
    async with connect(ws_url) as asker:
        values = await values_of(asker, **PERFECT, score=(9, 0))
    assert values["order alone"]["points"] == values["order"]["points"] == 1
    assert "worse" not in (values["order alone"]["grade"], values["order"]["grade"])


async def test_later_moves_do_not_change_the_value_of_an_earlier_choice(ws_url):
    async with connect(ws_url) as asker:
        one = await values_of(asker, step=0, actions="order, play Jh, play Th")
        other = await values_of(asker, step=0, actions="order, play Ks, play As")
    assert one == other


async def test_a_position_without_a_choice_is_refused_with_the_cause(ws_url):
    async with connect(ws_url) as asker:
        for sketch, code, cause in [
            ({"actions": "pass"}, "no_choice", "no choice"),
            ({"upcard": "B", "dealer": 0, "joker": True}, "no_choice", "no choice"),
            ({"hand": "Jh"}, "impossible_position", "whole hand"),
            ({"upcard": "Jh"}, "impossible_position", "twice"),
            ({"hand_size": 7}, "invalid_rules", "32-card deck"),
        ]:
            refused = await refusal(asker.request("value_sketch", **fields(**sketch)))
            assert refused.code == code
            assert cause in refused.message


async def test_a_step_of_a_replay_is_graded_as_the_review_flags_it(ws_url):
    async with table(ws_url, players=1, rules={"deals": 1}) as (ann,):
        await ann.start()
        await play_out(ann, Random(1))
        deal = {"record": (await ask(ann, "open_replay")).record, "deal": 0}
        verdicts = (await ask(ann, "analyse", **deal)).verdicts
        for verdict in verdicts[:6]:
            values = (await ask(ann, "value_step", **deal, step=verdict["step"])).values
            (made,) = (value for value in values if value["action"] == verdict["action"])
            assert len(values) == len(verdict["options"])
            assert (made["grade"] == "worse") == bool(verdict["why"])
        assert (await ask(ann, "value_step", **deal, step=99)).code == "no_choice"


async def test_a_flagged_step_has_the_reviews_own_figures_and_reason(ws_url):
    async with connect(ws_url) as reader:
        deal = {"record": (await upload(reader, egn(hands=HANDS))).record, "deal": 0}
        flagged = next(v for v in (await ask(reader, "analyse", **deal)).verdicts if v["why"])
        values = (await ask(reader, "value_step", **deal, step=flagged["step"])).values
    assert [v["points"] for v in values] == [option["points"] for option in flagged["options"]]
    assert flagged["why"] in [value["reason"] for value in values]


async def test_a_new_position_costs_one_analysis_and_needs_the_passphrase():
    with Server("--analyses-per-hour", 1, "--passphrase", "open", rate_limits=True) as server:
        async with connect(server.ws_url) as stranger:
            for kind in ("check_sketch", "value_sketch"):
                assert (
                    await refusal(stranger.request(kind, **fields()))
                ).code == "passphrase_needed"
        async with connect(server.ws_url, passphrase="open") as asker:
            assert (await ask(asker, "check_sketch", **fields())).moment["is_choice"]
            first = await values_of(asker)
            assert await values_of(asker, hand="Ks Ts 9c Ah Jh") == first
            assert (await ask(asker, "value_sketch", **fields(**PERFECT))).code == "rate_limited"
