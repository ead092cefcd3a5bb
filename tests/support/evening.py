"""A room or a night with no sockets and no store, on a clock that the test moves."""

import itertools
from random import Random

import msgpack
import pytest

from euchre_protocol.codec import decode_client
from euchre_protocol.deflation import Inflater
from euchre_protocol.edits import edited
from euchre_sentences import ExplainedError
from euchre_server.app import MACHINES, VENUES
from euchre_server.formats.reading import FORMAT
from euchre_server.formats.records import RecordCodec
from euchre_server.hosting.attendance import presence_in
from euchre_server.hosting.audience import Audience
from euchre_server.hosting.viewer import Viewer
from euchre_server.venue.context import Context, Policy
from euchre_server.venue.deadline import Alarm
from euchre_server.venue.presence import Guest, Link
from euchre_server.venue.protocol import Transition

CODEC = RecordCodec(MACHINES)


def command(kind, **fields):
    return decode_client(msgpack.packb({"type": kind, "id": "", **fields}))


class Screen:
    """What one connection was sent, and the view that a client would have built from it."""

    def __init__(self, guest):
        takes_edits = guest is not None and guest.link.connection % 2 == 0
        self.viewer = Viewer(guest, self.receive, None, takes_edits)
        self.frames, self.events = [], []  # The frames are inflated, so that tests can search them.
        self.bytes_received, self._unpack = 0, Inflater().unpack
        self.view = self.version = self.dismissal = None

    def receive(self, frame):
        self.bytes_received += len(frame)
        self.frames.append(msgpack.packb(message := self._unpack(frame)))
        match message:
            case {"type": "snapshot", "version": version, "view": view}:
                self.version, self.view = version, view
            case {"type": "patch", "since": since, "version": version, **patch}:
                assert since == self.version
                self.version = version
                self.view = edited(self.view, patch.get("edits", {})) | patch["changes"]
                self.events += patch["events"]
            case {"type": "dismissed", "reason": reason}:
                self.dismissal = reason

    @property
    def notices(self):
        return [event["text"] for event in self.events if event["type"] == "notice"]


def view_of(venue, state, member, policy=None):
    """The snapshot that a member would be sent."""
    screen, audience = Screen(guest=None), Audience("CODE", policy or Policy(), venue)
    audience.show(1, venue, Transition(state), is_jump=True)
    audience.admit(screen.viewer, member)
    return screen.view


class Evening:
    """People are known by name. The first is the host."""

    def __init__(self, host="Ann", seed=0, policy=None, **create):
        self.now, self.random, self.policy = 10**12, Random(seed), policy or Policy()
        self.venue, self.version = VENUES["night" if "night" in create else "room"], 0
        self.audience = Audience("CODE", self.policy, self.venue)
        self.screens, self.log = {}, []
        self._connections = itertools.count()
        guest = self._guest(host)
        self.commit(self.venue.open(guest, command("create", **create), self.context))
        self._admit(host, guest)

    @classmethod
    def of(cls, *names, **options):
        """With these people in seats 0, 1 and so on, or on a night's roster."""
        evening = cls(names[0], **options)
        seats = evening[names[0]]["rules"]["players"]
        for seat, name in enumerate(names[1:], start=1):
            evening.join(name)
            evening.do(name, "enrol" if "night" in options else "sit", seat=seat % seats)
        return evening

    @property
    def context(self):
        return Context(self.now, self.random, self.policy)

    @property
    def people(self):
        return self.state.people

    @property
    def deadline(self):
        return min(self.venue.deadlines(self.state, self.policy), key=lambda d: d.at, default=None)

    def __getitem__(self, name):
        return self.screens[name].view

    def member(self, name):
        return self.people.find(name)

    def commit(self, transition):
        if transition.events:
            self.state, self.version = transition.state, self.version + 1
            self.log.append((self.now, transition.events))
            self.audience.show(self.version, self.venue, transition)

    def record(self, *events):
        self.commit(self.venue.evolve(self.state, list(events), self.now))

    def stored(self, events=(), checkpoint=False):
        record = {
            "format": FORMAT,
            "kind": self.state.kind,
            "version": 1,
            "at": 0,
            "events": [*events],
        }
        if checkpoint:
            record["checkpoint"] = {"state": self.venue.save(self.state), "receipts": {}}
        return CODEC.encode(record)

    def read_back(self):
        [record] = CODEC.decode([self.stored(checkpoint=True)])
        return self.venue.restore(record["checkpoint"]["state"])

    def check_log(self):
        """Checks that the stored events, and a checkpoint, each give the state again."""
        rebuilt = self.venue.blank
        for at, events in self.log:
            [record] = CODEC.decode([self.stored(events)])
            rebuilt = self.venue.evolve(rebuilt, record["events"], at).state
        assert rebuilt == self.read_back() == self.state

    def join(self, name, /, tab=None, **guest_fields):
        guest = self._guest(name, tab)._replace(**guest_fields)
        self.commit(self.venue.arrive(self.state, guest, self.context))
        self._admit(name, guest)

    def switch_on(self, name, owner="a stranger"):
        """A big screen, in its owner's browser."""
        guest = self._guest(name)._replace(screen_of=owner)
        self.commit(self.venue.arrive(self.state, guest, self.context))
        self._admit(name, guest)

    def drop(self, name):
        self.audience.release(self.screens[name].viewer)
        self.call_roll()

    def call_roll(self):
        presence = presence_in(self.audience, "node")
        self.commit(self.venue.sync_presence(self.state, presence, self.context))

    def do(self, name, kind, /, **fields):
        sent = command(kind, **fields)
        self.commit(self.venue.decide(self.state, self.member(name), sent, self.context))

    def refusal(self, name, kind, /, **fields):
        with pytest.raises(ExplainedError) as refused:
            if kind in ("join", "switch_on"):
                getattr(self, kind)(name, **fields)
            else:
                self.do(name, kind, **fields)
        return refused.value.code

    def wait(self, seconds):
        end = self.now + int(seconds * 1000)
        while (deadline := self.deadline) and deadline.at <= end:
            self.meet(deadline)
        self.now = end

    def meet(self, deadline):
        self.now, move = max(self.now, deadline.at), None
        if question := self.venue.question_for(self.state, deadline):
            move = str(self.random.choice(question.seen.legal))
        self.commit(self.venue.meet(self.state, Alarm(deadline, move, 0), self.context))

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
        return view_of(self.venue, self.state, self.member(name), self.policy)

    def _guest(self, name, tab=None):
        return Guest(name, name, Link("node", next(self._connections), tab=tab))

    def _admit(self, name, guest):
        self.screens[name] = Screen(guest)
        member = self.member(name)
        number = self.people.next_member - 1 if member is None else member
        self.audience.admit(self.screens[name].viewer, number)
