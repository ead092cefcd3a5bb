"""Worked deals for two, three and six players, and for Bid Euchre."""

import pytest

from euchre_server.engine import Deal, Game, IllegalAction, InvalidRules, Phase, Rules
from euchre_server.engine.scoring import Outcome, outcome
from tests.support.deals import after, dealt, legal

TOP_HEARTS = "Jh Jd Ah Kh Qh"
SIX = {"players": 6, "deck": 32}
A_SUIT_EACH = {seat: " ".join(rank + suit for rank in "9TJQKA") for seat, suit in enumerate("hscd")}


def played_out(deal):
    while deal.to_act is not None:
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def refusal(deal, action):
    with pytest.raises(IllegalAction) as refused:
        after(deal, action)
    return refused.value.code


def bidding(hands=A_SUIT_EACH, **options):
    return dealt(hands, game="bid", **options)


def test_two_and_three_players_have_no_loners():
    for players in (2, 3):
        deal = dealt(players=players, dealer=1)
        assert legal(deal) == {"pass", "order"}
        assert legal(after(deal, *["pass"] * players)) == {"pass", "call c", "call h", "call s"}


@pytest.mark.parametrize("players", [2, 3])
def test_a_dealer_with_no_partner_is_not_asked_about_a_turned_up_joker(players):
    deal = after(dealt(kitty="B", dealer=1, players=players, joker=True), "call h")
    assert deal.apply(deal.legal_actions()[0]).board.phase is Phase.PLAY


@pytest.mark.parametrize(
    ("options", "bids", "points"),
    [
        ({"players": 2}, ["order"], (2, 0)),
        ({"players": 2}, ["pass", "order"], (2, 0)),
        ({"players": 3}, ["order"], (3, 0, 0)),
        ({"players": 3}, ["pass", "order"], (2, 0, 2)),
        (SIX, ["order"], (2, 0)),
        (SIX, ["order alone"], (5, 0)),
        (SIX, ["pass", "order alone"], (2, 0)),
        (SIX | {"loner_euchred_points": 4}, ["pass", "order alone"], (4, 0)),
    ],
)
def test_the_points_when_seat_0_takes_every_trick(options, bids, points):
    deal = dealt({0: TOP_HEARTS}, kitty="9h", dealer=options["players"] - 1, **options)
    assert deal.points == (0,) * len(points)
    assert played_out(after(deal, *bids)).points == points


def test_in_cutthroat_the_defenders_tricks_add_up_against_the_maker():
    hands = {0: "Jh Jd 9s 9c 9d", 1: "As Ad Ts Tc Td", 2: "Ac Qs Qc Qd Ks"}
    deal = after(dealt(hands, kitty="9h", dealer=2, players=3), "order", "discard 9h")
    tricks = ["Jh Ts Ks", "Jd Tc Qs", "9c Td Ac", "Qd 9d Ad", "As Qc 9s"]
    deal = after(deal, *(f"play {card}" for trick in tricks for card in trick.split()))
    assert (deal.board.tricks_by_side, deal.points) == ((2, 2, 1), (0, 2, 2))


@pytest.mark.parametrize(
    ("before", "winner"), [((8, 0, 8), None), ((8, 0, 9), 2), ((9, 9, 8), 0), ((7, 9, 7), None)]
)
def test_of_two_defenders_who_reach_the_target_together_only_one_who_is_ahead_wins(before, winner):
    game = Game(after(dealt({0: TOP_HEARTS}, "9h", 2, players=3), "pass", "order"), before)
    while game.result is None:
        game = game.apply(game.deal.legal_actions()[0])
    assert game.score == (before[0] + 2, before[1], before[2] + 2)
    assert (game.is_over, game.winner) == (winner is not None, winner)


def test_both_of_a_six_handed_loners_partners_sit_out():
    deal = played_out(after(dealt({0: TOP_HEARTS}, "9h", 5, **SIX), "order alone"))
    assert {play.seat for play in deal.board.plays} == {0, 1, 3, 5}


def test_a_six_handed_dealer_whose_partner_goes_alone_takes_nothing():
    deal = after(dealt(dealer=5, **SIX), "pass", "order alone")
    assert (deal.board.phase, deal.to_act, deal.kitty[0]) == (Phase.PLAY, 0, "9d")


def test_each_seat_bids_once_and_higher_and_the_highest_bidder_leads():
    deal = bidding()
    assert len(legal(deal)) == 1 + 5 * 6  # Pass; then 3 to 6 or the moon, in six ways.
    deal = after(deal, "bid 3 h", "bid 5 nt")
    assert {action.split()[1] for action in legal(deal) - {"pass"}} == {"6", "moon"}
    assert (refusal(deal, "bid 5 s"), refusal(deal, "bid 7 s")) == ("bid_too_low", "bid_too_high")
    deal = after(deal, "pass", "pass")
    assert (deal.board.phase, deal.to_act, deal.board.upcard) == (Phase.PLAY, 1, None)


def test_when_all_pass_the_dealer_must_bid_or_nothing_is_scored():
    assert refusal(after(bidding(), *["pass"] * 3), "pass") == "dealer_stuck"
    deal = after(bidding(stick_the_dealer=False), *["pass"] * 4)
    assert (deal.to_act, deal.points, outcome(deal.board)) == (None, (0, 0), Outcome.PASSED)


def test_makers_score_their_tricks_or_lose_their_bid():
    assert played_out(after(bidding(), "bid 3 nt", "pass", "pass", "pass")).points == (6, 0)
    hands = {0: "Ah Kh Qh 9s 9c 9d", 1: "As Ks Qs Ac Ad 9h"}
    tricks = ["Ah 9h", "Kh Qs", "Qh Ks", "9s As"]

    def result(bid):
        deal = after(bidding(hands), bid, "pass", "pass", "pass")
        for trick in tricks:
            deal = after(deal, *(f"play {card}" for card in trick.split()))
            for _ in range(2):
                deal = deal.apply(deal.legal_actions()[0])
        return played_out(deal)

    assert result("bid 3 nt").points == (3, 3)
    assert (result("bid 5 nt").points, outcome(result("bid 5 nt").board)) == ((-5, 3), Outcome.SET)


def test_in_low_the_lowest_card_of_the_suit_led_wins():
    hands = {0: "Qh", 1: "Th", 2: "Ah", 3: "9s Ts Js Qs Ks As"}
    deal = after(bidding(hands), "bid 3 low", "pass", "pass", "pass")
    assert after(deal, "play Qh", "play Th", "play Ah", "play 9s").to_act == 1


@pytest.mark.parametrize(
    ("bid", "trick"), [("h", "9h Jh Jh Jd"), ("nt", "9h Ah Ah Kh"), ("low", "Ah 9h 9h Th")]
)
def test_of_two_equal_cards_the_first_played_wins(bid, trick):
    deal = after(bidding(dict(enumerate(trick.split())), deck=48), f"bid 3 {bid}", *["pass"] * 3)
    assert after(deal, *(f"play {card}" for card in trick.split())).to_act == 1


def test_a_card_that_is_held_twice_is_listed_once_and_played_one_at_a_time():
    deal = after(bidding({0: "Ah Ah"}, deck=48), "bid moon h")
    assert [str(action) for action in deal.legal_actions()].count("play Ah") == 1
    assert after(deal, "play Ah").hands[0].count("Ah") == 1


def test_a_moon_ends_the_bidding_is_played_alone_and_doubles_the_deal():
    made = played_out(after(bidding(), "bid moon nt"))
    assert ({play.seat for play in made.board.plays}, made.points) == ({0, 1, 3}, (12, 0))
    lost = played_out(after(bidding(), "bid moon s"))
    assert lost.points == (-12, 6)
    six_handed = played_out(after(bidding({}, players=6, deck=48, dealer=5), "bid moon h"))
    assert {play.seat for play in six_handed.board.plays} == {0, 1, 3, 5}
    assert six_handed.points[0] == -16


@pytest.mark.parametrize(
    ("before", "winner"), [((-20, 0), 1), ((-19, 0), None), ((-20, -38), None), ((40, 26), 1)]
)
def test_a_side_that_is_behind_at_minus_the_target_loses(before, winner):
    game = Game(after(bidding(target=32), "bid moon s"), before)
    while game.result is None:
        game = game.apply(game.deal.legal_actions()[0])
    assert game.winner == winner


def test_a_deal_of_bid_euchre_is_written_with_no_kitty():
    hands = [f"{cards} {cards}" for cards in A_SUIT_EACH.values()]
    deal = Deal.parse(dealer=0, hands=hands, kitty="", rules=Rules(game="bid", deck=48))
    assert (deal.to_act, deal.points) == (1, (0, 0))


NEVER = {
    "hand_size": 7,
    "canadian_loner": True,
    "farmers_hand": "redeal",
    "partners_best": True,
    "defend_alone": True,
}
OF_LONERS = {"loner_lead": "left_of_loner", "loner_euchred_points": 4}
OF_AN_UPCARD = {"must_hold_trump": True, "no_trump": True, "joker": True}
OF_BIDS = {"target": 32, "deck": 48}


@pytest.mark.parametrize(
    ("game", "lacks"),
    [
        ({}, OF_BIDS | {"players": 5}),
        ({"players": 2}, NEVER | OF_LONERS | OF_BIDS),
        ({"players": 3}, NEVER | OF_LONERS | OF_BIDS),
        (SIX, NEVER | {"target": 52, "deck": 24}),
        ({"game": "bid"}, NEVER | OF_LONERS | OF_AN_UPCARD | {"players": 3}),
        ({"game": "bid", "players": 6, "deck": 48}, NEVER | OF_AN_UPCARD | {"deck": 24}),
    ],
)
def test_an_option_that_a_game_lacks_is_refused_by_name(game, lacks):
    for option, value in lacks.items():
        with pytest.raises(InvalidRules, match=rf"Euchre, {option} is .*; not {value!r}\."):
            Rules(**game | {option: value})
