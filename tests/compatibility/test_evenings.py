"""Every event that a release could store, and its checkpoints, still show what they showed."""

import pytest

from tests.compatibility.evenings import both_states
from tests.compatibility.releases import SINCE_2_0, as_known_to, read
from tests.support.evening import view_of


@pytest.mark.parametrize("release", SINCE_2_0)
def test_each_log_and_its_checkpoint_give_the_same_state_and_the_same_views(release):
    for stored in read(release, "evenings.jsonl"):
        venue, replayed, restored = both_states(stored)
        assert replayed == restored
        for member, shown in stored["views"].items():
            assert as_known_to(shown, view_of(venue, restored, int(member))) == shown
