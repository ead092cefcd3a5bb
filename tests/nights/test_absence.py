"""A deal that a bot played from start to end earns nobody a place."""

from tests.nights.nights import rows, until_phase
from tests.support.evening import Evening


def night_with_a_ghost(**settings):
    plan = {"night": {"rounds": 2}, "rules": {"deals": 2}, "settings": settings}
    evening = Evening.of("Ann", "Bo", "Ghost", league="CODE", **plan)
    evening.do("Ann", "start")
    return evening


def deals_on_record(evening):
    """Returns the deals that the results which have left the night gave to each player."""
    state, results = evening.venue.blank, {}
    for at, events in evening.log:
        state = evening.venue.evolve(state, events, at).state
        results |= {result.key: result for result in state.lobby.undelivered}
    shares = [share for result in results.values() for share in result.reckoning.shares]
    players = {player for share in shares for player in share.players}
    return {p: sum(s.figures.deals for s in shares if p in s.players) for p in players}


def test_someone_who_left_the_lobby_has_no_place_in_the_night_the_league_or_the_record():
    evening = night_with_a_ghost()
    evening.drop("Ghost")
    evening.finish()
    ghost = rows(evening)["Ghost"]
    assert (ghost["rank"], ghost["deals"], ghost["points"]) == (None, 0, 0)
    assert {each.name for each in evening.state.report.finishers} == {"Ann", "Bo"}
    assert deals_on_record(evening) == {"Ann": 4, "Bo": 4}
    assert evening.read_back() == evening.state


def test_a_page_that_is_left_open_while_the_clock_runs_out_earns_nothing():
    evening = night_with_a_ghost(turn_clock=15)
    del evening.screens["Ghost"]  # Still connected, but never moves.
    evening.finish()
    assert (rows(evening)["Ghost"]["deals"], rows(evening)["Ann"]["deals"]) == (0, 4)


def test_one_move_of_their_own_makes_a_deal_theirs_before_or_after_the_bots():
    evening = night_with_a_ghost()
    evening.drop("Ghost")
    until_phase(evening, "playing")
    evening.play_until(lambda: evening.people.members[evening.member("Ghost")].covered)
    evening.step()
    evening.join("Ghost")
    evening.play_until(lambda: evening["Ghost"]["legal"])
    evening.step()
    evening.drop("Ghost")
    evening.finish()
    assert rows(evening)["Ghost"]["deals"] == deals_on_record(evening)["Ghost"] == 1
    assert rows(evening)["Ghost"]["rank"] == 3


def test_someone_who_is_back_before_their_turn_shares_their_partners_loner():
    names = "Ann", "Bo", "Cy", "Di"
    evening = Evening.of(*names, night={"rounds": 1}, rules={"deals": 1})
    for name in names[1:]:
        evening.drop(name)
    evening.do("Ann", "start")
    until_phase(evening, "playing")
    for name in names[1:]:
        evening.join(name)
    [first] = (name for name in names if evening[name]["legal"])
    evening.do(first, "act", turn=evening[first]["turn"], action="order alone")
    evening.finish()
    assert deals_on_record(evening) == dict.fromkeys(names, 1)
    assert [row["deals"] for row in rows(evening).values()] == [1] * 4
