"""Names that a game night holds in less obvious places."""

from euchre_server.indexing.history import History
from euchre_server.rooms.events import Forgotten
from tests.nights.real import real_night, score_round
from tests.support.evening import Evening


def test_the_name_on_a_claimed_place_is_erased():
    evening = real_night(listed=6, start=False)
    evening.do("Ann", "add_player", name="Zebedee")
    listed = evening.people.next_member - 1
    evening.do("Ann", "start")
    score_round(evening)
    evening.join("Lou")
    evening.do("Lou", "claim_place", member=listed)
    assert b"zebedee" in evening.stored(checkpoint=True).lower()
    evening.record(Forgotten("Lou"))
    assert b"zebedee" not in evening.stored(checkpoint=True).lower()


def test_an_older_stores_index_finds_someone_who_only_chatted_and_left():
    evening = Evening("Ann", night={})
    evening.join("Bob")
    evening.do("Bob", "chat", text="Good luck")
    evening.do("Bob", "leave")
    (history := History()).add(evening.state)
    assert history.players == {(0, "Ann"), (1, "Bob")}
