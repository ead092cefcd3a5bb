"""The league as a venue. It has no clock, no bots and no viewers, so most of this is empty."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, cast

from euchre_protocol.commands import Create
from euchre_protocol.league import ImportNight, LeagueChange, SplitPerson
from euchre_protocol.view import Fields
from euchre_protocol.vocabulary import Command
from euchre_server.leagues import events as e
from euchre_server.leagues import limits
from euchre_server.leagues.decide import decide
from euchre_server.leagues.evolve import evolve
from euchre_server.leagues.league import League
from euchre_server.venue.context import Context, Policy
from euchre_server.venue.deadline import Alarm, BotQuestion, Deadline
from euchre_server.venue.presence import Guest, Roll
from euchre_server.venue.protocol import Scene, SceneView, Transition, Venue
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Transcript


class LeagueVenue(Venue[League]):
    blank = League()
    event_type: Any = e.Event
    saved_type = League

    def save(self, league: League) -> League:
        return league

    def restore(self, saved: League) -> League:
        return saved

    def open(self, host: Guest, command: Create, context: Context) -> None:
        """A league is founded at its desk."""

    def arrive(
        self, league: League, guest: Guest, move: str | None, context: Context
    ) -> Transition[League]:
        raise _not_a_room()

    def call_roll(self, league: League, roll: Roll, context: Context) -> Transition[League]:
        return Transition(league)

    def decide(
        self, league: League, sender: int, command: Command, context: Context
    ) -> Transition[League]:
        events = decide(league, sender, cast(LeagueChange, command), context.now)
        transition = self.evolve(league, events, context.now)
        if isinstance(command, ImportNight | SplitPerson):
            limits.check_size(transition.state)
        return transition

    def evolve(self, league: League, events: list[e.Event], at: int) -> Transition[League]:
        if events:
            league = replace(league, changes=league.changes + len(events))
        for event in events:
            league = evolve(league, event, at)
        return Transition(league, events)

    def deadlines(self, league: League, policy: Policy) -> list[Deadline]:
        return []

    def question_for(self, league: League, deadline: Deadline) -> None:
        return None

    def meet(self, league: League, alarm: Alarm, context: Context) -> Transition[League]:
        return Transition(league)

    def bot_levels(self, league: League) -> Collection[str]:
        return ()

    def scene_of(self, league: League, member: int) -> Scene:
        return None

    def regroups(self, league: League, since: League) -> bool:
        return False

    def common_view(self, league: League, since: League | None, policy: Policy) -> Fields:
        return {}

    def scene_views(
        self, league: League, scenes: Collection[Scene], since: League | None
    ) -> Sequence[SceneView]:
        return ()

    def hint_for(self, league: League, member: int) -> BotQuestion:
        raise _not_a_room()

    def transcript_for(self, league: League, member: int) -> Transcript:
        raise _not_a_room()


def _not_a_room() -> Refusal:
    return Refusal("room_not_found", "That is the code of a league. Open the league's own link.")
