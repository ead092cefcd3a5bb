"""A game belongs to those who were dealt into it, whoever sits in the seats afterwards."""

import pytest

from tests.support.evening import Evening


def under_way(*players, deals=4, **options):
    evening = Evening.of(*players, rules={"deals": deals}, **options)
    evening.do("Ann", "start")
    return evening


def play_to_deal(evening, number):
    while len(evening["Ann"]["sheet"]) + 1 < number:
        evening.next_deal()


def sides(evening):
    return {credit["name"]: credit["side"] for credit in evening["Ann"]["lineup"]}


def games(evening):
    return {row["name"]: row["games"] for row in evening["Ann"]["tally"]}


def come_back_as_a_stranger(evening, name, seat):
    """On a device that has their name, and another token."""
    evening.drop(name)
    evening.join("Stranger")
    evening.do("Stranger", "rename", name=name)
    evening.do("Ann", "hand_seat", seat=seat, member=evening.member("Stranger"))
    return {"member": evening.member("Stranger"), "was": evening.member(name)}


def test_a_spectator_who_sits_for_the_last_deal_gets_no_game():
    evening = under_way("Ann")
    play_to_deal(evening, 3)
    evening.join("Fan")
    evening.do("Fan", "sit", seat=2)
    evening.finish()
    assert evening["Fan"]["seat"] == 2
    assert sides(evening) == {"Ann": 0, "Rose": 1, "June": 0, "Hank": 1}
    assert games(evening) == {"Ann": 1}


@pytest.mark.parametrize("going", ["stand", "leave"])
def test_someone_who_goes_before_the_last_card_keeps_the_game_and_their_row(going):
    evening = under_way("Ann", "Bo")
    play_to_deal(evening, 4)
    evening.do("Bo", going)
    evening.finish()
    assert (sides(evening)["Bo"], games(evening)) == (1, {"Ann": 1, "Bo": 1})


def test_someone_who_leaves_and_comes_back_has_one_row():
    evening = under_way("Ann", "Bo", deals=1)
    evening.finish()
    evening.do("Bo", "leave")
    evening.join("Bo")
    evening.do("Bo", "sit", seat=2)
    evening.do("Bo", "rematch")
    evening.finish()
    assert games(evening) == {"Ann": 2, "Bo": 2}


@pytest.mark.parametrize("is_over", [False, True], ids=["in the last deal", "after the game"])
def test_a_late_swap_does_not_change_the_winners(is_over):
    evening = under_way("Ann", "Bo", "Cy", "Di", deals=1)
    if is_over:
        evening.finish()
    evening.do("Ann", "swap_seats", first=0, second=1)
    evening.finish()
    view = evening["Ann"]
    assert (view["seat"], sides(evening)) == (1, {"Ann": 0, "Bo": 1, "Cy": 0, "Di": 1})
    winners = {row["name"] for row in view["tally"] if row["wins"]}
    assert winners == [{"Ann", "Cy"}, {"Bo", "Di"}][view["winner"]]


def test_each_deal_has_its_own_players_and_an_even_split_goes_to_the_last_side():
    evening = under_way("Ann", "Bo")
    play_to_deal(evening, 2)
    evening.do("Ann", "swap_seats", first=0, second=1)
    evening.finish()
    firsts = [row["players"][0] for row in evening["Ann"]["sheet"]]
    assert firsts == [{"member": 0, "name": "Ann"}] * 2 + [{"member": 1, "name": "Bo"}] * 2
    assert (sides(evening)["Ann"], sides(evening)["Bo"]) == (1, 0)


def test_someone_whom_a_bot_covered_still_played():
    evening = under_way("Ann", "Bo", deals=2)
    evening.drop("Bo")
    evening.finish()
    assert games(evening) == {"Ann": 1, "Bo": 1}


def test_a_spectator_who_sits_after_the_game_is_not_in_its_lineup():
    evening = under_way("Ann", deals=1)
    evening.finish()
    evening.join("Fan")
    evening.do("Fan", "sit", seat=2)
    assert list(sides(evening)) == ["Ann", "Rose", "June", "Hank"]


def test_a_bot_that_is_renamed_in_mid_game_is_in_the_lineup_once():
    evening = under_way("Ann")
    play_to_deal(evening, 2)
    evening.join("June")
    evening.finish()
    assert list(sides(evening)) == ["Ann", "Rose", "Ida", "Hank"]


class TestTheSamePerson:
    def test_two_rows_become_one_and_the_host_can_take_it_back(self):
        evening = under_way("Ann", "Bo", deals=1)
        evening.finish()
        pair = come_back_as_a_stranger(evening, "Bo", seat=1)
        evening.do("Ann", "rematch")
        evening.finish()
        apart = evening["Ann"]["tally"]
        assert games(evening) == {"Ann": 2, "Bo": 1, "Bo (2)": 1}
        evening.do("Ann", "same_person", **pair)
        view = evening["Ann"]
        assert (games(evening), view["seats"][1]["name"]) == ({"Ann": 2, "Bo": 2}, "Bo")
        assert view["tally"][1]["wins"] == apart[1]["wins"] + apart[2]["wins"]
        assert view["aliases"] == [pair]
        evening.do("Ann", "same_person", member=pair["member"], was=None)
        assert (evening["Ann"]["tally"], evening["Ann"]["aliases"]) == (apart, [])

    @pytest.mark.parametrize("is_over", [False, True], ids=["at once", "after the game"])
    def test_a_game_that_was_split_down_the_middle_counts_once(self, is_over):
        evening = under_way("Ann", "Bo")
        play_to_deal(evening, 2)
        pair = come_back_as_a_stranger(evening, "Bo", seat=1)
        if is_over:
            evening.finish()
        evening.do("Ann", "same_person", **pair)
        evening.finish()
        assert games(evening) == {"Ann": 1, "Bo": 1}
        assert list(sides(evening)) == ["Ann", "Bo", "June", "Hank"]

    def test_saying_it_again_the_other_way_round_changes_nothing(self):
        evening = under_way("Ann", "Bo")
        pair = come_back_as_a_stranger(evening, "Bo", seat=1)
        evening.do("Ann", "same_person", **pair)
        evening.do("Ann", "same_person", member=pair["was"], was=pair["member"])
        assert evening["Ann"]["aliases"] == [pair]

    def test_it_shows_nobody_a_hand(self):
        evening = under_way("Ann", "Bo")
        evening.join("Fan")
        evening.do("Ann", "same_person", member=evening.member("Fan"), was=evening.member("Bo"))
        assert (evening["Fan"]["seat"], evening["Fan"]["hand"]) == (None, [])

    def test_it_is_refused_for_two_who_played_together_and_for_nobody(self):
        evening = under_way("Ann", "Bo", deals=1)
        assert evening.refusal("Ann", "same_person", member=1, was=0) == "different_people"
        evening.finish()
        evening.do("Bo", "stand")
        assert evening.refusal("Ann", "same_person", member=1, was=0) == "different_people"
        assert evening.refusal("Ann", "same_person", member=1, was=9) == "no_such_member"
        assert evening.refusal("Bo", "same_person", member=1, was=None) == "not_host"

    def test_someone_who_borrows_a_phone_at_a_night_has_one_row_under_their_own_name(self):
        evening = under_way("Ann", "Bo", "Cy", "Di", deals=2, night={"rounds": 2})
        evening.play_until(lambda: evening["Ann"]["night"]["round"] == 2)
        evening.drop("Bo")
        evening.join("Fan")
        fan, bo = evening.member("Fan"), evening.member("Bo")
        evening.do("Ann", "substitute", place=1, member=fan)
        evening.do("Ann", "same_person", member=fan, was=bo)
        for deals in (2, 4):
            rows = {row["name"]: row["deals"] for row in evening["Ann"]["night"]["standings"]}
            assert rows == dict.fromkeys(["Ann", "Bo", "Cy", "Di"], deals)
            evening.finish()

    def test_a_fixed_pair_is_still_ranked_together(self):
        night = {"rounds": 2, "partners": "fixed"}
        evening = under_way("Ann", "Bo", "Cy", "Di", deals=2, night=night)
        evening.play_until(lambda: evening["Ann"]["night"]["round"] == 2)
        evening.join("Fan")
        fan, bo = evening.member("Fan"), evening.member("Bo")
        evening.do("Ann", "substitute", place=1, member=fan)
        evening.finish()
        evening.do("Ann", "same_person", member=fan, was=bo)
        rows = {row["name"]: row for row in evening["Ann"]["night"]["standings"]}
        assert (len(rows), rows["Bo"]["deals"]) == (4, 4)
        assert rows["Bo"]["rank"] == rows["Ann"]["rank"]
