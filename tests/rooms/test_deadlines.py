import pytest

from euchre_server.venue.context import Policy
from tests.support.evening import Evening

WEEK = 7 * 24 * 3600


def waiting_on(name, *players, **options):
    evening = Evening.of(*players, **options)
    evening.do("Ann", "start")
    evening.play_until(lambda: evening[name]["legal"])
    return evening


def covered(evening):
    return evening["Ann"]["seats"][1]["covered"]


@pytest.mark.parametrize(
    ("pace", "speed", "delay"),
    [(1, "normal", 1900), (1, "fast", 950), (2, "relaxed", 5700), (0, "normal", 0)],
)
def test_pace_and_speed_scale_a_bots_delay(pace, speed, delay):
    evening = Evening(policy=Policy(pace=pace), settings={"speed": speed})
    evening.do("Ann", "stand")
    evening.do("Ann", "start")
    assert evening.deadline.at - evening.now == delay


def test_a_table_with_nobody_connected_waits_and_then_gives_a_whole_turn():
    evening = waiting_on("Ann", "Ann", settings={"turn_clock": 15})
    before = evening["Ann"]
    evening.drop("Ann")
    assert evening.deadline is None
    evening.wait(WEEK)
    evening.join("Ann")
    assert evening["Ann"] == before | {"clock_ends": evening.now + 15_000}


def test_a_bot_covers_after_sixty_seconds_and_the_seat_is_the_owners_on_return():
    evening = waiting_on("Bo", "Ann", "Bo")
    turn = evening["Ann"]["turn"]
    evening.drop("Bo")
    evening.wait(59)
    assert evening["Ann"]["seats"][1]["away"]
    assert (covered(evening), evening["Ann"]["turn"]) == (False, turn)
    evening.wait(1)
    assert covered(evening)
    assert evening["Ann"]["turn"] > turn
    evening.join("Bo")
    assert (covered(evening), evening["Bo"]["seat"]) == (False, 1)


@pytest.mark.parametrize("kind", [{}, {"night": {}}], ids=["room", "night"])
def test_the_view_says_when_a_bot_will_cover(kind):
    evening = waiting_on("Bo", "Ann", "Bo", "Cy", "Di", **kind)
    seat = evening["Bo"]["seat"]
    assert evening["Ann"]["cover_at"] == [None] * 4
    evening.drop("Bo")
    assert evening["Ann"]["cover_at"][seat] == evening.deadline.at == evening.now + 60_000
    evening.do("Ann", "configure", settings={"cover_after": 30})
    assert evening["Ann"]["cover_at"][seat] == evening.now + 30_000
    evening.wait(30)
    assert evening["Ann"]["cover_at"] == [None] * 4


def test_the_sixty_seconds_count_only_while_another_player_waits():
    evening = waiting_on("Bo", "Ann", "Bo")
    evening.join("Fan")
    evening.drop("Bo")
    evening.drop("Ann")
    evening.wait(WEEK)
    evening.join("Ann")
    evening.wait(59)
    assert not covered(evening)
    assert evening["Ann"]["host"] == evening.member("Ann")


def test_a_table_can_choose_to_wait_and_then_ask_for_cover():
    evening = waiting_on("Bo", "Ann", "Bo", settings={"cover_after": None})
    assert evening.refusal("Ann", "cover", seat=1) == "not_away"
    evening.drop("Bo")
    evening.wait(WEEK)
    assert not covered(evening)
    evening.do("Ann", "cover", seat=1)
    evening.finish()


def test_the_turn_clock_makes_one_move_and_is_off_by_default():
    assert waiting_on("Ann", "Ann").deadline is None
    evening = waiting_on("Ann", "Ann", settings={"turn_clock": 30})
    turn = evening["Ann"]["turn"]
    evening.do("Ann", "chat", text="Thinking…")
    evening.wait(30)
    assert evening["Ann"]["turn"] == turn + 1
    assert evening.screens["Ann"].notices == ["Time ran out, so a bot moved for Ann."]


def test_hosting_passes_on_when_the_host_stays_away():
    evening = Evening.of("Ann", "Bo")
    evening.drop("Ann")
    evening.wait(59)
    assert evening["Bo"]["host"] == evening.member("Ann")
    evening.wait(1)
    assert evening["Bo"]["host"] == evening.member("Bo")


def test_a_waiting_players_reloads_do_not_start_the_wait_again():
    evening = waiting_on("Bo", "Ann", "Bo")
    evening.drop("Bo")
    evening.wait(40)
    evening.drop("Ann")
    evening.wait(5)
    evening.join("Ann")
    evening.wait(15)
    assert covered(evening)


def test_a_latecomer_is_not_kept_waiting_by_a_lone_player_who_is_away():
    evening = waiting_on("Ann", "Ann")
    evening.drop("Ann")
    evening.join("Bo")
    evening.do("Bo", "sit", seat=2)
    evening.next_deal("Bo")
    assert (evening["Bo"]["seat"], evening["Bo"]["host"]) == (2, evening.member("Bo"))


def test_a_spectator_hosts_a_game_only_once_it_is_deserted_and_until_a_player_is_back():
    evening = waiting_on("Ann", "Ann")
    evening.join("Fan")
    evening.drop("Ann")
    evening.wait(3599)
    assert evening["Fan"]["host"] == evening.member("Ann")
    evening.wait(1)
    assert evening["Fan"]["host"] == evening.member("Fan")
    evening.join("Ann")
    evening.wait(0)
    assert evening["Fan"]["host"] == evening.member("Ann")


@pytest.mark.parametrize("kind", [{}, {"night": {}}], ids=["room", "night"])
def test_a_bots_move_is_awaited_only_while_a_person_is_at_its_table(kind):
    def is_awaited():
        evening.play_until(lambda: evening.deadline and evening.deadline.is_pause)
        return evening.venue.question_for(evening.state, evening.deadline).is_awaited

    evening = Evening(**kind)
    evening.do("Ann", "start")
    assert is_awaited()
    evening.do("Ann", "stand")
    assert not is_awaited()
