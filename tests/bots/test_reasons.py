"""Every claim in a reason is checked against the true deal, for every legal action."""

import re
from collections import Counter
from itertools import chain

from euchre_server.bots.reasons import explain
from euchre_server.engine import JOKER, Action, Suit, Verb
from euchre_server.engine.ranking import beats, left_bower, right_bower, suit_of
from euchre_server.engine.tricks import winning_play
from tests.bots.positions import position_of, random_turns, written
from tests.bots.tables import other_turns

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
NUMBERS += ["ten", "eleven", "twelve"]
NUMBER = f"({'|'.join(NUMBERS)})"
SUIT = "(club|diamond|heart|spade)"


class Truth:
    """What is really so about an action, seen with every hand face up."""

    def __init__(self, deal, action):
        self.deal, self.action, self.board, self.seat = deal, action, deal.board, deal.to_act
        players, contract = self.board.rules.players, self.board.contract
        self.others = set(range(players)) - {self.seat}
        self.partners = {seat for seat in self.others if players > 3 and seat % 2 == self.seat % 2}
        self.allies = set(self.partners)
        if players == 3 and contract and contract.maker != self.seat:
            self.allies = self.others - {contract.maker}
        self.low = contract.low if contract else action.low
        self.card = action.card if action.cards else None
        self.hand = deal.hands[self.seat]
        self.trump = self.board.trump
        if contract is None:
            is_named = action.verb is Verb.CALL or self.board.upcard is None
            self.trump = action.suit if is_named else self.board.upcard.suit
        self.kept = [card for card in self.hand if card != self.card]
        if self.board.phase == "order" and self.seat == self.board.dealer:
            self.kept.append(self.board.upcard)
        self.opponents = self.others - self.allies - set(self.board.sitting_out)
        self.best = self.board.trick and winning_play(self.board.trick, self.trump, self.low)

    def of_suit(self, cards, name):
        suit = self.trump if name == "trump" else Suit(name[0])
        return [card for card in cards if suit_of(card, self.trump) == suit]

    def held_by(self, seats):
        return [card for seat in seats for card in self.deal.hands[seat]]

    def is_top(self, name):
        others = self.of_suit(self.held_by(self.others), name)
        return self.of_suit([self.card], name) and not any(
            beats(other, self.card, self.trump, self.low) for other in others
        )

    def winners(self):
        cards = (action.card for action in self.deal.legal_actions())
        return [card for card in cards if beats(card, self.best.card, self.trump, self.low)]

    def opponent_is_to_play(self):
        return bool(set(self.opponents) - {play.seat for play in self.board.trick})

    def longest_suit(self):
        suits = set(Suit) - {self.board.upcard and self.board.upcard.suit}
        return max(sum(suit_of(card, suit) == suit for card in self.hand) for suit in suits)

    def bowers(self):
        return [
            card for card in self.kept if card in (right_bower(self.trump), left_bower(self.trump))
        ]

    def high_bidder(self):
        return [seat for seat, action in self.board.bids if action.verb is Verb.BID][-1]

    def numbers(self):
        return sorted({action.tricks for action in self.deal.legal_actions()} - {None})

    def bottom_rank(self):
        return {24: "nine", 28: "eight", 32: "seven", 48: "nine"}[self.board.rules.deck]


CLAIMS = {
    "only legal": lambda t: len(t.deal.legal_actions()) == 1,
    f"(?:hold|keeps) {NUMBER} trump": lambda t, n: (
        len(t.of_suit(t.kept, "trump")) == NUMBERS.index(n)
    ),
    f"{NUMBER} (?:side )?aces?\\b": lambda t, n: (
        NUMBERS.index(n) == sum(card.rank == "A" and card.suit != t.trump for card in t.kept)
    ),
    f"longest suit would give you {NUMBER}": lambda t, n: t.longest_suit() == NUMBERS.index(n),
    "both bowers": lambda t: {right_bower(t.trump), left_bower(t.trump)} <= set(t.kept),
    "(?:the|a) right bower": lambda t: right_bower(t.trump) in t.kept,
    "(?:the|a) left bower": lambda t: left_bower(t.trump) in t.kept,
    r"(?:including |\()the joker": lambda t: JOKER in t.kept,
    f"in {SUIT}s you hold": lambda t, suit: t.trump == suit[0],
    "you must (?:call|bid)": lambda t: Action(Verb.PASS) not in t.deal.legal_actions(),
    "partner gets the upcard": lambda t: (
        t.board.dealer in t.partners
        and t.board.upcard in t.deal.apply(t.action).hands[t.board.dealer]
    ),
    "upcard to an opponent": lambda t: t.board.dealer in t.others - t.partners,
    "could only order alone": lambda t: (
        {str(a) for a in t.deal.legal_actions() if a.verb is Verb.ORDER} == {"order alone"}
    ),
    f"leaves you with no {SUIT}s, so you can trump": lambda t, suit: (
        not t.of_suit(t.kept, suit) and t.of_suit(t.kept, "trump")
    ),
    "your best trump": lambda t: not any(beats(card, t.card, t.trump) for card in t.kept),
    "opponents? ha(?:s|ve) no trumps": lambda t: not t.of_suit(t.held_by(t.opponents), "trump"),
    r"no higher (\w+) is out": lambda t, name: not t.low and t.is_top(name),
    r"no lower (\w+) is out": lambda t, name: t.low and t.is_top(name),
    "you hold only trumps": lambda t: len(t.of_suit(t.hand, "trump")) == len(t.hand),
    "your side chose": lambda t: t.board.contract.maker in {t.seat, *t.partners},
    "you chose": lambda t: t.board.contract.maker == t.seat,
    "make the maker": lambda t: t.board.contract.maker in t.opponents,
    "your opponent has|the maker spend|out the defender's": lambda t: len(t.opponents) == 1,
    "your opponents|the makers spend|out the defenders'": lambda t: len(t.opponents) > 1,
    "your partner": lambda t: t.partners,
    "the other defender|is the defenders'": lambda t: t.allies and not t.partners,
    "lead trump|trump, so lead it": lambda t: t.of_suit([t.card], "trump"),
    "keep your trump": lambda t: t.of_suit(t.kept, "trump") and not t.of_suit([t.card], "trump"),
    f"(?:partner|defender) has no {SUIT}": lambda t, suit: any(
        not t.of_suit(t.deal.hands[seat], suit) for seat in t.allies - set(t.board.sitting_out)
    ),
    r"you have no (\w+?)s?\b": lambda t, name: not t.of_suit(t.hand, name),
    f"your only {SUIT}": lambda t, suit: t.of_suit(t.hand, suit) == [t.card],
    "is winning": lambda t: t.best.seat in t.allies and t.card not in t.winners(),
    "keep your stronger card": lambda t: t.winners() and t.card not in t.winners(),
    r"cannot beat the ([\w ]+),": lambda t, card: card == t.best.card.spoken and not t.winners(),
    r"(?:^beat|beats|so trump|so overtrump) the (joker|\w+ of \w+)": lambda t, card: (
        card == t.best.card.spoken and t.card in t.winners()
    ),
    "every card that you may play beats": lambda t: len(t.winners()) == len(t.deal.legal_actions()),
    "an opponent has yet to play": lambda t: t.opponent_is_to_play(),
    "no opponent is left|either way": lambda t: not t.opponent_is_to_play(),
    "either way|may play beats": lambda t: t.best.seat in t.allies,
    "nobody can trump|at no trump": lambda t: t.trump is None,
    f"several {SUIT}s": lambda t, suit: len(t.of_suit(t.hand, suit)) > 2,
    f"{NUMBER} bowers": lambda t, n: len(t.bowers()) == NUMBERS.index(n),
    f"at low you hold {NUMBER} (nine|eight|seven)": lambda t, n, rank: (
        t.low
        and rank == t.bottom_rank()
        and NUMBERS.index(n) == sum(card.spoken.startswith(rank) for card in t.hand)
    ),
    "shoot the moon": lambda t: str(t.action).startswith("bid moon"),
    "outbid your partner|partner has the highest": lambda t: t.high_bidder() in t.partners,
    "last to bid, so the least": lambda t: (
        t.deal.apply(t.action).board.contract and t.action.tricks == t.numbers()[0]
    ),
    "a high bid is hard to outbid": lambda t: (
        t.deal.apply(t.action).board.phase == "bid" and t.action.tricks > t.numbers()[0]
    ),
    f"would have to bid {NUMBER}": lambda t, n: t.numbers()[0] == NUMBERS.index(n),
    "only a moon is higher": lambda t: not t.numbers(),
}


def test_reasons_are_short_and_true_under_random_rules():
    checked = Counter()
    for deal, score in chain(random_turns(seed=1, deals=400), other_turns(seed=1, deals=150)):
        position = position_of(deal, score)
        for action in position.legal:
            reason, truth = explain(position, action).reason, Truth(deal, action)
            assert re.fullmatch(r"[A-Z][^.]{15,110}\.", reason)
            for claim, holds in CLAIMS.items():
                if found := re.search(claim, reason.lower()):
                    assert holds(truth, *found.groups()), (reason, str(action), deal)
                    checked[claim] += 1
    assert set(checked) == set(CLAIMS)


def test_a_call_names_what_the_hand_holds():
    position = written("Jh Jd 9h As Tc", "9c", "0 pass, 1 pass, 2 pass, 3 pass", seat=0)
    assert explain(position, Action.parse("call h")).reason == (
        "In hearts you hold three trumps including both bowers, and one side ace."
    )
