"""Holds the conversation that a release records, on its stored rooms, over bare sockets."""

import itertools
from contextlib import ExitStack

import msgpack
from websockets.sync.client import connect

from euchre_protocol.vocabulary import PROTOCOL
from tests.compatibility.releases import without
from tests.support.patience import PATIENCE

# Chance, the clock, the wording and the number of records are not promised.
_UNPROMISED = {"time", "build", "version", "since", "replay", "next_commitment"}
_UNPROMISED |= {"message", "sentence", "reason_sentences", "bots_warming_up"}
_LAST_WORDS = {"hello": "welcome", "ping": "pong"}


class Conversation:
    """Lines of {"from", "frame"} and {"to", "frame"}. Only a command's sender is listened to."""

    def __init__(self, url, stack):
        self.lines, self.views = [], {}
        self._url, self._stack, self._sockets, self._ids = url, stack, {}, itertools.count()

    def say(self, name, kind, /, *, by_chance=(), **fields):
        if name not in self._sockets:
            self._sockets[name] = self._stack.enter_context(connect(self._url))
        frame = {"type": kind} | ({} if kind in _LAST_WORDS else {"id": f"c{next(self._ids)}"})
        self.lines.append({"from": name, "frame": frame | fields})
        self._sockets[name].send(msgpack.packb(frame | fields))
        while True:
            frame = msgpack.unpackb(self._sockets[name].recv(timeout=PATIENCE))
            seen = frame.get("view") or frame.get("changes") or {}
            self.views[name] = self.views.get(name, {}) | seen
            self.lines.append({"to": name, "frame": without(frame, {*_UNPROMISED, *by_chance})})
            if frame["type"] in (_LAST_WORDS.get(kind, "ack"), "error"):
                return


def converse(url, rooms):
    with ExitStack() as stack:
        talk = Conversation(url, stack)
        _finish_the_game(talk, rooms["mid_trick"])
        _open_a_room(talk)
        _plan_a_real_night(talk)
        _mind_the_door(talk, rooms["door"])
        _correct_a_playoff(talk, rooms["playoff"])
        _ask_without_a_room(talk, rooms["players"])
        return talk.lines


def _finish_the_game(talk, stored):
    names = ["Ann", "Bo", "Cy", "Di", "Fan"]
    for name, person in zip(names, stored["people"], strict=True):
        talk.say(name, "hello", protocol=PROTOCOL, token=person["token"])
        talk.say(name, "join", room=stored["room"].lower(), by_chance=["cover_at"])
    for name in names:
        talk.say(
            name, "ping", by_chance=["cover_at"]
        )  # Its answer follows all that was on its way.
    talk.say("Fan", "react", reaction="wow")
    talk.say("Fan", "act", turn=talk.views["Fan"]["turn"], action="pass")
    mover = names[talk.views["Fan"]["to_act"]]
    talk.say(mover, "hint", by_chance=["action", "reason"])
    talk.say(mover, "position")
    talk.say(mover, "act", turn=0, action="pass")
    talk.say(mover, "act", turn=talk.views[mover]["turn"], action="dance")
    while True:
        talk.say(mover, "ping")
        view = talk.views[mover]
        talk.say(mover, "act", turn=view["turn"], action=view["legal"][0])
        if talk.views[mover]["status"] == "finished":
            break
        mover = names[talk.views[mover]["to_act"]]
    talk.say("Fan", "chat", id="twice", text="Well played")
    talk.say("Fan", "chat", id="twice", text="Well played")
    talk.say("Fan", "leave")


def _open_a_room(talk):
    talk.say("Eve", "hello", protocol=PROTOCOL, name="Eve", by_chance=["token"])
    talk.say("Eve", "join", room="no such room")
    talk.say("Eve", "create", rules={"no_trump": True, "joker": True})
    talk.say("Eve", "create", rules={"target": 5}, by_chance=["room"])
    talk.say("Eve", "configure", settings={"bots": ["casual"] * 4, "speed": "relaxed"})
    talk.say("Eve", "sit", seat=2)
    dealt = ["dealer", "to_act", "upcard", "hand", "legal", "commitment", "started"]
    talk.say("Eve", "start", by_chance=dealt)


def _plan_a_real_night(talk):
    talk.say("Flo", "hello", protocol=PROTOCOL, name="Flo", by_chance=["token"])
    talk.say("Flo", "create", night={"cards": "real", "rounds": 1}, by_chance=["room"])
    for name in ("Gil", "Hal", "Ivy", "ivy"):
        talk.say("Flo", "add_player", name=name)
    talk.say("Flo", "enter_score", round=1, table=0, points=[9, 4])


def _mind_the_door(talk, stored):
    (ann, _, robot), room = (person["token"] for person in stored["people"]), stored["room"]
    talk.say("Host", "hello", protocol=PROTOCOL, token=ann, tab="first", edits=True)
    talk.say("Host", "join", room=room, resume=True)
    talk.say("Host", "pin_call", link="Join us at https://meet.example.org/again")
    talk.say("Host", "readmit", member=talk.views["Host"]["removed"][0]["member"])
    talk.say("Host", "admit_screen", code="123456")
    talk.say(
        "Back", "hello", protocol=PROTOCOL, token=stored["outsiders"]["readmitted"], name="Back"
    )
    talk.say("Back", "join", room=room)
    was = talk.views["Back"]["seats"][1]["member"]
    talk.say("Back", "ask_to_return", was=was)
    talk.say("Host", "ping")
    [asking] = (each["claimant"] for each in talk.views["Host"]["missing"] if each["claimant"])
    talk.say("Host", "answer_return", member=asking["member"], was=was, accept=True)
    talk.say("Robot", "hello", protocol=PROTOCOL, token=robot, program=True)
    talk.say("Robot", "join", room=room)
    talk.say("Robot", "position")


def _correct_a_playoff(talk, stored):
    host, _ = stored["people"]
    talk.say("Chair", "hello", protocol=PROTOCOL, token=host["token"])
    talk.say("Chair", "join", room=stored["room"])
    [claim] = talk.views["Chair"]["night"]["claims"]
    talk.say("Chair", "undo_claim", member=claim["member"])
    talk.say("Chair", "rename_player", member=2, name="Corrected")
    talk.say("Chair", "name_team", place=0, name="The Bowers")
    talk.say("Chair", "enter_score", round=2, table=1, points=[9, 9])
    talk.say("Chair", "clear_score", round=2, table=0, confirm=True)
    for kind in ("finish_night", "abandon", "reopen_night", "abandon"):
        talk.say("Chair", kind, by_chance=["correct_until"])
    talk.say("Chair", "add_team", names=["Yan", "Zed"], name="The Jacks")
    first, _, second, *_ = (each["member"] for each in talk.views["Chair"]["night"]["roster"])
    talk.say("Chair", "pair_up", members=[first, second])


def _ask_without_a_room(talk, stored):
    talk.say("Lea", "hello", protocol=PROTOCOL, token=stored["tokens"]["tablet"])
    talk.say("Lea", "lesson", step="trick", by_chance=["frames"])
    talk.say("Lea", "puzzle", key=stored["mistake"]["key"])
    talk.say("Lea", "solve", **stored["mistake"], by_chance=["reason", "comes_back", "next_due"])
    talk.say("Lea", "list_own_rooms", by_chance=["visited"])
    league = {"league": stored["league"], **stored["score"]}
    talk.say("Lea", "correct_score", **league, points=3, conceded=8)
    talk.say("Lea", "forget_person", league=league["league"], person=league["person"])
    talk.say("Lea", "list_scores", league=league["league"], season=0)
    talk.say("Lea", "list_devices")
    talk.say("Lea", "sign_out", device=None)
    talk.say(
        "Lost", "hello", protocol=PROTOCOL, token=stored["tokens"]["lost"], by_chance=["token"]
    )
