"""What a night tells its league."""

from tests.support.evening import Evening


def finished_night():
    night = Evening.of("Ann", "Bo", night={"rounds": 1}, rules={"deals": 1}, league="CODE")
    night.do("Ann", "start")
    night.finish()
    return night


def reports(night):
    return [e.report for _, events in night.log for e in events if e.type == "reported"]


def test_it_reports_its_opening_its_start_and_its_people_and_no_chat_or_leaving():
    night = finished_night()
    night.do("Bo", "chat", text="Good night")
    night.do("Bo", "leave")
    assert [report.stage for report in reports(night)] == ["lobby", "under_way", "finished"]
    rows = [row for row in night["Ann"]["night"]["standings"] if row["member"] is not None]
    told = [(each.player, each.points) for each in reports(night)[-1].finishers]
    assert told == [(row["name"], row["points"]) for row in rows]
    assert sorted(player for player, _ in told) == ["Ann", "Bo"]
    assert night.read_back() == night.state
    night.wait(1)
    assert not night.state.undelivered


def test_the_next_night_in_the_room_is_another_and_the_last_is_still_delivered():
    night = finished_night()
    night.do("Ann", "abandon")
    *_, ended, opened = night.state.undelivered
    assert (ended.stage, opened.stage, opened.night) == ("finished", "lobby", ended.night + 1)


def test_a_night_that_another_host_plans_is_not_in_the_league():
    night = finished_night()
    night.do("Ann", "make_host", member=night.member("Bo"))
    assert night["Bo"]["night"]["league"] == "CODE"
    night.do("Bo", "abandon")
    assert night["Bo"]["night"]["league"] is None
