"""Says why an action makes sense, in one sentence.

A net has no reasons to give, so no bot is asked for its own. Each sentence here states facts that
the seat can check, and is used only when they hold, whichever level chose the action.
"""

from euchre_server.bots.counting import Count
from euchre_server.bots.position import Choice, Position
from euchre_server.engine import JOKER, Action, Card, Phase, Suit, Verb
from euchre_server.engine.actions import PASS
from euchre_server.engine.cards import Hand
from euchre_server.engine.ranking import beats, left_bower, right_bower, suit_of
from euchre_server.engine.seats import partner_of

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def explain(position: Position, action: Action) -> Choice:
    return Choice(action, _reason(position, action))


def _reason(position: Position, action: Action) -> str:
    if len(position.legal) == 1:
        return f"It is your only legal {'card' if action.cards else 'choice'}."
    match action.verb:
        case Verb.PLAY:
            count = Count(position.observation)
            why = _following if position.board.trick else _leading
            return why(position, count, action.card)
        case Verb.ORDER | Verb.CALL:
            return _calling(position, action)
        case Verb.PASS:
            return _passing(position)
        case Verb.BID:
            return "This is the bid that your cards are worth."
        case Verb.ALONE:
            return f"Play alone: you hold {_holding(position.hand, position.board.trump)}."
        case Verb.DISCARD:
            return _discarding(position, action.card)
        case Verb.GIVE:
            return _giving(position, action.card)
        case Verb.SWAP:
            return "Trade three low cards for the three hidden in the kitty."
        case Verb.REDEAL:
            return "You hold nothing above a ten, so ask for new cards."


def holding_for(position: Position, call: Action) -> str:
    """Such as "in hearts you hold three trumps including the right bower"."""
    board, hand = position.board, position.hand
    trump = board.turned_up.suit if call.verb is Verb.ORDER else call.suit
    if call.verb is Verb.ORDER and position.seat == board.dealer:
        return f"with the upcard you hold {_holding((*hand, board.turned_up), trump)}"
    return f"{f'in {trump.plural}' if trump else 'at no trump'} you hold {_holding(hand, trump)}"


def _calling(position: Position, call: Action) -> str:
    board = position.board
    if board.phase is Phase.BLIND_CALL:
        return "You cannot see your hand yet, so one suit is as good as another."
    holding = holding_for(position, call)
    if call.alone:
        return f"Go alone: {holding}."
    if PASS not in position.legal:
        return f"You must call, and {holding}."
    if call.verb is Verb.ORDER and position.seat == partner_of(board.dealer):
        return f"Your partner gets the upcard, and {holding}."
    return f"{holding.capitalize()}."


def _passing(position: Position) -> str:
    board, hand = position.board, position.hand
    if board.phase in (Phase.DECLARE, Phase.DEFEND):
        if position.wins_game(2):
            return "Two points win the game, so keep your partner's help."
        return f"Keep your partner's help: you hold {_holding(hand, board.trump)}."
    if board.phase is Phase.CALL:
        suits = [suit for suit in Suit if suit != board.turned_up.suit]
        longest = max(len(_trumps(hand, suit)) for suit in suits)
        return f"Wait and defend: your longest suit would give you {_counted(longest, 'trump')}."
    if position.seat == board.dealer:
        trumps = len(_trumps(hand, board.turned_up.suit)) + 1
        return f"Turn it down: with the upcard you would hold {_counted(trumps, 'trump')}."
    holding = _counted(len(_trumps(hand, board.turned_up.suit)), "trump")
    if position.seat != partner_of(board.dealer):
        return f"You hold {holding}, and an order gives the upcard to an opponent."
    if [action.alone for action in position.legal if action.verb is Verb.ORDER] == [True]:
        return f"You could only order alone, and you hold {holding}."
    return f"You hold {holding}, so leave the choice to your partner."


def _discarding(position: Position, card: Card) -> str:
    trump = position.board.trump
    suit = suit_of(card, trump)
    rest = tuple(other for other in position.hand if other != card)
    if suit and suit != trump and _trumps(rest, trump) and not _in_suit(rest, suit, trump):
        return f"This leaves you with no {suit.plural}, so you can trump them."
    return f"This keeps {_holding(rest, trump)}."


def _giving(position: Position, card: Card) -> str:
    trump = position.board.trump
    if suit_of(card, trump) != trump:
        return f"Your partner plays alone, and may use your {card.spoken}."
    if any(beats(other, card, trump) for other in position.hand):
        return "Give your partner one more trump."
    return "Give your partner your best trump."


def _leading(position: Position, count: Count, card: Card) -> str:
    suit = count.suit(card)
    assert suit is not None
    if count.is_trump(card):
        if not count.opponents_may_trump:
            return "Your opponents have no trumps left, so they cannot beat this."
        if count.is_boss(card):
            return "No higher trump is out, so this wins the trick."
        if all(map(count.is_trump, position.hand)):
            return "You hold only trumps, so lead one."
        if count.is_making:
            return "Your side called, so lead trump to draw out the defenders' trumps."
        return "Lead trump to make the callers spend theirs."
    if count.is_boss(card):
        return f"No higher {suit.singular} is out, so cash this one."
    partner = partner_of(count.seat)
    if count.trump and suit in count.voids[partner] and count.trump not in count.voids[partner]:
        return f"Your partner has no {suit.plural}, and may be able to trump."
    if not any(map(count.is_trump, position.hand)):
        return f"You have no trump to lead, so try a {suit.singular}."
    if len(_in_suit(position.hand, suit, count.trump)) == 1:
        return f"Lead your only {suit.singular}, so that you can trump the next one."
    return "Lead a side suit, and keep your trump for later."


def _following(position: Position, count: Count, card: Card) -> str:
    options = [action.card for action in position.legal]
    if not count.takes_lead(card):
        if count.partner_is_winning:
            return "Your partner is winning the trick, so leave it to them."
        if any(map(count.takes_lead, options)):
            return "Hold back, and keep your stronger card for a later trick."
        return f"You cannot beat the {count.winning.card.spoken}, so let this card go."
    if count.partner_is_winning:
        if all(map(count.takes_lead, options)):
            return "Every card that you may play beats your partner's."
        if count.opponents_to_play:
            return "An opponent has yet to play, so make the trick harder to take."
        return "The trick is your side's either way, and this gives you the lead."
    led = count.suit(count.board.trick[0].card)
    if led is not None and count.suit(card) != led:
        verb = "overtrump" if count.is_trump(count.winning.card) else "trump"
        return f"You have no {led.plural}, so {verb} the {count.winning.card.spoken}."
    if not count.opponents_to_play:
        return f"This beats the {count.winning.card.spoken}, and no opponent is left to play."
    if led is not None and count.is_boss(card):
        return f"No higher {led.singular} is out, so play to win the trick."
    return f"Beat the {count.winning.card.spoken}, so that the trick does not go cheaply."


def _holding(hand: Hand, trump: Suit | None) -> str:
    """Such as "three trumps, including both bowers, and one side ace"."""
    aces = sum(card.rank == "A" and card.suit != trump for card in hand)
    if trump is None:
        return _counted(aces, "ace")
    words = _counted(len(_trumps(hand, trump)), "trump")
    if honour := _best_honour(hand, trump):
        words += f" ({honour})" if words == "one trump" else f" including {honour}"
    return f"{words}, and {_counted(aces, 'side ace')}" if aces else words


def _best_honour(hand: Hand, trump: Suit) -> str | None:
    right, left = right_bower(trump) in hand, left_bower(trump) in hand
    if JOKER in hand:
        return "the joker"
    if right and left:
        return "both bowers"
    return f"the {'right' if right else 'left'} bower" if right or left else None


def _trumps(hand: Hand, trump: Suit | None) -> list[Card]:
    return _in_suit(hand, trump, trump)


def _in_suit(hand: Hand, suit: Suit | None, trump: Suit | None) -> list[Card]:
    return [card for card in hand if suit_of(card, trump) == suit]


def _counted(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"
