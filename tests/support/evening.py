"""A room or a night with no sockets and no store, on a clock that the test moves."""

import itertools
from random import Random

import msgpack
import pytest

from euchre_protocol.codec import decode_client
from euchre_server.hosting import presence, venues
from euchre_server.hosting.audience import Audience, Viewer
from euchre_server.hosting.journal import Change
from euchre_server.rooms.context import Context, Policy
from euchre_server.rooms.deadlines import Duty
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.people import Link
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.room import Room


def command(kind, **fields):
    return decode_client(msgpack.packb({"type": kind, "id": "", **fields}))


class Screen:
    """What one connection was sent, and the view that a client would have built from it."""

    def __init__(self, guest):
        self.viewer = Viewer(guest, self.receive, line=None)
        self.frames, self.events = [], []
        self.view = self.version = self.dismissal = None

    def receive(self, frame):
        self.frames.append(frame)
        match msgpack.unpackb(frame):
            case {"type": "snapshot", "version": version, "view": view}:
                self.version, self.view = version, view
            case {"type": "patch", "since": since, "version": version, **patch}:
                assert since == self.version
                self.version, self.view = version, self.view | patch["changes"]
                self.events += patch["events"]
            case {"type": "dismissed", "reason": reason}:
                self.dismissal = reason

    @property
    def notices(self):
        return [event["text"] for event in self.events if event["type"] == "notice"]


class Evening:
    """People are known by name. The first is the host."""

    def __init__(self, host="Ann", seed=0, policy=None, **create):
        self.now, self.random, self.policy = 10**12, Random(seed), policy or Policy()
        self.venue, self.version = Room(), 0
        self.audience = Audience("CODE", self.policy)
        self.screens, self.log = {}, []
        self._connections = itertools.count()
        guest = self._guest(host)
        self.commit(venues.open_venue(guest, command("create", **create), self.context))
        self._admit(host, guest)

    @classmethod
    def of(cls, *names, **options):
        """With these people in seats 0, 1 and so on, or on a night's roster."""
        evening = cls(names[0], **options)
        for seat, name in enumerate(names[1:], start=1):
            evening.join(name)
            evening.do(name, "enrol" if "night" in options else "sit", seat=seat % 4)
        return evening

    @property
    def context(self):
        return Context(self.now, self.random, self.policy)

    @property
    def people(self):
        return venues.people_of(self.venue)

    @property
    def deadline(self):
        return venues.next_deadline(self.venue, self.policy)

    def __getitem__(self, name):
        return self.screens[name].view

    def member(self, name):
        return self.people.find(name)

    def commit(self, events):
        if not events:
            return
        told = []
        for event in events:
            self.venue, telling = venues.evolve(self.venue, event, self.now)
            told += telling
        self.version += 1
        self.log.append((self.now, events))
        self.audience.show(Change(self.version, self.venue, events, told))

    def join(self, name, move=None):
        guest = self._guest(name)
        self.commit(venues.arrive(self.venue, guest, move, self.context))
        self._admit(name, guest)

    def drop(self, name):
        self.audience.release(self.screens[name].viewer)
        self.commit(presence.corrections(self.people, self.audience.viewers, "node", frozenset()))

    def do(self, name, kind, /, **fields):
        sent = command(kind, **fields)
        self.commit(venues.decide(self.venue, self.member(name), sent, self.context))

    def refusal(self, name, kind, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.join(name, **fields) if kind == "join" else self.do(name, kind, **fields)
        return refused.value.code

    def wait(self, seconds):
        end = self.now + int(seconds * 1000)
        while (deadline := self.deadline) and deadline.at <= end:
            self.meet(deadline)
        self.now = end

    def meet(self, deadline):
        self.now, move = max(self.now, deadline.at), None
        if deadline.duty in (Duty.BOT_MOVE, Duty.CLOCK):
            deal = venues.room_at(self.venue, deadline.table).match.game.deal
            move = str(self.random.choice(deal.legal_actions()))
        self.commit(venues.carry_out(self.venue, deadline, move, self.context))

    def step(self):
        """Someone who can move does, or else the next deadline comes. False if neither."""
        for name, screen in self.screens.items():
            view = screen.view
            paused = view["night"] and view["night"]["paused"]
            if screen.viewer.room and view["legal"] and not paused:
                self.do(name, "act", turn=view["turn"], action=self.random.choice(view["legal"]))
                return True
        if deadline := self.deadline:
            self.meet(deadline)
        return deadline is not None

    def play_until(self, condition):
        while not condition():
            assert self.step(), "The game stalled."

    def finish(self, name="Ann"):
        self.play_until(lambda: self[name]["status"] == "finished")

    def next_deal(self, name="Ann"):
        commitment = self[name]["commitment"]
        self.play_until(lambda: self[name]["commitment"] != commitment)

    def fresh_view(self, name):
        screen, audience = Screen(self.screens[name].viewer.guest), Audience("CODE", self.policy)
        audience.show(Change(self.version, self.venue))
        audience.admit(screen.viewer, self.member(name))
        return screen.view

    def _guest(self, name):
        return Guest(name, name, Link("node", next(self._connections)))

    def _admit(self, name, guest):
        self.screens[name] = Screen(guest)
        self.audience.admit(self.screens[name].viewer, self.member(name))
