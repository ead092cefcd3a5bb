"""Translates between the engine's positions and actions and this folder's numbers."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from euchre_server.bots.game import actions, cards, referee
from euchre_server.bots.game.actions import ALONE, PLAIN, UNSEEN, call_of, level_for
from euchre_server.bots.game.cards import LOW, NO_TRUMP, SUIT_BITS, arranged, lowest, number_of
from euchre_server.bots.game.state import DISCARD, FAR, MOST_SEATS, ORDER, State
from euchre_server.bots.habits.values import VALUES
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Board, Card, Move, Rules, Suit, Verb
from euchre_server.engine.board import Trick
from euchre_server.engine.cards import RANKS
from euchre_server.engine.knowledge import put_away
from euchre_server.engine.scoring import Score

_Start = tuple[Rules, Score, int, Card | None]  # The arguments of `opening`.

_SUITS = tuple(Suit)
_BARE_VERBS = {Verb.PASS: actions.PASS, Verb.REDEAL: actions.REDEAL}


def encode(position: Position) -> State:
    """Returns the state with no hand filled in but that of the seat to act."""
    board, seen = position.board, position.observation
    start = board.rules, position.score, board.dealer, board.upcard
    state = _after(start, board.bids, board.tricks).copy()
    for _, card in board.trick:
        referee.apply(state, _played(state, card))
    state.hands, state.put_away = [0] * MOST_SEATS, [0] * MOST_SEATS
    state.hands[state.seat] = mask_of(seen.hand, state.copies, state.strain)
    if seen.secrets:
        state.put_away[state.seat] = mask_of(put_away(seen), 1, state.strain)
    return state


@lru_cache(maxsize=256)
def _after(start: _Start, bids: tuple[Move, ...], tricks: tuple[Trick, ...]) -> State:
    """Every seat's turns build on the same states. They are shared, so copy one to change it."""
    if tricks:
        state = _after(start, bids, tricks[:-1]).copy()
        for _, card in tricks[-1].plays:
            referee.apply(state, _played(state, card))
    elif bids:
        state = _after(start, bids[:-1], ()).copy()
        referee.apply(state, _said(state, bids[-1].action))
    else:
        state = opening(*start)
    return state


def follow(state: State, board: Board) -> Iterator[int]:
    """Yields each move so far. The caller applies it to `state` before asking for the next."""
    yield from (_said(state, action) for _, action in board.bids)
    yield from (_played(state, card) for _, card in board.plays)


def _said(state: State, action: Action) -> int:
    return UNSEEN if state.phase >= DISCARD else encode_action(state, action)


def _played(state: State, card: Card) -> int:
    """Of two copies the second is played first, so that a hand's only copy is always the first."""
    return number_of(copies_of(card, state.copies, state.strain) & state.live)


def opening(rules: Rules, score: Score, dealer: int, upcard: Card | None) -> State:
    state = State(**_fields(rules, score), dealer=dealer, upcard=0, phase=ORDER, seat=0)
    referee.begin(state, copies_of(upcard, 1, NO_TRUMP) if upcard else 0)
    return state


def encode_action(state: State, action: Action) -> int:
    """Numbers an action of the seat to act. A card must be in its hand."""
    if action.verb in _BARE_VERBS:
        return _BARE_VERBS[action.verb]
    if action.verb is Verb.SWAP:
        return actions.swap_of(mask_of(action.cards, 1))
    if action.cards:
        held = copies_of(action.card, state.copies, state.strain) & state.hands[state.seat]
        return number_of(lowest(held))
    if action.verb is Verb.ALONE:
        return call_of(state.strain, ALONE)
    strain = _SUITS.index(action.suit) if action.suit else LOW if action.low else NO_TRUMP
    level = level_for(action.tricks - referee.least_bid(state)) if action.tricks else PLAIN
    return call_of(
        referee.turned_suit(state) if action.verb is Verb.ORDER else strain,
        ALONE if action.alone else level,
    )


def decode_action(state: State, number: int, legal: Iterable[Action]) -> Action:
    if state.phase >= DISCARD:
        copies, strain = state.copies, state.strain
        return next(each for each in legal if copies_of(each.card, copies, strain) >> number & 1)
    if number == actions.SWAP:
        number = actions.swap_of(referee.cards_to_swap(state))
    return next(action for action in legal if encode_action(state, action) == number)


def mask_of(held: Iterable[Card], copies: int, strain: int = NO_TRUMP) -> int:
    """Returns the cards arranged for a strain. A card that is there once is its first copy."""
    mask = 0
    for card in held:
        free = copies_of(card, copies, strain) & ~mask
        mask |= free & -free
    return mask


@cache
def copies_of(card: Card, copies: int, strain: int) -> int:
    if card.suit is None:
        return cards.JOKER
    rank = RANKS.index(card.rank) - (RANKS.index("9") if copies == 2 else 0)
    as_printed = (1 << copies) - 1 << SUIT_BITS * _SUITS.index(card.suit) + copies * rank
    return arranged(as_printed, strain, copies)


def needs(rules: Rules, score: Score) -> Score:
    """Returns, for each side, the points that would win the game if only that side scored now."""
    if rules.deals is not None:
        return (FAR,) * len(score)
    lead = 2 if rules.win_by_two else 1
    rivals = (max(score[:side] + score[side + 1 :]) for side in rules.shape.sides)
    return tuple(
        max(rules.target - ours, theirs + lead - ours, 1)
        for ours, theirs in zip(score, rivals, strict=True)
    )


@lru_cache(maxsize=1024)
def _fields(rules: Rules, score: Score) -> dict[str, Any]:
    copies, by_side = rules.pack.count(rules.pack[0]), needs(rules, score)
    switches = {
        "canadian_loner": rules.canadian_loner,
        "loner_leads_left": rules.loner_lead == "left_of_loner",
        "must_hold_trump": rules.must_hold_trump,
        "no_trump": rules.no_trump,
        "may_redeal": rules.farmers_hand == "redeal",
        "may_swap": rules.farmers_hand == "swap",
        "partners_best": rules.partners_best,
        "defend_alone": rules.defend_alone,
    }
    unusual = (
        *switches.values(),
        not rules.stick_the_dealer,
        rules.joker,
        rules.deck == 28,
        rules.deck == 32,
        rules.hand_size == 7,
        rules.loner_euchred_points == 4,
    )
    return {
        "seats": rules.players,
        "sides": len(by_side),
        "tricks": rules.tricks,
        "copies": copies,
        "march": rules.variant.march or rules.tricks,
        "has_loners": rules.variant.lone_march is not None,
        "stick_the_dealer": rules.stick_the_dealer,
        "loner_euchred_points": rules.loner_euchred_points,
        **switches,
        "unusual": sum(is_on << bit for bit, is_on in enumerate(unusual)),
        **VALUES[rules.game, rules.players, rules.tricks]._asdict(),
        "needs": [by_side[seat % len(by_side)] for seat in range(MOST_SEATS)],
        "live": mask_of(rules.pack, copies),
    }
