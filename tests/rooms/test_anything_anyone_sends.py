"""Any commands from anyone in any order, in a room and in a night."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_protocol.codec import decode_server
from euchre_sentences import ExplainedError
from euchre_server.rooms.removal import MOST_BANS
from euchre_server.rooms.screens import code_of
from tests.support.deals import random_other_game, random_rules
from tests.support.evening import Evening
from tests.support.sweeps import sweep

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "TV"]
NIGHT = {"night": {"rounds": 3}}


def anything(random, view):
    """A well-formed command, or something else that can happen to a person."""
    seat, member = random.randrange(max(4, len(view["seats"]))), random.randrange(8)
    switch = random.random() < 0.7
    options = {"newcomers": switch, "spectators": switch, "turn_clock": 5, "cover_after": None}
    plan = {"partners": "fixed" if switch else "rotate", "spare": "sit_out", "rounds": 2}
    commands = {
        "sit": {"seat": seat},
        "cover": {"seat": seat},
        "swap_seats": {"first": seat, "second": member % 4},
        "hand_seat": {"seat": seat, "member": member},
        "remove": {"member": member},
        "readmit": {"member": member},
        "admit_screen": {"code": code_of("TV")},
        "make_host": {"member": member},
        "same_person": {"member": member, "was": random.choice([None, seat])},
        "rename": {"name": random.choice(["", "Zoë", "Hank"])},
        "configure": random.choice(
            [
                {"rules": random_rules(random).changes() | {"deals": 2}},
                {"rules": random_other_game(random).changes() | {"deals": 2}},
                {"settings": dict(random.sample(sorted(options.items()), 2))},
            ]
        ),
        "rematch": {"rotate": switch, "losers_out": random.random() < 0.5},
        "act": {"turn": view["turn"], "action": random.choice(["pass", "play Jh", "order", "?"])},
        "contribute": {"commitment": view["next_commitment"] or "0" * 64, "contribution": "1" * 64},
        "pin_call": {"link": "meet.example.com/a" if switch else None},
        "chat": {"text": "hello"},
        "react": {"reaction": "wow"},
        "watch": {"table": random.choice([None, 0, 1, 5])},
        "replan": {"night": plan},
        "substitute": {"place": member, "member": random.choice([None, seat])},
        "pause": {"paused": not switch},
        "end_round": {"round": seat},
    }
    rare = ["stand", "leave", "abandon", "draw_partners", "finish_night"]
    common = ["start", "enrol", "join", "drop", "wait", "play", "play"]
    kind = random.choice([*commands, *rare, *common, *common])
    return kind, commands.get(kind, {})


def happen(evening, random):
    name = random.choice([*NAMES, *(n for n in NAMES if evening.member(n) == evening.people.host)])
    present = name in evening.screens and evening.screens[name].viewer.room
    kind, fields = anything(random, evening[name]) if present else ("join", {})
    with suppress(ExplainedError):
        match kind:
            case "join" if name == "TV":
                evening.switch_on(name, owner="Cy")
            case "join":
                evening.join(name)
            case "drop":
                evening.drop(name)
            case "wait":
                evening.wait(random.choice([1, 70]))
            case "play":
                for _ in range(random.randrange(25)):
                    evening.step()
            case _:
                evening.do(name, kind, **fields)


def hands_shown(evening):
    for name, screen in evening.screens.items():
        if screen.viewer.room and screen.view["hand"]:
            yield screen.view["commitment"], evening.member(name), screen.view["seat"]


@pytest.mark.parametrize("kind", sweep(["room", "other game", "night"]))
@settings(max_examples=25)
@given(seed=st.integers())
def test_every_viewer_stays_right_and_the_log_rebuilds_the_room(kind, seed):
    random = Random(seed)
    rules = (random_other_game(random).changes() if kind == "other game" else {}) | {"deals": 2}
    people, night = (5, NIGHT) if kind == "night" else (min(3, rules.get("players", 4)), {})
    evening = Evening.of(*NAMES[:people], seed=seed, rules=rules, **night)
    seat_in_deal, person_in_deal = {}, {}
    for _ in range(60):
        happen(evening, random)
        for name, screen in evening.screens.items():
            if screen.viewer.room:
                assert screen.view == evening.fresh_view(name)
        assert not any(map(evening.people.has_place, evening.people.screens))
        for deal, member, seat in hands_shown(evening):
            assert seat_in_deal.setdefault((deal, member), seat) == seat
            assert person_in_deal.setdefault((deal, seat), member) == member

    for frame in evening.screens["Ann"].frames:
        assert decode_server(frame) is not None
    evening.check_log()


def chatter(evening, number):
    evening.do("Ann", "chat", text="x" * 200)


def passers_by(evening, number):
    evening.join(f"{number:05}")
    evening.drop(f"{number:05}")


def bans(evening, number):
    evening.join(f"{number:05}")
    if number < MOST_BANS:
        evening.do("Ann", "remove", member=evening.member(f"{number:05}"))
    else:
        assert evening.refusal("Ann", "remove", member=evening.member(f"{number:05}"))
        evening.drop(f"{number:05}")


def screens(evening, number):
    evening.switch_on(f"{number:05}")
    evening.drop(f"{number:05}")


def namesakes(evening, number):
    evening.do("Ann", "rename", name=evening.people.bot_called("Rose"))


def endless_passing(evening, number):
    evening.wait(10)
    for _ in range(8):
        name = next(name for name in NAMES[:4] if evening[name]["legal"])
        evening.do(name, "act", turn=evening[name]["turn"], action="pass")


@pytest.mark.parametrize("habit", [chatter, passers_by, bans, screens, namesakes, endless_passing])
def test_repeating_something_for_ever_does_not_grow_a_room(habit):
    evening = Evening.of(*NAMES[:4], rules={"stick_the_dealer": False})
    evening.do("Ann", "start")
    sizes = []
    for number in range(300):
        habit(evening, number)
        if number in (170, 299):
            sizes.append(len(evening.stored(checkpoint=True)))
    assert sizes[1] <= sizes[0] + 4  # A counter may gain a digit.
