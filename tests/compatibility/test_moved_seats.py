"""Releases 1.0 and 1.1 could move a seat to another player, and 1.1 noted a link's protocol."""

import json
from pathlib import Path

import pytest

from tests.compatibility.evenings import both_states
from tests.compatibility.releases import as_known_to
from tests.support.evening import view_of

# Written by each release's own code. Ann's seat has moved to Tablet, and Bo's offer is unused.
STORED = json.loads(Path(__file__).with_name("moved_seats.json").read_text("utf-8"))


@pytest.mark.parametrize("stored", STORED.values(), ids=STORED)
def test_the_log_and_the_checkpoint_both_give_the_hand_to_the_new_player(stored):
    venue, *states = both_states(stored)
    for state in states:
        assert [state.people.find(player) for player in ("Ann", "Tablet", "Bo")] == [None, 0, 1]
        assert as_known_to(stored["view"], view_of(venue, state, 0)) == stored["view"]
