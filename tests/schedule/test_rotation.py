from collections import Counter

import pytest

from euchre_server.schedule import rotation


@pytest.mark.parametrize("players", range(4, 65))
def test_sit_outs_go_in_turn_and_partners_repeat_only_when_they_must(players):
    sat_out, partnered = Counter(dict.fromkeys(range(players), 0)), Counter()
    possible = players * (players - 1) // 2 // (players // 4 * 2)
    for number, (tables, byes) in enumerate(rotation(players, 200), 1):
        assert sorted(sum(tables, byes)) == list(range(players))
        sat_out.update(byes)
        assert max(sat_out.values()) - min(sat_out.values()) <= 1
        partnered.update(frozenset(table[side::2]) for table in tables for side in (0, 1))
        assert number > possible or max(partnered.values()) == 1
