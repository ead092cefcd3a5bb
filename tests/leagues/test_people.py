"""Who is who from night to night, and who may change it."""

from dataclasses import replace

import pytest

from euchre_server.leagues import decide, organisers
from euchre_server.venue.refusal import Refusal
from tests.leagues.club import DAY, Club

SECRET = "a secret that is long enough"


@pytest.mark.parametrize(
    ("first", "later"),
    [("José María", "JOSE  MARIA"), ("Mary Ann", "maryann"), ("Søren Łuk", "Soren Luk")],
)
def test_without_a_phone_a_name_is_the_same_however_it_is_typed(first, later):
    club = Club()
    club.play({first: 1}, {later: 2})
    assert club.column() == {first: 3}


def test_a_player_is_the_same_under_a_new_name_until_an_organiser_chooses_one():
    club = Club()
    club.play({"Ann@a": 1}, {"Annie@a": 2})
    assert club.column() == {"Annie": 3}
    club.do("rename_person", person=club.person("Annie"), name="Ann Lee")
    club.play({"Queen Ann@a": 4}, {"ann": 8}, {"ann lee": 16})
    assert club.column() == {"Ann Lee": 31}


def test_a_first_phone_takes_over_an_imported_name_but_a_second_is_someone_else():
    club = Club()
    club.do("import_night", date="2000-03-03", scores=[{"name": "Ann", "points": 1}])
    club.play({"ann@a": 2}, {"Ann@b": 4}, {"Ann@b": 8})
    assert club.column() == {"Ann (2)": 12, "Ann": 3}


def test_a_newcomer_with_a_phone_is_not_the_namesake_who_plays_without_one():
    club = Club()
    club.play({"Ann": 1}, {"Ann@a": 2}, {"Ann": 4}, {"Ann@a": 8})
    assert club.column() == {"Ann (2)": 10, "Ann": 5}


def test_two_people_at_one_night_are_never_taken_for_one():
    club = Club()
    club.play({"Bob@b": 1}, {"bob": 10, "Bobby@b": 2})
    assert club.column() == {"bob (2)": 10, "Bobby": 3}


def test_a_merge_adds_up_a_shared_night_and_can_be_undone():
    club = Club()
    club.play({"Ann@a": 5, "Annie@b": 7, "Bo": 6}, {"Annie@b": 1, "Bo": 2})
    club.do("merge_people", person=club.person("Annie"), into="ann")
    assert (club.column(), club.column("nights")["Ann"]) == ({"Ann": 13, "Bo": 8}, 2)
    club.play({"Annie@b": 100})
    handle = club.scores(person=club.person("Ann"))["handles"][1]["handle"]
    club.do("split_person", person=club.person("Ann"), handle=handle, name="Annie")
    club.play({"Annie@b": 1000})
    assert club.column() == {"Annie": 1108, "Bo": 8, "Ann": 5}


def test_a_split_by_nights_holds_through_a_correction():
    club = Club()
    last = club.play({"Bob": 1}, {"Bob": 10})
    bob, both = club.person("Bob"), [club.night(0), club.night(1)]
    assert club.refusal("split_person", person=bob, nights=both, name="Bob K") == "cannot_split"
    assert club.refusal("split_person", person=bob, nights=both[1:], name="BOB") == "name_taken"
    club.do("split_person", person=bob, nights=both[1:], name="Bob K")
    club.correct(last, {"Bob": 20})
    club.play({"Bob": 2, "Bob K": 40})
    assert club.column() == {"Bob K": 60, "Bob": 3}


def test_someone_forgotten_keeps_their_scores_under_no_name_even_after_a_correction():
    club = Club()
    last = club.play({"Annabel@her-id": 9, "Bo": 1})
    club.apply(decide.forget(club.state, "her-id"))
    club.correct(last, {"Annabel@her-id": 8, "Bo": 2})
    assert club.column() == {"Former player 1": 8, "Bo": 2}
    assert [each["name"] for each in club.view()["last_time"]["people"]] == ["Bo"]
    stored = club.stored(checkpoint=True)
    assert (b"Annabel" in stored, b"her-id" in stored) == (False, False)


def accept(club, player):
    club.apply(organisers.accept(club.state, player, player.title(), SECRET, club.now))


def test_the_role_is_shared_by_a_link_that_works_once_and_handed_on_by_stepping_down():
    club = Club()
    assert club.refusal("remove_organiser", organiser=0) == "last_organiser"
    club.do("invite_organiser", secret=SECRET)
    accept(club, "olga")
    accept(club, "pat")
    with pytest.raises(Refusal, match="invitation_expired"):
        accept(club, "eve")
    club.do("remove_organiser", organiser=0)
    assert club.refusal("rename_league", name="Mine") == "not_organiser"
    assert club.view(asker="pat")["organisers"] == [{"organiser": 1, "name": "Pat", "you": True}]


@pytest.mark.parametrize("lapse", ["a week passes", "its maker is removed"])
def test_an_invitation_lapses(lapse):
    club = Club()
    club.do("invite_organiser", secret=SECRET)
    accept(club, "pat")
    club.do("invite_organiser", sender=1, secret=SECRET)
    if lapse == "a week passes":
        club.now += 7 * DAY
    else:
        club.do("remove_organiser", organiser=1)
    with pytest.raises(Refusal, match="invitation_expired"):
        accept(club, "eve")


def test_a_night_counts_if_it_was_opened_by_someone_who_was_then_an_organiser():
    club = Club()
    finished = club.report({"Ann": 1})
    club.hear(replace(finished, revision=0, stage="lobby"))
    club.apply(decide.forget(club.state, "olga"))
    club.hear(finished)
    club.play({"Ann": 10})
    assert club.column() == {"Ann": 1}


def test_someone_forgotten_before_their_night_ends_is_stored_with_no_identity():
    club = Club()
    club.play({"Former player@her-id": 9, "Bo": 1}, {"Former player@his-id": 2})
    assert club.column() == {"Former player 1": 9, "Former player 2": 2, "Bo": 1}
    assert club.state.players == {"olga"}
