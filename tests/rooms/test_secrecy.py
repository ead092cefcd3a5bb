"""Exchanging cards that a viewer cannot see changes none of the bytes that they are sent."""

from dataclasses import replace
from random import Random

import pytest

from euchre_server.engine import Action, observe
from euchre_server.hosting.audience import Audience
from euchre_server.rooms.events import Acted
from euchre_server.rooms.shuffle import Seed, commitment_to, shuffled
from euchre_server.venue.protocol import Transition
from tests.support.deals import random_action, random_other_game, random_rules, reshuffle_hidden
from tests.support.evening import Evening, Screen
from tests.support.sweeps import sweep

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")

in_every_game = pytest.mark.parametrize("any_rules", [random_rules, random_other_game])


def watched_game(rules, seed):
    """An evening whose first deal has begun, and its people by seat."""
    players = NAMES[: rules.players]
    evening = Evening.of(*players, seed=seed, rules=rules.changes())
    evening.join("Fan")
    evening.do("Ann", "start")
    return evening, [*enumerate(players), (None, "Fan")]


def with_deal(room, deal):
    hands, kitty = tuple(map(" ".join, deal.hands)), " ".join(deal.kitty)
    cards = replace(room.match.cards, hands=hands, kitty=kitty)
    match = room.match._replace(game=room.match.game._replace(deal=deal), cards=cards)
    return room._replace(match=match)


def frames(evening, name, room, action):
    """A snapshot of the room, and then the patch for one move in it."""
    screen, venue = Screen(evening.screens[name].viewer.guest), evening.venue
    audience = Audience("CODE", evening.policy, venue)
    audience.show(1, venue, Transition(room), is_jump=True)
    audience.admit(screen.viewer, evening.member(name))
    if action is not None:
        audience.show(2, venue, venue.evolve(room, [Acted(str(action))], evening.now))
    return screen.frames


def same_to_the_eye(seat, deal, action, other):
    """A move in the other deal that this seat could not tell from the real one."""
    seen = observe(deal.apply(action), seat)
    alike = (a for a in other.legal_actions() if observe(other.apply(a), seat) == seen)
    return next(alike, None)


@in_every_game
@pytest.mark.parametrize("seed", sweep(range(3)))
def test_snapshots_and_patches_do_not_depend_on_hidden_cards(seed, any_rules):
    random, patches = Random(seed), 0
    for _ in range(15):
        evening, viewers = watched_game(any_rules(random), random.random())
        while (deal := evening.state.match.game.deal).to_act is not None:
            room, action = evening.state, random_action(random, deal)
            for seat, name in viewers:
                other = reshuffle_hidden(deal, seat, random)
                twin = same_to_the_eye(seat, deal, action, other)
                patches += twin is not None
                real = frames(evening, name, room, twin and action)
                assert frames(evening, name, with_deal(room, other), twin) == real
            evening.record(Acted(str(action)))
    assert patches > 400


@in_every_game
@pytest.mark.parametrize("seed", sweep(range(30)))
def test_no_frame_names_a_card_that_its_viewer_has_not_seen(seed, any_rules):
    random = Random(seed)
    rules = any_rules(random)
    evening, viewers = watched_game(rules, seed)
    held = [set() for _ in range(rules.players)]
    while (deal := evening.state.match.game.deal).to_act is not None:
        public = {deal.board.upcard, *(play.card for play in deal.board.plays)}
        blind = deal.board.phase == "blind_call"
        for seat, name in viewers:
            if seat is not None and not (blind and seat == deal.board.dealer):
                held[seat].update(deal.hands[seat])
            screen = evening.screens[name]
            shown = repr([screen.view, screen.events])
            named = set(shown.replace("'", " ").split()) & set(rules.pack)
            assert named <= public | (set() if seat is None else held[seat])
            assert evening.state.match.cards.seed.secret not in shown
        evening.record(Acted(str(random_action(random, deal))))


def test_a_deal_follows_from_its_commitment_and_the_players_contributions():
    evening = Evening.of("Ann", "Bo")
    commitment = evening["Ann"]["next_commitment"]
    evening.do("Bo", "contribute", commitment=commitment, contribution="b" * 64)
    evening.do("Ann", "start")
    hand = evening["Ann"]["hand"]
    late = evening.refusal("Ann", "contribute", commitment=commitment, contribution="a" * 64)
    assert late == "stale_commitment"
    assert (evening["Ann"]["commitment"], evening["Ann"]["revealed"]) == (commitment, None)
    evening.next_deal()
    secret, contributions = evening["Ann"]["revealed"].values()
    assert (commitment_to(secret), contributions) == (commitment, [None, "b" * 64, None, None])
    pack = shuffled(evening.state.match.game.rules.pack, Seed(secret, tuple(contributions)))
    assert set(pack[:5]) == set(hand)


def test_a_transcript_never_holds_the_deal_in_play():
    evening = Evening()
    evening.do("Ann", "start")
    assert evening.state.match.transcript.deals == ()
    first = evening.state.match.cards
    evening.next_deal()
    [played] = evening.state.match.transcript.deals
    assert played.cards == first != evening.state.match.cards
    assert all(Action.parse(action) for action in played.actions)
