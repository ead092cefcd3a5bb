"""Someone who has become a stranger asks for their place back, at a table and at a night."""

import pytest

from euchre_protocol.client import Refused, connect
from euchre_server.venue.refusal import Refusal
from tests.support.evening import Evening

NAMES = ("Ann", "Bob", "Cy", "Di")
ROOMS = {
    "table": {},
    "three": {"rules": {"players": 3}},
    "night": {"night": {"rounds": 2}},
    "real": {"night": {"rounds": 2, "cards": "real"}},
}


def under_way(kind="table"):
    evening = Evening.of(*NAMES[: 3 if kind == "three" else 4], **ROOMS[kind])
    evening.do("Ann", "start")
    if kind != "real":
        evening.play_until(lambda: evening["Bob"]["hand"])
    return evening


def comes_back(evening, name, **fields):
    """Returns the new member and the old."""
    evening.drop(name)
    evening.join("Phone")
    evening.do("Phone", "ask_to_return", was=evening.member(name), **fields)
    return evening.member("Phone"), evening.member(name)


def holders(view):
    places = view["night"]["roster"] if view["night"] else view["seats"]
    return [(place["member"], place["name"]) for place in places]


@pytest.mark.parametrize("kind", ROOMS)
def test_one_answer_gives_back_the_place_and_the_name_but_not_the_hand(kind):
    evening = under_way(kind)
    place = holders(evening["Ann"]).index((1, "Bob"))
    member, was = comes_back(evening, "Bob")
    claimant = {"member": member, "name": "Phone"}
    assert evening["Ann"]["missing"] == [{"member": was, "name": "Bob", "claimant": claimant}]
    assert evening.read_back().people.missing == {was: member}
    answer = {"member": member, "was": was, "accept": True}
    assert evening.refusal("Phone", "answer_return", **answer) == "not_host"
    assert evening["Phone"]["hand"] == []

    evening.do("Ann", "answer_return", **answer)
    assert evening["Phone"]["hand"] == evening["Ann"]["missing"] == []
    assert evening["Ann"]["aliases"] == [{"member": member, "was": was}]
    if kind != "real":
        evening.next_deal()
        assert evening["Phone"]["hand"]
    assert holders(evening["Ann"])[place] == (member, "Bob")


@pytest.mark.parametrize("kind", ["table", "night"])
def test_someone_who_took_a_new_place_in_the_lobby_exchanges_it(kind):
    evening = Evening.of("Ann", "Bob", "Phone", **ROOMS[kind])
    evening.drop("Bob")
    evening.do("Phone", "ask_to_return", was=1)
    evening.do("Ann", "answer_return", member=2, was=1, accept=True)
    assert [each for each in holders(evening["Ann"]) if each[0]] == [(2, "Bob")]


def test_an_answer_needs_a_question_about_someone_who_is_still_away():
    evening = under_way()
    member, was = comes_back(evening, "Bob")
    answer = {"member": member, "was": was}
    assert evening.refusal("Cy", "ask_to_return", was=was) == "different_people"
    assert evening.refusal("Ann", "ask_to_return", was=was) == "different_people"
    evening.do("Ann", "answer_return", **answer, accept=False)
    assert evening["Ann"]["missing"][0]["claimant"] is None
    assert evening.refusal("Ann", "answer_return", **answer, accept=True) == "nobody_waiting"
    evening.do("Phone", "ask_to_return", was=was)
    evening.join("Bob")
    assert evening.refusal("Ann", "answer_return", **answer, accept=True) == "not_away"


@pytest.mark.parametrize("kind", ["table", "night"])
def test_whoever_stands_in_confirms_the_host_who_then_keeps_the_role(kind):
    evening = under_way(kind)
    member, was = comes_back(evening, "Ann")
    evening.wait(61)
    evening.do("Bob", "answer_return", member=member, was=was, accept=True)
    assert evening["Bob"]["host"] == member
    assert evening.refusal("Phone", "remove", member=was) == "cannot_remove_host"
    evening.drop("Phone")
    evening.wait(61)
    assert [each["member"] for each in evening["Bob"]["missing"]] == [member]
    assert evening["Bob"]["host"] == 1
    evening.join("Phone")
    assert evening["Bob"]["host"] == member


@pytest.mark.parametrize("kind", ROOMS)
def test_the_passphrase_answers_only_for_a_host_who_is_away(kind):
    evening = under_way(kind)
    comes_back(evening, "Bob", by_passphrase=True)
    assert evening["Phone"]["aliases"] == []
    member, _ = comes_back(evening, "Ann", by_passphrase=True)
    assert (evening["Phone"]["host"], evening["Phone"]["hand"]) == (member, [])


def test_someone_who_was_listed_by_name_is_not_missing():
    evening = Evening(**ROOMS["real"])
    evening.do("Ann", "add_player", name="Gran")
    assert evening["Ann"]["missing"] == []


async def test_a_server_that_is_not_shared_lets_no_passphrase_answer(ws_url):
    async with connect(ws_url) as ann:
        await ann.create()
        with pytest.raises(Refused, match="not_host"):
            await ann.request("ask_to_return", was=0, by_passphrase=True)


CLOSED = [{"newcomers": False}, {"spectators": False}, {"newcomers": False, "spectators": False}]


@pytest.mark.parametrize("kind", ["table", "night"])
@pytest.mark.parametrize("settings", CLOSED)
def test_at_a_new_address_a_closed_room_lets_in_its_host_and_whoever_they_choose(kind, settings):
    evening = under_way(kind)
    evening.do("Ann", "configure", settings=settings)
    for name in NAMES:
        evening.drop(name)
    evening.now = made = evening.now + 1
    evening.join("Ann's phone", address_made=made)
    evening.do("Ann's phone", "ask_to_return", was=0, by_passphrase=True)
    evening.drop("Ann's phone")
    if kind == "night" and "newcomers" not in settings:
        return  # Its lobby is open to anyone who may want a place.
    with pytest.raises(Refusal, match="room_closed") as refused:
        evening.join("Phone", address_made=made)  # Now that the host has been, they decide.
    evening.join("Ann's phone")
    code = "".join(filter(str.isdigit, refused.value.message))
    evening.do("Ann's phone", "admit_screen", code=code)
    assert evening.refusal("Stranger", "join") == "room_closed"
    evening.join("Phone")
    evening.do("Phone", "ask_to_return", was=1)
    evening.join("Phone")  # A reload.
    assert evening["Phone"]["hand"] == []
    evening.do("Ann's phone", "answer_return", member=evening.member("Phone"), was=1, accept=True)
    evening.next_deal("Ann's phone")
    assert evening["Phone"]["hand"]
