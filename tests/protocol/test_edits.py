import json
from pathlib import Path

import pytest

from euchre_protocol.edits import edit_between, edited
from tests.support.evening import Evening

CASES = json.loads((Path(__file__).parents[1] / "cases" / "edits.json").read_text())


@pytest.mark.parametrize("case", CASES)
def test_the_cases_that_the_page_shares(case):
    assert edit_between(case["old"], case["new"]) == case["edit"]
    assert edited(case["old"], case["edit"]) == case["new"]


def test_with_or_without_edits_a_night_looks_the_same_and_with_them_takes_fewer_bytes():
    names = [f"Player {number}" for number in range(24)]
    evening = Evening.of(*names, night={"rounds": 3}, rules={"deals": 1})
    evening.do(names[0], "start")
    editing, plain = (evening.screens[name] for name in names[:2])
    assert (editing.viewer.takes_edits, plain.viewer.takes_edits) == (True, False)
    while plain.view["status"] != "finished":
        evening.step()
        assert editing.view["night"] == plain.view["night"]
    assert [evening[name] for name in names] == [evening.fresh_view(name) for name in names]
    assert 3 * sum(map(len, editing.frames)) < plain.bytes_received
    assert 5 * editing.bytes_received < plain.bytes_received
