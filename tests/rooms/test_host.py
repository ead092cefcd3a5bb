"""The host's role: given away on purpose, or lent while the host is away."""

import pytest

from euchre_server.rooms.aliases import MOST_ALIASES
from euchre_server.rooms.removal import MOST_BANS
from tests.support.evening import Evening


@pytest.fixture(params=[{}, {"night": {}}], ids=["room", "night"])
def evening(request):
    return Evening.of("Ann", "Bo", "Cy", **request.param)


def host(evening):
    return evening.people.members[evening["Cy"]["host"]].name


def stay_away(evening, name):
    evening.drop(name)
    evening.wait(60)


def test_the_host_makes_someone_else_the_host_for_good(evening):
    assert evening.refusal("Bo", "make_host", member=evening.member("Bo")) == "not_host"
    evening.do("Ann", "make_host", member=evening.member("Bo"))
    stay_away(evening, "Ann")
    evening.join("Ann")
    assert host(evening) == "Bo"


def test_a_spectator_who_is_made_host_keeps_the_role(evening):
    evening.join("Fan")
    evening.do("Ann", "make_host", member=evening.member("Fan"))
    evening.wait(600)
    assert host(evening) == "Fan"


def test_the_role_cannot_be_given_to_someone_who_is_away_or_gone(evening):
    evening.drop("Bo")
    assert evening.refusal("Ann", "make_host", member=evening.member("Bo")) == "not_here"
    assert evening.refusal("Ann", "make_host", member=9) == "no_such_member"


@pytest.mark.parametrize("stand_in", ["stays", "is away too", "leaves", "passes it on"])
def test_a_host_who_was_away_gets_the_role_back(evening, stand_in):
    stay_away(evening, "Ann")
    assert host(evening) == "Bo"
    match stand_in:
        case "is away too":
            stay_away(evening, "Bo")
        case "leaves":
            evening.do("Bo", "leave")
        case "passes it on":
            evening.do("Bo", "make_host", member=evening.member("Cy"))
    assert host(evening) == ("Bo" if stand_in == "stays" else "Cy")
    evening.join("Ann")
    evening.join("Bo")
    assert host(evening) == "Ann"


def test_a_stand_in_cannot_remove_the_host_who_can_undo_their_other_removals(evening):
    stay_away(evening, "Ann")
    assert evening.refusal("Bo", "remove", member=evening.member("Ann")) == "cannot_remove_host"
    evening.join("Di")
    di = evening.member("Di")
    evening.do("Bo", "configure", settings={"newcomers": False})
    evening.do("Bo", "remove", member=di)
    evening.join("Ann")
    assert evening["Ann"]["removed"] == [{"member": di, "name": "Di"}]
    assert evening.refusal("Bo", "readmit", member=di) == "not_host"
    evening.do("Ann", "readmit", member=di)
    assert evening.read_back() == evening.state
    evening.join("Di")
    assert evening["Ann"]["removed"] == []
    evening.do("Di", "leave")
    assert evening.refusal("Di", "join") == "room_closed"


def test_someone_who_took_over_an_empty_table_and_sat_down_gets_the_role_back():
    evening = Evening()
    evening.do("Ann", "leave")
    for seat, name in enumerate(["Bo", "Cy"]):
        evening.join(name)
        evening.do(name, "sit", seat=seat)
    stay_away(evening, "Bo")
    assert evening.refusal("Cy", "remove", member=evening.member("Bo")) == "cannot_remove_host"
    evening.join("Bo")
    assert host(evening) == "Bo"


def test_a_host_who_left_for_good_does_not_get_it_back(evening):
    evening.do("Ann", "leave")
    evening.join("Ann")
    assert host(evening) == "Bo"


def test_a_host_with_no_seat_gets_back_into_a_room_that_has_closed_meanwhile(evening):
    evening.do("Ann", "stand")
    stay_away(evening, "Ann")
    evening.do("Bo", "configure", settings={"newcomers": False, "spectators": False})
    evening.do("Bo", "start")
    evening.join("Ann")
    assert host(evening) == "Ann"


def test_no_removal_and_no_alias_is_dropped_to_make_room_for_another():
    evening = Evening()
    for number in range(1, MOST_BANS + 1):
        evening.join(f"Troll {number}")
        evening.do("Ann", "remove", member=number)
    evening.join("Last")
    last = evening.member("Last")
    assert evening.refusal("Ann", "remove", member=last) == "room_full"
    assert evening.refusal("Troll 1", "join") == "removed"
    evening.do("Ann", "readmit", member=2)
    evening.do("Ann", "remove", member=last)

    for number in range(1, MOST_ALIASES + 1):
        evening.join(f"Phone {number}")
        evening.do(f"Phone {number}", "leave")
        evening.do("Ann", "same_person", member=last + number, was=0)
    assert evening.refusal("Ann", "same_person", member=last, was=0) == "room_full"
    assert len(evening.read_back().people.aliases) == MOST_ALIASES
