from tests.support.evening import Evening


def names(view):
    return [seat["name"] for seat in view["seats"]]


def under_way(*players, **options):
    evening = Evening.of(*players, rules={"target": 25}, **options)
    evening.do("Ann", "start")
    return evening


def test_in_a_solo_game_june_is_the_partner_rose_is_left_and_hank_is_right():
    assert names(under_way("Ann")["Ann"]) == ["Ann", "Rose", "June", "Hank"]


def test_in_the_lobby_people_change_seats_at_once_but_cannot_take_anothers():
    evening = Evening.of("Ann", "Bo")
    evening.do("Bo", "sit", seat=2)
    assert names(evening["Ann"]) == ["Ann", "Rose", "Bo", "Hank"]
    assert evening.refusal("Bo", "sit", seat=0) == "seat_taken"
    evening.do("Ann", "swap_seats", first=0, second=2)
    assert (evening["Ann"]["seat"], evening["Bo"]["seat"]) == (2, 0)


def test_drawing_partners_can_give_any_partner():
    evening, partners = Evening.of("Ann", "Bo", "Cy", "Di"), set()
    for _ in range(30):
        evening.do("Ann", "draw_partners")
        partners.add(names(evening["Ann"])[(evening["Ann"]["seat"] + 2) % 4])
    assert partners == {"Bo", "Cy", "Di"}


def test_a_latecomer_sees_no_hand_until_the_next_deal_and_the_table_is_told():
    evening = under_way("Ann")
    evening.join("Bo")
    evening.do("Bo", "sit", seat=1)
    assert (evening["Bo"]["seat"], evening["Bo"]["hand"]) == (None, [])
    assert evening["Ann"]["seats"][1]["incoming"]["name"] == "Bo"
    evening.next_deal()
    assert (evening["Bo"]["seat"], len(evening["Bo"]["hand"])) == (1, 5)
    assert evening.screens["Ann"].notices == [
        "Bo takes Rose's seat at the next deal.",
        "Bo now plays in Rose's seat.",
    ]


def test_a_latecomer_may_change_their_mind_before_the_next_deal():
    evening = under_way("Ann")
    evening.join("Bo")
    evening.do("Bo", "sit", seat=1)
    evening.do("Bo", "stand")
    evening.next_deal()
    assert (evening["Bo"]["seat"], names(evening["Bo"])[1]) == (None, "Rose")
    assert evening.screens["Ann"].notices[1:] == ["Bo will not take Rose's seat after all."]


def test_the_host_cannot_look_at_a_hand_by_swapping_drawing_or_standing_up():
    evening = under_way("Ann", "Bo")
    hand = evening["Ann"]["hand"]
    evening.do("Ann", "swap_seats", first=0, second=1)
    evening.do("Ann", "draw_partners")
    assert (evening["Ann"]["seat"], evening["Ann"]["hand"]) == (0, hand)
    evening.do("Ann", "stand")
    evening.do("Ann", "hand_seat", seat=evening.people.next_seats.index(None), member=0)
    assert (evening["Ann"]["seat"], evening["Ann"]["hand"]) == (None, [])


def test_a_host_who_stands_up_watches_four_bots_finish():
    evening = Evening()
    evening.do("Ann", "stand")
    evening.do("Ann", "start")
    evening.wait(3600)
    assert evening["Ann"]["status"] == "finished"


def test_a_stranded_seat_is_covered_and_then_passes_to_its_heir():
    evening = under_way("Ann", "Bo")
    evening.join("Bo again")
    heir = evening.member("Bo again")
    assert evening.refusal("Ann", "hand_seat", seat=1, member=heir) == "not_away"
    evening.drop("Bo")
    evening.do("Ann", "hand_seat", seat=1, member=heir)
    assert evening["Ann"]["seats"][1]["covered"]
    assert evening["Bo again"]["hand"] == []
    evening.next_deal()
    assert evening["Bo again"]["seat"] == 1


def test_an_owner_who_returns_before_the_seat_has_passed_keeps_it():
    evening = under_way("Ann", "Bo")
    evening.join("Cy")
    evening.drop("Bo")
    evening.do("Ann", "hand_seat", seat=1, member=evening.member("Cy"))
    evening.join("Bo")
    evening.next_deal()
    assert (evening["Bo"]["seat"], evening["Cy"]["seat"]) == (1, None)


def test_three_rotated_rematches_give_everyone_every_partner_and_are_tallied():
    evening, partners = Evening.of("Ann", "Bo", "Cy", "Di", rules={"target": 5}), []
    evening.do("Ann", "start")
    for _ in range(3):
        evening.finish()
        partners.append(names(evening["Ann"])[2])
        evening.do("Di", "rematch", rotate=True)
    assert sorted(partners) == ["Bo", "Cy", "Di"]
    tally = evening["Ann"]["tally"]
    assert ([row["games"] for row in tally], sum(row["wins"] for row in tally)) == ([3] * 4, 6)


def test_next_weeks_first_game_starts_a_new_tally():
    evening = Evening(rules={"deals": 1})
    evening.do("Ann", "start")
    evening.finish()
    evening.wait(7 * 24 * 3600)
    evening.do("Ann", "rematch")
    evening.finish()
    assert evening["Ann"]["tally"][0]["games"] == 1


def test_the_host_can_free_an_absent_friends_seat_without_banning_them():
    evening = Evening.of("Ann", "Bo")
    assert evening.refusal("Ann", "hand_seat", seat=1, member=None) == "not_away"
    evening.drop("Bo")
    evening.do("Ann", "hand_seat", seat=1, member=None)
    evening.join("Bo")
    assert names(evening["Bo"])[1] == "Rose"
