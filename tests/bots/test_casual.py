"""The habits of a club player. Seat 3 deals."""

from random import Random

from euchre_server.bots import casual
from tests.bots.positions import written

ROUND_ONE_PASSED = "0 pass, 1 pass, 2 pass, 3 pass"
HEARTS_BY_0 = f"{ROUND_ONE_PASSED}, 0 call h"


def choice(*position, **details):
    return str(casual.choose(written(*position, **details), Random(0)))


def test_calls_on_three_trumps():
    assert choice("9h Th Qh 9s Td", "9c", ROUND_ONE_PASSED, seat=0) == "call h"


def test_calls_on_two_high_trumps_only_with_a_side_ace():
    assert choice("Jh Ah As 9d Tc", "9c", ROUND_ONE_PASSED, seat=0) == "call h"
    assert choice("Jh Ah Ks 9d Tc", "9c", ROUND_ONE_PASSED, seat=0) == "pass"


def test_minds_who_gets_the_upcard():
    assert choice("9h Th Qh 9s Td", "Jh", seat=0) == "pass"
    assert choice("Kh Th As 9s Qc", "Jh", "0 pass", seat=1) == "order"
    assert choice("Qh Th Ks 9s Qc", "9h", "0 pass, 1 pass, 2 pass", seat=3) == "order"


def test_a_stuck_dealer_names_the_best_suit():
    history = f"{ROUND_ONE_PASSED}, 0 pass, 1 pass, 2 pass"
    assert choice("Js 9s Qd Th Tc", "9c", history, seat=3) == "call s"


def test_goes_alone_only_on_a_very_strong_hand():
    assert choice("Jh Jd Ah As 9s", "9c", ROUND_ONE_PASSED, seat=0) == "call h alone"
    assert choice("Jh Kh 9h As 9s", "9c", ROUND_ONE_PASSED, seat=0) == "call h"


def test_under_the_canadian_loner_passes_a_hand_that_needs_a_partner():
    assert choice("Kh Th 9h As Qc", "Qh", "0 pass", seat=1, canadian_loner=True) == "pass"


def test_discards_to_make_a_void_but_keeps_an_ace():
    assert choice("Jh 9h Kc 9s Ts Ad", "9h", "0 order", seat=3) == "discard Kc"


def test_leads_trump_when_its_side_called():
    assert choice("Jh Kh 9h As 9s", "9c", HEARTS_BY_0, seat=0) == "play Jh"
    history = f"{ROUND_ONE_PASSED}, 0 pass, 1 pass, 2 call h"
    assert choice("Qh Ad Td As 9s", "9c", history, seat=0) == "play Qh"


def test_leads_a_side_ace_when_defending():
    history = f"{ROUND_ONE_PASSED}, 0 pass, 1 call h"
    assert choice("Jh 9h Td As 9s", "9c", history, seat=0) == "play As"


def test_plays_second_hand_low_and_third_hand_high():
    assert choice("Ks 9s Td Qd Ac", "9c", f"{HEARTS_BY_0}, 0 play Ts", seat=1) == "play 9s"
    history = f"{HEARTS_BY_0}, 0 play 9s, 1 play Ts"
    assert choice("Ks Js Td Qd Ac", "9c", history, seat=2) == "play Ks"


def test_wins_as_cheaply_as_it_can_when_last():
    history = f"{HEARTS_BY_0}, 0 play Js, 1 play 9s, 2 play Ts"
    assert choice("As Qs Td Qd Ac", "9c", history, seat=3) == "play Qs"


def test_trumps_an_opponents_ace_but_not_its_partners():
    assert choice("9h Ah Td Qd Ac", "9c", f"{HEARTS_BY_0}, 0 play As", seat=1) == "play 9h"
    history = f"{HEARTS_BY_0}, 0 play As, 1 play 9s"
    assert choice("9h Ah Td Qd Ac", "9c", history, seat=2) == "play Td"


def test_calls_no_trump_on_aces():
    position = ("Ah As Ad Kh Tc", "9c", ROUND_ONE_PASSED)
    assert choice(*position, seat=0, no_trump=True) == "call nt"


def test_claims_a_farmers_hand():
    assert choice("9h Ts 9s Td Tc", "9c", seat=0, farmers_hand="redeal") == "redeal"
    assert choice("9h Ks 9s Td Qc", "9c", seat=0, farmers_hand="swap") == "swap Td 9h 9s"


def test_gives_a_lone_partner_its_best_trump():
    history = f"{HEARTS_BY_0} alone"
    assert choice("9h Jd As Td Qc", "9c", history, seat=2, partners_best=True) == "give Jd"


def test_defends_alone_only_on_a_very_strong_hand():
    history = f"{HEARTS_BY_0} alone"
    assert choice("Jh Jd Ah As Qc", "9c", history, seat=1, defend_alone=True) == "alone"
    assert choice("Jh 9h Ad As Qc", "9c", history, seat=1, defend_alone=True) == "pass"
