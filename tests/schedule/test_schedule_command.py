import json
import re

import pytest
from typer.testing import CliRunner

from euchre_server.cli import app
from euchre_server.schedule import rotation, round_robin


def run(arguments):
    return CliRunner().invoke(app, ["schedule", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "plan", "players", "rounds"),
    [
        ("8", rotation, 8, 7),
        ("9", rotation, 9, 9),
        ("10 --rounds 3", rotation, 10, 3),
        ("10 --pairs", round_robin, 10, 5),
    ],
)
def test_json_is_the_schedule_and_nothing_else(arguments, plan, players, rounds):
    result = run(f"{arguments} --json")
    expected = [
        {"tables": [list(table) for table in tables], "byes": list(byes)}
        for tables, byes in plan(players, rounds)
    ]
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout) == {"rounds": expected}


def test_the_chart_counts_from_one_and_says_who_partners_whom():
    assert run("6 --pairs").stdout.splitlines() == [
        "6 players, 3 rounds. Give everyone a number from 1 to 6.",
        '"1+2 v 3+4" means that 1 and 2 are partners, against 3 and 4.',
        "",
        "Round | Table 1   | Sit out",
        "    1 | 1+2 v 3+4 | 5, 6",
        "    2 | 3+4 v 5+6 | 1, 2",
        "    3 | 5+6 v 1+2 | 3, 4",
    ]


def test_a_large_chart_fits_a_page_and_names_everyone_once_a_round():
    lines = run("63 --rounds 2").stdout.splitlines()
    second_round = " ".join(line[5:] for line in lines if line.startswith("    2"))
    assert sorted(map(int, re.findall(r"\d+", second_round))) == list(range(1, 64))
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("3", 1, "4 players"),
        ("0", 1, "4 players"),
        ("-3", 1, "not -3"),
        ("65 --json", 1, "at most 64"),
        ("twelve", 2, "'twelve' is not a whole number"),
        ("--jsno 8", 2, "'--jsno'"),
        ("8 --rounds 0", 1, "not 0"),
        ("8 --rounds -2", 1, "not -2"),
        ("8 --rounds 2.5", 2, "whole number"),
        ("8 --rounds 1000000", 1, "to 200"),
        ("9 --pairs", 1, "even number"),
    ],
)
def test_a_bad_number_is_refused_in_one_line(arguments, status, reason):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    [line] = result.stderr.splitlines()
    assert reason in line
