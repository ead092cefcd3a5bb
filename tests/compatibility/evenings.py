"""Plays, with no server, evenings whose logs hold every event of a room and of a night.

A store drops the records before a checkpoint, so its rooms hold only some of them. Each evening
stops with things left pending, so that its checkpoint has those too.
"""

import re
from itertools import count

from pydantic import TypeAdapter

from euchre_server.app import VENUES
from euchre_server.formats.reading import FORMAT
from euchre_server.nights.report import Answered
from euchre_server.rooms import events as e
from euchre_server.rooms.screens import code_of
from tests.nights.nights import arrive, night, night_of, until_phase
from tests.nights.real import drop, enter, place_of, score_round
from tests.nights.teams import event_of, games, lower_numbers_win
from tests.support.evening import CODEC, Evening, view_of


def play_evenings():
    """Returns each evening's log, its checkpoint, and what each member saw at the end."""
    plays = [_door, _game, _crowd, _online_night, _online_playoff, _real_night, _real_playoff]
    evenings = [_noted(play()) for play in plays]
    held = {kind for each in evenings for record in each["log"] for kind in _kinds_in(record)}
    assert not (missing := _event_kinds() - held), f"No evening here has the events {missing}."
    return evenings


def both_states(stored):
    """Returns the venue, and the states that an evening's log and its checkpoint give today."""
    [last] = CODEC.decode([stored["checkpoint"].encode()])
    venue = VENUES[last["kind"]]
    replayed = venue.blank
    for record in CODEC.decode([record.encode() for record in stored["log"]]):
        replayed = venue.evolve(replayed, record["events"], record["at"]).state
    return venue, replayed, venue.restore(last["checkpoint"]["state"])


def _noted(evening):
    venue, state = evening.venue, evening.state
    records = [
        {"format": FORMAT, "kind": state.kind, "version": version, "at": at, "events": [*events]}
        for version, (at, events) in enumerate(evening.log, start=1)
    ]
    return {
        "log": [CODEC.encode(record).decode() for record in records],
        "checkpoint": evening.stored(checkpoint=True).decode(),
        "views": {n: view_of(venue, state, n) for n in list(state.people.members)[:2]},
    }


def _kinds_in(record):
    return re.findall(r'"type":"(\w+)"', record)


def _event_kinds():
    """A night's events include a room's."""
    return set(TypeAdapter(VENUES["night"].event_type).json_schema()["discriminator"]["mapping"])


def _door():
    """People come, go and are sent away, and the room closes."""
    evening = Evening.of("Ann", "Bo", "Cy", "Di")
    for name in ("Pest", "Troll", "Gone", "Hank"):
        evening.join(name)
        evening.do(name, "chat", text=f"{name} was here")
    evening.join("Robot", is_program=True)
    evening.record(e.Forgotten("Gone"))
    pest, troll = evening.member("Pest"), evening.member("Troll")
    evening.do("Troll", "leave")
    for member in (pest, troll):
        evening.do("Ann", "remove", member=member)
    evening.do("Ann", "readmit", member=pest)
    for link in ("https://meet.example.org/first", None, "https://meet.example.org/cards"):
        evening.do("Ann", "pin_call", link=link)
    evening.do("Bo", "rename", name="Zoë")
    evening.do("Bo", "choose_face", face=157)
    evening.do("Bo", "react", reaction="nice")
    evening.do("Ann", "configure", settings={"newcomers": False})
    for screen in ("TV", "Second TV"):
        evening.do("Ann", "admit_screen", code=code_of(screen))
    evening.switch_on("TV")
    evening.do("Ann", "configure", rules={"players": 3})
    evening.drop("Cy")
    evening.do("Hank", "ask_to_return", was=evening.member("Cy"))
    return evening


def _game():
    """Bots move for someone who is slow, someone who is away and someone who has left."""
    evening = Evening.of("Ann", "Bo", "Cy", rules={"deals": 2}, settings={"turn_clock": 5})
    seal = evening["Ann"]["next_commitment"]
    evening.do("Ann", "contribute", commitment=seal, contribution="ab" * 32)
    evening.do("Ann", "start")
    evening.finish()
    evening.wait(1)
    evening.do("Ann", "abandon")
    evening.do("Ann", "start")
    evening.record(e.ClockRestarted(), e.Skipped(100))
    evening.drop("Bo")
    evening.do("Ann", "cover", seat=1)
    evening.do("Cy", "leave")
    evening.wait(10)
    evening.join("Bo again")
    evening.do("Ann", "same_person", member=evening.member("Bo again"), was=evening.member("Bo"))
    return evening


def _crowd():
    """It is watched by a crowd, and ends with a claim of the last tricks."""
    evening = Evening.of("Ann", "Bo", "Cy", "Di")
    evening.record(e.JoinedCrowd("node"), e.CrowdDismissed(), e.CrowdCounted("other", 3))
    evening.do("Ann", "start")
    while not (claimants := [name for name in evening.screens if evening[name]["can_claim"]]):
        if not evening.step():
            evening.do("Ann", "rematch")
    evening.do(claimants[0], "claim", turn=evening["Ann"]["turn"])
    return evening


def _online_night():
    """Someone is absent, someone is replaced, and a latecomer waits for a partner."""
    evening = night_of(8, deals=1, start=False, partners="fixed", spare="sit_out")
    evening.do("Ann", "start")
    evening.drop("P1")
    until_phase(evening, "playing")
    evening.do("Ann", "end_round", round=1)
    until_phase(evening, "playing")
    evening.join("Robot", is_program=True)
    evening.do("Robot", "watch", table=1)
    evening.do("Ann", "substitute", place=place_of(evening, "P1"), member=evening.member("Robot"))
    evening.do("P2", "leave")
    evening.do("P3", "leave")
    evening.do("Ann", "end_round", round=2)
    arrive(evening, "Late")
    evening.do("Ann", "pause", paused=True)
    return evening


def _online_playoff():
    """It stops in the extra deal of a tied final."""
    plan, seeds = {"rounds": 1, "partners": "fixed", "playoff": 2}, count()
    while True:
        evening = Evening.of("Ann", "Bo", "Cy", seed=next(seeds), night=plan, rules={"deals": 2})
        evening.do("Ann", "start")
        while night(evening)["phase"] != "finished":
            assert evening.step()
            if any(table.get("extra_deal") for table in night(evening)["tables"]):
                return evening


def _real_night():
    """It has slips, a bye and a league that objects. Then it is set aside for the next."""
    evening = Evening("Ann", night={"cards": "real", "rounds": 2}, league="LEAGUE")
    for name in ("Gil", "Hal", "Ivy", "Jo"):
        evening.do("Ann", "add_player", name=name)
    evening.do("Ann", "start")
    until_phase(evening, "playing")
    evening.do("Ann", "set_timer", seconds=600)
    evening.do("Ann", "rename_player", member=1, name="Gill")
    evening.join("Sue")
    evening.do("Sue", "claim_place", member=2)
    evening.do("Sue", "undo_claim", member=evening.member("Sue"))
    evening.do("Sue", "claim_place", member=3)
    score_round(evening)
    evening.do("Ann", "clear_score", round=1, table=0)
    enter(evening, 0, [8, 2], round=1, loners=[1, 0, 0, 0])
    evening.do("Ann", "add_player", name="Kit")
    score_round(evening)
    evening.record(Answered("league_full"))
    evening.do("Ann", "abandon")
    evening.do("Ann", "reopen_night")
    evening.do("Ann", "abandon")
    return evening


def _real_playoff():
    """Named teams play to a target. A correction undoes the final, and a team withdraws."""
    evening = event_of(4, rank_by="wins", rounds=1, playoff=4, title="The Cup")
    lower_numbers_win(evening, rounds=2)
    enter(evening, 0, [4, 10], round=2, confirm=True)
    drop(evening, games(evening)[0][0].replace("T", "A"))
    return evening
