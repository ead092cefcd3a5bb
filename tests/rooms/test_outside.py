"""Big screens, and friends who come to take a seat: what a closed room lets them do and see."""

import re

import msgpack
import pytest

from euchre_server.rooms.membership import MAX_SCREENS
from euchre_server.venue.refusal import Refusal
from tests.support.evening import Evening

NIGHT = {"night": {"rounds": 2}}
KINDS = pytest.mark.parametrize("kind", [{}, NIGHT], ids=["room", "night"])
CARD = re.compile(r"\b[9TJQKA][cdhs]\b")


def all_sent_to(evening, name):
    return repr([msgpack.unpackb(frame) for frame in evening.screens[name].frames])


class TestWithSpectatorsOff:
    @pytest.fixture
    def evening(self):
        evening = Evening.of("Ann", "Bo", rules={"target": 25}, settings={"spectators": False})
        evening.do("Ann", "start")
        evening.next_deal()
        evening.join("Cy")
        return evening

    def test_a_friend_takes_a_bots_seat_and_sees_no_card_until_dealt_in(self, evening):
        evening.do("Cy", "sit", seat=2)
        evening.play_until(lambda: evening["Ann"]["phase"] == "over")
        assert evening["Cy"]["outside"]
        assert not CARD.search(all_sent_to(evening, "Cy"))
        evening.next_deal()
        view = evening["Cy"]
        assert (view["outside"], view["seat"], len(view["hand"])) == (False, 2, 5)

    def test_someone_who_does_not_sit_gets_no_cards_chat_or_review(self, evening):
        evening.do("Ann", "chat", text="A private word")
        evening.next_deal()
        sent = all_sent_to(evening, "Cy")
        assert not CARD.search(sent)
        assert "private" not in sent
        assert (evening["Cy"]["sheet"], evening["Cy"]["score"]) == ([], evening["Ann"]["score"])
        with pytest.raises(Refusal):
            evening.venue.transcript_for(evening.state, evening.member("Cy"))

    def test_they_watch_once_the_host_allows_it(self, evening):
        evening.do("Ann", "configure", settings={"spectators": True})
        assert evening["Cy"]["upcard"] == evening["Ann"]["upcard"]

    def test_nobody_enters_once_every_seat_is_spoken_for(self, evening):
        evening.do("Cy", "sit", seat=2)
        evening.join("Di")
        evening.do("Di", "sit", seat=3)
        assert evening.refusal("Ed", "join") == "room_closed"


@KINDS
def test_a_screen_is_no_spectator_and_can_take_no_part(kind):
    evening = Evening(**kind)
    evening.switch_on("TV")
    tv, view = evening.member("TV"), evening["Ann"]
    assert (view["spectators"], view["spectator_count"]) == ([], 0)
    assert view["screens"] == [{"member": tv, "name": "Big screen"}]
    seat, give = ("enrol", "substitute") if kind else ("sit", "hand_seat")
    assert {
        evening.refusal("TV", seat, seat=1),
        evening.refusal("TV", "chat", text="Hello"),
        evening.refusal("Ann", give, seat=1, place=0, member=tv),
        evening.refusal("Ann", "make_host", member=tv),
    } == {"only_a_screen"}


@KINDS
def test_a_screen_never_becomes_the_host(kind):
    evening = Evening(**kind)
    evening.switch_on("TV")
    evening.drop("Ann")
    evening.wait(7200)
    assert evening["TV"]["host"] == evening.member("Ann")
    evening.join("Ann")
    evening.do("Ann", "leave")
    evening.switch_on("Second TV")
    assert evening["TV"]["host"] is None


@KINDS
def test_a_game_does_not_play_on_for_a_screen_alone(kind):
    evening = Evening(settings={"turn_clock": 5}, **kind)
    evening.switch_on("TV")
    evening.do("Ann", "start")
    evening.drop("Ann")
    assert evening.deadline is None


@KINDS
@pytest.mark.parametrize("door", ["newcomers", "spectators"])
def test_a_closed_room_shows_a_strangers_screen_only_names_and_scores(kind, door):
    evening = Evening.of("Ann", "Bo", "Cy", "Di", rules={"deals": 2}, **kind)
    evening.do("Ann", "chat", text="A private word")
    evening.do("Ann", "configure", settings={door: False})
    evening.switch_on("TV")
    evening.do("Ann", "start")
    evening.switch_on("Late TV")
    evening.do("Ann", "chat", text="Another private word")
    evening.finish()
    view = evening["Ann"]
    replay = view["night_games"][0]["replay"] if kind else view["replay"]
    for name in ("TV", "Late TV"):
        sent, shown = all_sent_to(evening, name), "night" if kind else "score"
        assert not CARD.search(sent)
        assert ("private" in sent, replay in sent) == (False, False)
        assert (evening[name]["status"], evening[name][shown]) == ("finished", view[shown])


def test_a_closed_table_is_shown_on_a_players_screen_and_on_one_that_was_there_before():
    evening = Evening()
    evening.switch_on("Early TV")
    evening.do("Ann", "configure", settings={"newcomers": False})
    evening.switch_on("Ann's TV", owner="Ann")
    evening.do("Ann", "start")
    assert evening["Early TV"]["upcard"] == evening["Ann"]["upcard"]
    evening.do("Ann", "configure", settings={"spectators": False})
    assert evening["Early TV"]["upcard"] is None
    view = evening["Ann's TV"]
    assert (view["upcard"], view["hand"]) == (evening["Ann"]["upcard"], [])


@KINDS
def test_removing_someone_removes_their_screens(kind):
    evening = Evening.of("Ann", "Bo", **kind)
    evening.switch_on("TV", owner="Bo")
    evening.do("Ann", "remove", member=evening.member("Bo"))
    assert evening.screens["TV"].dismissal == "removed"
    assert evening.refusal("Another TV", "switch_on", owner="Bo") == "removed"


def test_screens_are_few_and_do_not_push_a_closed_rooms_people_out():
    evening = Evening()
    evening.join("Fan")
    evening.drop("Fan")
    evening.do("Ann", "configure", settings={"newcomers": False})
    for number in range(40):
        evening.switch_on(f"Passing {number}")
        evening.drop(f"Passing {number}")
    for number in range(MAX_SCREENS):
        evening.switch_on(f"TV {number}")
    assert evening.refusal("One more", "switch_on") == "room_full"
    evening.join("Fan")
    assert evening["Ann"]["spectator_count"] == 1
