"""Playing the cards: following suit, and who wins the trick."""

from functools import lru_cache

from euchre_server.engine.actions import PLAY, Action, Verb
from euchre_server.engine.board import Board, Phase, Play, Step, Trick
from euchre_server.engine.cards import Card, Hand, Suit
from euchre_server.engine.errors import IllegalAction
from euchre_server.engine.ranking import suit_of, winning_card
from euchre_server.engine.seats import left_of


def playable(board: Board, hand: Hand) -> Hand:
    return tuple(action.card for action in legal(board, hand))


def legal(board: Board, hand: Hand) -> tuple[Action, ...]:
    return _plays(hand, board.trick[0].card if board.trick else None, board.trump)


@lru_cache(maxsize=4096)  # A server asks three times: to show, to check and to apply.
def _plays(hand: Hand, lead: Card | None, trump: Suit | None) -> tuple[Action, ...]:
    if lead is not None:
        led = suit_of(lead, trump)
        hand = tuple([card for card in hand if suit_of(card, trump) == led]) or hand
    return tuple([PLAY[card] for card in hand])


def objection(board: Board, hand: Hand, action: Action) -> IllegalAction | None:
    if action.verb is not Verb.PLAY:
        return None
    message = _how_to_follow(board, playable(board, hand), action.card)
    return IllegalAction("must_follow_suit", message)


def advance(board: Board, seat: int, action: Action) -> Board:
    trick = (*board.trick, Play(seat, action.card))
    sitting_out = board.sitting_out
    if len(trick) + len(sitting_out) < 4:
        return board._replace(trick=trick, steps=(Step(Phase.PLAY, left_of(seat, sitting_out)),))
    winner = winning_play(trick, board.trump).seat
    tricks = (*board.tricks, Trick(trick, winner))
    steps = (Step(Phase.PLAY, winner),) if len(tricks) < board.rules.hand_size else ()
    return board._replace(trick=(), tricks=tricks, steps=steps)


def winning_play(trick: tuple[Play, ...], trump: Suit | None) -> Play:
    cards = [play.card for play in trick]
    return trick[cards.index(winning_card(cards, trump))]


def _how_to_follow(board: Board, allowed: Hand, attempt: Card) -> str:
    trump, lead = board.trump, board.trick[0].card
    led = suit_of(lead, trump)
    assert led is not None
    were_led, a_led = f"{led.plural.title()} were led", f"a {led.singular}"
    if all(card.suit != led for card in allowed):
        return f"{were_led}, and your {allowed[0].spoken} is {a_led} in this deal. Play it."
    if trump is not None and attempt.suit == led:
        bower = f"your {attempt.spoken} is a {trump.singular} in this deal"
        return f"{were_led}, and {bower}. Play {a_led}."
    if lead.suit != led:
        return f"The {lead.spoken} was led, and it is {a_led} in this deal. Play {a_led}."
    return f"{were_led}, and you must follow suit. Play {a_led}."
