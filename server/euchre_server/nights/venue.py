"""The game night as a venue: a lobby, and a table for every four people."""

from collections.abc import Collection, Sequence
from typing import Any, cast

from euchre_protocol.commands import Create
from euchre_protocol.night_commands import ClearScore, EnterScore, RenamePlayer
from euchre_protocol.vocabulary import Command
from euchre_server.nights import decide, reporting, rounds, saved, views
from euchre_server.nights import events as n
from euchre_server.nights.evolve import evolve
from euchre_server.nights.floor import floor_of
from euchre_server.nights.night import Night
from euchre_server.rooms import attendance, deadlines, play
from euchre_server.rooms.move_view import move_view
from euchre_server.rooms.narration import dismissals
from euchre_server.venue.context import Context, Policy
from euchre_server.venue.deadline import Alarm, BotQuestion, Deadline
from euchre_server.venue.presence import Guest, Presence
from euchre_server.venue.protocol import Scene, SceneView, Told, Transition, Venue
from euchre_server.venue.transcript import Transcript


class NightVenue(Venue[Night]):
    blank = Night()
    event_type: Any = n.Event
    saved_type = saved.SavedNight
    save = staticmethod(saved.save)
    restore = staticmethod(saved.restore)
    question_for = staticmethod(rounds.question_for)
    common_view = staticmethod(views.common_view)
    regroups = staticmethod(views.regroups)

    def open(self, host: Guest, command: Create, context: Context) -> Transition[Night] | None:
        if command.night is None:
            return None
        events = decide.open_night(host, command, command.night, context)
        events += reporting.opening(command.league, host.player, context.now)
        return self.evolve(self.blank, events, context.now)

    def arrive(self, night: Night, guest: Guest, context: Context) -> Transition[Night]:
        return self.evolve(night, decide.arrive(night, guest, context), context.now)

    def sync_presence(
        self, night: Night, presence: Presence, context: Context
    ) -> Transition[Night]:
        return self.evolve(night, [*attendance.corrections(night.lobby, presence)], context.now)

    def decide(
        self, night: Night, sender: int, command: Command, context: Context
    ) -> Transition[Night]:
        if night.can_reopen and isinstance(command, EnterScore | ClearScore | RenamePlayer):
            return self._on_last_night(night, sender, command, context)
        return self._followed_up(night, decide.decide(night, sender, command, context), context.now)

    def evolve(self, night: Night, events: list[n.Event], at: int) -> Transition[Night]:
        start, lobby = night, night.lobby
        told: list[Told] = []
        for event in events:
            before, night = night, evolve(night, event, at)
            told += views.narrate(before, event, night, start)
        return Transition(night, events, told, () if night.lobby is lobby else dismissals(events))

    def deadlines(self, night: Night, policy: Policy) -> list[Deadline]:
        results = deadlines.of_results(night.lobby) + reporting.deadlines(night)
        results += deadlines.of_names(night.lobby)
        return results + floor_of(night.plan).deadlines(night, policy)

    def meet(self, night: Night, alarm: Alarm, context: Context) -> Transition[Night]:
        if alarm.deadline.kind == rounds.NEXT_STAGE:
            events = floor_of(night.plan).next_stage(night, context)
            return self._followed_up(night, events, context.now)
        if alarm.deadline.kind == reporting.DELIVER_REPORT:
            return self.evolve(night, [reporting.meet(alarm.deadline)], context.now)
        return self.evolve(night, rounds.meet(night, alarm, context), context.now)

    def bot_levels(self, night: Night) -> Collection[str]:
        return floor_of(night.plan).bot_levels(night)

    def scene_of(self, night: Night, member: int) -> Scene:
        return night.scene(night.table_in_view(member))

    def scene_views(
        self, night: Night, scenes: Collection[Scene], since: Night | None
    ) -> Sequence[SceneView]:
        return views.scene_views(night, cast(Collection[tuple[int, int | None]], scenes), since)

    def short_view(self, transition: Transition[Night], since: Night) -> SceneView | None:
        match transition:
            case (night, [n.AtTable(table=table)], _, _) if night.differs_only_in_tables(since):
                return move_view(night.tables[table], since.tables[table], night.scene(table))
        return None

    def hint_for(self, night: Night, member: int) -> BotQuestion:
        return play.hint_for(night.room_at(night.table_in_view(member)), member)

    def position_for(self, night: Night, member: int) -> BotQuestion:
        return play.position_for(night.room_at(night.table_in_view(member)), member)

    def transcript_for(self, night: Night, member: int, table: int | None = None) -> Transcript:
        if table is None:
            table = night.table_in_view(member)
        else:
            decide.check_may_review(night, member, table)
        return play.transcript_of(night.room_at(table))

    def _followed_up(self, night: Night, events: list[n.Event], now: int) -> Transition[Night]:
        """Adds any walkover that the events cause, and any news for the night's league."""
        transition = self.evolve(night, events, now)
        after = transition.state
        more: list[n.Event] = [*reporting.news(after, night, now)]
        if after.bracket and not after.differs_only_in_tables(night):
            more += floor_of(after.plan).walkovers(after, now)
        return self.evolve(night, [*events, *more], now) if more else transition

    def _on_last_night(
        self, lobby: Night, sender: int, command: Command, context: Context
    ) -> Transition[Night]:
        """Makes a correction from the lobby. If it leaves games to play, that night stays open."""
        reopened = evolve(lobby, n.Exchanged(), context.now)
        corrected = self.decide(reopened, sender, command, context)
        back = [n.Exchanged()] if corrected.state.phase == "finished" else []
        events = [n.Exchanged(), *corrected.events, *back] if corrected.events else []
        return self.evolve(lobby, events, context.now)
