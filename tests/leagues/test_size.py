"""A league at its limits."""

from itertools import count

import msgpack
import pytest

from euchre_protocol.league import MAX_NIGHTS, MAX_PEOPLE
from euchre_server.gateway.limits import Limits
from euchre_server.leagues import limits
from euchre_server.venue.refusal import Refusal
from tests.leagues.club import Club

NAMES = [f"{'名' * 20} {number}" for number in range(MAX_PEOPLE)]


@pytest.fixture(scope="module")
def full():
    club = Club()
    for night in range(MAX_NIGHTS):
        club.play({NAMES[(night + 7 * n) % MAX_PEOPLE]: 20 + n for n in range(32)})
    return club


def test_a_record_holds_one_night_however_long_the_season(full):
    sizes = [len(full.stored(events)) for _, events in full.log]
    assert max(sizes[-100:]) < 1000


def test_every_answer_fits_in_a_connections_buffer(full):
    for answer in (full.view(), full.scores()):
        assert len(msgpack.packb(answer)) < Limits().max_buffered_bytes * 0.75


def test_the_pages_of_scores_add_up_to_the_table(full):
    sums, start = dict.fromkeys(NAMES, 0), 0
    while start is not None:
        page = full.scores(start=start)
        start = page["next"]
        for score in page["scores"]:
            sums[score["name"]] += score["points"]
    assert sums == full.column()


def test_a_full_season_says_so(full):
    with pytest.raises(Refusal, match="league_full"):
        limits.check_room_for_a_night(full.state)
    one = [{"name": NAMES[0], "points": 1}]
    assert full.refusal("import_night", date="2020-01-01", scores=one) == "league_full"


def test_an_import_cannot_bring_in_too_many_people():
    club, numbers = Club(), count()
    for day in range(1, 7):
        scores = [{"name": f"P{next(numbers)}", "points": 1} for _ in range(MAX_PEOPLE // 6)]
        club.do("import_night", date=f"2020-01-0{day}", scores=scores)
    one = [{"name": "One more", "points": 1}]
    assert club.refusal("import_night", date="2020-02-01", scores=one) == "league_full"
