"""Each case is a fault that another Euchre program shipped, or its near relative."""

import json
from pathlib import Path

import pytest

from euchre_server.engine import Deal, Rules
from tests.support.deals import after

LINES = (Path(__file__).parents[1] / "cases" / "rules.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["name"])
def test_case(case):
    deal = Deal.parse(case["dealer"], case["hands"], case["kitty"], Rules(**case["rules"]))
    deal = after(deal, *case["actions"])
    expected = case["expect"]
    assert deal.to_act == expected["to_act"]
    assert sorted(map(str, deal.legal_actions())) == sorted(expected.get("legal", []))
    assert deal.points == tuple(expected.get("points", (0, 0)))
