import json

import pytest
from typer.testing import CliRunner

from euchre_server.cli import app
from tests.review.games import TRICKS, commented, egn, emn


@pytest.fixture
def review(tmp_path):
    def run(data, *flags, charset="utf-8"):
        (file := tmp_path / "game.egn").write_bytes(data)
        return CliRunner(charset).invoke(app, ["review", str(file), *flags])

    return run


def test_it_shows_comments_and_what_mistakes_cost(review):
    coached = review(egn()).stdout
    assert "Trick 1, Di, play the ace of hearts: Costs" in coached
    assert "<b>Why</b> trump that?" in coached
    assert "The margin of Ann and Cy:" in coached


def test_json_has_the_same_fields_for_a_finished_deal_and_an_unfinished_one(review):
    whole, part = (
        json.loads(review(egn(tricks), "--json", "--no-analysis").stdout)
        for tricks in (TRICKS, TRICKS[:1])
    )
    assert list(whole) == list(part) == ["score", "deals", "title", "names", "notes", "summary"]
    assert (whole["score"], part["score"]) == ([0, 1], [0, 0])
    [finished], [unfinished] = whole["deals"], part["deals"]
    assert list(finished) == list(unfinished)
    assert [(d["outcome"], d["tricks"], d["points"]) for d in (finished, unfinished)] == [
        ("made", [1, 4], [0, 1]),
        ("unfinished", [0, 1], [0, 0]),
    ]


def test_a_name_that_the_console_lacks_is_replaced(review):
    result = review(egn(players=["Zoë", "明"]), "--no-analysis", charset="cp1252")
    assert (result.exit_code, "Zoë and Seat 2 0, ? and Seat 3 1." in result.stdout) == (0, True)


def test_an_illegal_game_is_refused_in_one_line(review):
    refused = review(egn(["Td"]), "--json")
    assert (refused.exit_code, refused.stdout, refused.stderr.count("\n")) == (1, "", 1)


def test_a_comments_label_is_put_into_words(review):
    said = review(commented(["[??]Never.", "[!] Bold.", "[?!]", "[x] Plain."]), "--no-analysis")
    comments = [line.partition(": ")[2] for line in said.stdout.splitlines() if "Trick 1" in line]
    assert comments == ['"Blunder: Never."', '"Great play: Bold."', '"Dubious."', '"[x] Plain."']


def test_a_match_gives_every_game_or_the_one_asked_for(review):
    match = emn(egn(), egn(TRICKS[:1]))
    whole = json.loads(review(match, "--json", "--no-analysis").stdout)
    assert [game["score"] for game in whole["games"]] == [[0, 1], [0, 0]]
    second = json.loads(review(match, "--json", "--no-analysis", "--game", "2").stdout)
    assert second == whole["games"][1]
    assert "Finals, game 2" in review(match, "--no-analysis").stdout
    assert "no game 3" in review(match, "--game", "3").stderr
