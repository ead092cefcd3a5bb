"""Checks a choice between a seat's last two cards against every deal that the others may hold.

Each such deal is a world. Sets of worlds are integers, as in `layouts.py`, which makes the check
quick enough for the event loop. It loads no numba.
"""

from itertools import combinations, pairwise

from euchre_server.bots.game.actions import has
from euchre_server.bots.game.cards import FIRST_TRUMP, SUIT_BITS, arranged, number_of
from euchre_server.bots.game.state import PLAY, State, allies, is_making, makers_need, unseen
from euchre_server.bots.habits.trick import distinct, euchre_loses_game, rivals_of
from euchre_server.bots.search.layouts import slots

_MOST_PLAYING = 4  # With more, there are too many worlds and too many ways to play them.
_TRUMP = FIRST_TRUMP // SUIT_BITS
_SUIT_EDGES = (*range(0, FIRST_TRUMP + 1, SUIT_BITS), 64)

_Winning = list[tuple[int, int]]  # Each slot that may be winning a trick, and in which worlds.


def undominated(state: State, card: int) -> int:
    """Returns this action, unless the other card is never worse and sometimes better."""
    hand = state.hands[state.seat]
    if state.phase != PLAY or hand.bit_count() != 2 or (hand & state.led).bit_count() == 1:
        return card
    # Between two copies of a card the order of play decides, which these sets cannot follow.
    if state.copies > 1 or state.playing.bit_count() > _MOST_PLAYING or euchre_loses_game(state):
        return card
    goals = _goals(state)
    if not goals or distinct(hand, rivals_of(state), 1) != hand:
        return card
    other, is_ever_worse = number_of(hand & ~(1 << card)), False
    endgame = _Endgame(state, card, other)
    for goal in goals:
        chosen = endgame.reaching(goal, 0)
        if chosen == endgame.worlds and len(goals) == 1:
            return card
        rival = endgame.reaching(goal, 1)
        if chosen & rival != chosen:
            return card
        is_ever_worse |= chosen != rival
    return other if is_ever_worse else card


def _goals(state: State) -> list[int]:
    """Returns the numbers of tricks, of the last two, that it changes the score to reach."""
    if not state.upcard:
        return [1, 2]  # In Bid Euchre every trick scores.
    deciding = (makers_need(state), state.tricks - state.makers_tricks)
    return [goal for goal in (1, 2) if (goal if is_making(state) else 3 - goal) in deciding]


class _Endgame:
    """Numbers the slots: first the other seats', then our two cards, then the trick's best card."""

    def __init__(self, state: State, *own_cards: int) -> None:
        seats = [(state.seat + step) % state.seats for step in range(1, state.seats)]
        sizes = {seat: 1 + has(state.waiting, seat) for seat in seats if has(state.playing, seat)}
        owners = [seat for seat, size in sizes.items() for _ in range(size)]
        self._own, self._led, self._hidden = len(owners), state.led, unseen(state)
        self._to_play = [owners.index(seat) for seat, size in sizes.items() if size == 2]
        self._last_cards = [owners.index(seat) for seat, size in sizes.items() if size == 1]
        self._seen = [*own_cards, number_of(state.best)] if state.led else [*own_cards]
        self._owners = [*owners, state.seat, state.seat, state.winner]
        ours = allies(state)
        self._is_ours = [has(ours, seat) for seat in self._owners]
        self._slots = slots(self._hidden.bit_count(), tuple(sizes.values()))
        self._suits = self._find_suits()
        self._beats = self._find_beats()
        self.worlds = self._slots.every ^ self._impossible(state)

    def _place(self, card: int) -> int:
        """Returns how many of the hidden cards are lower, which is how `slots` numbers them."""
        return (self._hidden & (1 << card) - 1).bit_count()

    def _find_suits(self) -> list[list[int]]:
        """Returns by [slot][suit] the worlds in which the slot has that suit."""
        every, below, _ = self._slots
        edges = [*pairwise(map(self._place, _SUIT_EDGES))]
        suits = [[slot[start] ^ slot[end] for start, end in edges] for slot in below]
        for card in self._seen:
            suits.append([0] * len(edges))
            suits[-1][_suit(card)] = every
        return suits

    def _find_beats(self) -> list[list[int]]:
        """Returns by [slot][other] the worlds in which the slot takes a trick from the other."""
        (every, below, lower), suits, own = self._slots, self._suits, self._own
        beats, places = [[0] * len(suits) for _ in suits], [*map(self._place, self._seen)]
        for one, other in combinations(range(len(suits)), 2):
            if self._owners[one] == self._owners[other]:
                continue
            if other < own:
                is_lower = lower[one][other]
            elif one < own:
                is_lower = below[one][places[other - own]]
            else:
                is_lower = every if self._seen[one - own] < self._seen[other - own] else 0
            (a, b, c, d, trump), (e, f, g, h, others_trump) = suits[one], suits[other]
            # The higher card wins within a suit, and also if either is a trump.
            decided = a & e | b & f | c & g | d & h | trump | others_trump
            beats[other][one] = decided & is_lower
            beats[one][other] = decided ^ beats[other][one]
        return beats

    def _impossible(self, state: State) -> int:
        """Returns the worlds in which a seat holds a suit that it lacks, or another's upcard."""
        worlds, upcard = 0, state.upcard_taken and arranged(state.upcard, state.strain, 1)
        is_with_dealer = upcard & self._hidden and not (state.partners_best and state.loners)
        for seat, below, suits in zip(self._owners, self._slots.below, self._suits, strict=False):
            for edge, holding in zip(_SUIT_EDGES, suits, strict=False):
                if state.lacks[seat] >> edge & 1:
                    worlds |= holding
            if is_with_dealer and seat != state.dealer:
                place = self._place(number_of(upcard))
                worlds |= below[place] ^ below[place + 1]
        return worlds

    def reaching(self, goal: int, choice: int) -> int:
        """Returns the worlds in which one of our cards reaches the goal, if all play their best."""
        own, worlds = self._own, self.worlds
        if self._led:
            led, trick = (
                number_of(self._led),
                self._after([(own + 2, worlds)], own + choice, worlds),
            )
        else:
            led, trick = self._seen[choice], [(own + choice, worlds)]
        kept = [own + 1 - choice, *self._last_cards]
        return self._play_on(goal, _suit(led), self._to_play, worlds, trick, kept)

    def _play_on(
        self, goal: int, led: int, to_play: list[int], worlds: int, trick: _Winning, kept: list[int]
    ) -> int:
        """The next seat tries each card, in the worlds where it may and has not yet had its way."""
        if not to_play:
            return self._at_the_end(goal, trick, kept)
        low, *later = to_play
        is_ours, undecided = self._is_ours[low], worlds
        for played, last in ((low, low + 1), (low + 1, low)):
            last_follows = undecided & self._suits[last][led]
            if legal := undecided ^ last_follows | undecided & self._suits[played][led]:
                after = self._after(trick, played, legal)
                reached = self._play_on(goal, led, later, legal, after, [*kept, last])
                undecided ^= reached if is_ours else legal ^ reached
        return worlds ^ undecided if is_ours else undecided

    def _after(self, trick: _Winning, slot: int, worlds: int) -> _Winning:
        """Adds a slot's card to a trick, and keeps only these worlds."""
        winning, taken, beats = [], 0, self._beats[slot]
        for best, held in trick:
            if held := held & worlds:
                if lost := held & beats[best]:
                    taken, held = taken | lost, held ^ lost
                winning.append((best, held))
        return [*winning, (slot, taken)] if taken else winning

    def _at_the_end(self, goal: int, trick: _Winning, kept: list[int]) -> int:
        """Returns the worlds that reach the goal, once this trick's winner has led to the last."""
        reached, owners, is_ours = 0, self._owners, self._is_ours
        for winner, worlds in trick:
            if is_ours[winner] != (goal == 2):
                reached |= worlds if goal == 1 else 0
            elif worlds:
                lead = next(slot for slot in kept if owners[slot] == owners[winner])
                for slot in kept:
                    if is_ours[slot]:
                        wins = worlds if slot == lead else worlds & self._beats[slot][lead]
                        for other in kept:
                            if wins and not is_ours[other]:
                                wins ^= wins & self._beats[other][slot]
                        reached |= wins
        return reached


def _suit(card: int) -> int:
    return min(card // SUIT_BITS, _TRUMP)
