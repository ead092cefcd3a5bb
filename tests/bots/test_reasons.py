"""Every claim in a reason is checked against the true deal, for every legal action."""

import re
from itertools import chain, islice
from random import Random

import pytest

from euchre_sentences import paragraph
from euchre_server.bots import fates
from euchre_server.bots.levels import advise, try_legal_actions
from euchre_server.bots.reasons import claim_for, reason
from euchre_server.bots.reasons.claims import Fact
from euchre_server.bots.reasons.edges import ENDINGS, Edge, ends_the_game
from euchre_server.engine import Action
from tests.bots.faults import STANDARD, opening
from tests.bots.positions import position_of, random_turns, written
from tests.bots.tables import other_turns
from tests.bots.truth import MEANINGS, Truth

COUNTING = {Fact.TURN_DOWN, Fact.UPCARD_TO_OPPONENT, Fact.DEFENDS_WELL, Fact.SHORT_IN_EVERY_SUIT}
# Words that depend on the table, and not on the claim.
WORDS = {
    "your partner": lambda truth: truth.partners,
    "the other defender": lambda truth: truth.allies and not truth.partners,
    "no higher": lambda truth: not truth.low,
    "no lower": lambda truth: truth.low,
}


def test_reasons_are_short_and_true_under_random_rules():
    checked, texts = set(), {}
    for deal, score in chain(random_turns(seed=1, deals=700), other_turns(seed=1, deals=150)):
        position = position_of(deal, score)
        for action in position.legal:
            claim, truth = claim_for(position, action), Truth(deal, action, score)
            sentences = claim.sentences(position)
            if (text := texts.get(key := repr(sentences))) is None:  # Saying is slow.
                text = texts[key] = paragraph(sentences)
            assert re.fullmatch(r"[A-Z][^.{}]{13,125}\.( [A-Z][^.{}]{15,100}\.)?", text)
            assert "None" not in text and len(text) < 140
            assert MEANINGS[claim.fact](truth, claim), (text, str(action), deal)
            assert not claim.held or truth.is_true_of(claim.held), (text, str(action), deal)
            assert all(holds(truth) for words, holds in WORDS.items() if words in text.lower())
            check_mentions(position, action, claim)
            checked.add(claim.fact)
    assert checked == set(Fact) - {Fact.SACRIFICE}  # Only a search can claim that one.


def check_mentions(position, action, claim):
    """A hint lights up only cards in sight, and as many trumps as it counts."""
    mentions = reason(position, action)[0].arguments["mentions"].split()
    board = position.board
    assert set(mentions) <= {*position.hand, board.upcard, *(play.card for play in board.trick)}
    if claim.fact in COUNTING and board.rules.deck != 48:
        assert len(mentions) == claim.number
    if claim.held and claim.held.trump and board.rules.deck != 48:
        assert len(mentions) == claim.held.trumps + claim.held.aces


PASSES = "0 pass, 1 pass, 2 pass, 3 pass"


@pytest.mark.parametrize(
    ("hand", "upcard", "history", "seat", "action", "mentions", "is_named"),
    [
        ("Jd 9s Ts 9c Tc", "9h", "", 0, "pass", "Jd", True),
        ("Qh 9s Ts 9c Tc", "9h", "", 0, "pass", "Qh", False),
        ("Jd 9s Ts 9c Tc", "9h", "0 pass, 1 pass, 2 pass", 3, "pass", "Jd 9h", True),
        ("Jd Qh 9s 9c Tc", "Qc", PASSES, 0, "pass", "Jd Qh", True),
        ("Jd Qh 9s 9c Tc", "9h", "0 order, 3 discard, 0 play Ad", 1, "play Qh", "Qh Jd Ad", True),
        ("Jd Qh Ah 9c Ac", "9h", "", 0, "order", "Jd Qh Ah Ac", False),
    ],
)
def test_a_left_bower_that_is_counted_is_named(
    hand, upcard, history, seat, action, mentions, is_named
):
    sentences = reason(written(hand, upcard, history, seat=seat), Action.parse(action))
    note = "The jack of diamonds is the left bower, so it counts as a heart."
    assert set(sentences[0].arguments["mentions"].split()) == set(mentions.split())
    assert (note in paragraph(sentences)) == is_named


@pytest.mark.parametrize("ending", ENDINGS, ids=lambda ending: ending.name)
def test_what_ends_the_game_is_said_first_and_not_after_the_other_choice(ending):
    position = written("Jh Jd 9h As Tc", "9c", seat=0, score=(9, 9))
    text = paragraph(Edge(ending, 0.4, 0.73).sentences(position, Action.parse("order")))
    assert text.startswith(f"You {'win' if ending.is_good else 'lose'} the game if ")
    assert text.endswith("This way that happens 40% of the time, against 73% if you order it up.")


def test_only_a_bid_of_most_of_the_tricks_is_hard_to_outbid():
    position = written("Js Jc As Ks Qs Ah", None, seat=0, game="bid")
    facts = {n: claim_for(position, Action.parse(f"bid {n} s")).fact for n in (3, 4)}
    assert facts == {3: Fact.GOOD_HAND, 4: Fact.HARD_TO_OUTBID}


def test_a_call_names_what_the_hand_holds():
    position = written("Jh Jd 9h As Tc", "9c", "0 pass, 1 pass, 2 pass, 3 pass", seat=0)
    assert paragraph(reason(position, Action.parse("call h"))) == (
        "In hearts you hold three trumps including both bowers, and one side ace."
    )


def test_a_card_that_is_held_back_is_named():
    position = written(
        "9h Ac Ad",
        "Th",
        "0 order, 3 discard, 0 play Jh, 1 play Qh, 2 play Kh, 3 play Th, "
        "0 play As, 1 play 9c, 2 play Ts, 3 play Qs, 0 play 9s",
        seat=1,
    )
    assert "keep the nine of hearts" in paragraph(reason(position, Action.parse("play Ac")))


@pytest.mark.long
def test_the_figures_of_a_hint_are_borne_out_by_a_larger_search():
    endings, compared = {ending.name: ending for ending in ENDINGS}, 0
    for deal, score in islice(random_turns(seed=6, deals=20), 0, None, 4):
        position = position_of(deal, score)
        action, sentences = advise("expert", position)
        for said in (each.arguments for each in sentences if "ending" in each.arguments):
            trials = try_legal_actions(position, 1200, Random(0))
            chances = trials.prospect(position.legal.index(action)).chances
            chance = sum(chances[fate] for fate in endings[said["ending"]].fates)
            assert chance == pytest.approx(said["chance"] / 100, abs=0.12), said
            compared += 1
    assert compared >= 10


def test_a_sacrifice_to_stop_a_loner_says_so():
    bare = (p for p in opening(STANDARD, [], (9, 7)) if p.board.upcard.rank == "J")
    choices = (advise("expert", position) for position in islice(bare, 40))
    hints = [(choice.action, choice.reason) for choice in choices]
    sacrifices = [text for _, text in hints if text.startswith("This is a sacrifice")]
    assert all(re.search(r"\d+% of the time, against \d+% if you pass\.$", t) for t in sacrifices)
    loner = "You lose the game if an opponent takes every trick alone. This way that happens 0% of"
    assert len([text for text in sacrifices if loner in text]) >= 5
    assert not [text for action, text in hints if action.verb == "order" and "one trump" in text]


@pytest.mark.parametrize(
    ("score", "rules", "fatal"),
    [
        ((0, 5), {}, set()),
        ((0, 6), {}, {fates.THEY_SWEEP}),
        ((8, 0), {}, {fates.WE_SWEEP, fates.WE_MARCH, fates.THEY_FALL_SHORT}),
        ((0, 8), {}, {fates.THEY_SWEEP, fates.THEY_MARCH, fates.WE_FALL_SHORT}),
        (
            (9, 8),
            {"win_by_two": True},
            {
                fates.WE_SWEEP,
                fates.WE_MARCH,
                fates.WE_MAKE,
                fates.THEY_FALL_SHORT,
                fates.THEY_SWEEP,
            },
        ),
        ((9, 9), {"deals": 8}, set()),
    ],
)
def test_an_ending_is_said_to_end_the_game_only_if_it_does(score, rules, fatal):
    position = written("Jh Jd 9h As Tc", "9c", seat=0, score=score, **rules)
    assert {ending.fates[0] for ending in ENDINGS if ends_the_game(position, ending)} == fatal


def test_a_pass_in_bid_euchre_blames_the_hand_only_if_it_is_weak():
    def why_pass(hand):
        position = written(hand, None, "0 bid 3 h", seat=1, game="bid")
        return claim_for(position, Action.parse("pass")).fact

    assert why_pass("Js Jc As Ks Qs Ah") is Fact.SCORES_WITHOUT_A_BID
    assert why_pass("Ks Qh Td 9c Qc Kd") is Fact.TOO_HIGH
