"""Everything that a reason may say about the cards. The tests check each against the true deal."""

from enum import Enum
from typing import NamedTuple

from euchre_server.bots.position import Position
from euchre_server.bots.reasons.holdings import NUMBERS, Holding, counted
from euchre_server.engine import Card, Suit


class Fact(Enum):
    ONLY_CHOICE = "It is your only legal choice."

    BLIND = "You cannot see your hand yet, so one suit is as good as another."
    SURE_WIN = "This call cannot fail, and it wins the game."
    SACRIFICE = "This is a sacrifice: you will probably be euchred, but passing risks more."
    LONER = "Go alone: {held}."
    MOON = "Shoot the moon: {held}."
    FORCED = "You may not pass, and {held}."
    LIGHT_CALL = "This is a light call, which counts on your partner: {held}."
    PARTNER_GETS_UPCARD = "Your partner gets the upcard, and {held}."
    GOOD_HAND = "{held}."
    OUTBID_PARTNER = "Outbid your partner: {held}."
    LEAST_WILL_DO = "Last to bid, so the least will do: {held}."
    HARD_TO_OUTBID = "A high bid is hard to outbid, and {held}."

    TWO_POINTS_WIN = "Two points win the game, so keep your side's help."
    NEEDS_HELP = "Keep your side's help: {held}."
    PARTNER_HAS_BID = "Your partner has the highest bid, so leave it to them."
    ONLY_A_MOON = "Only a moon is higher, and you would have to win every trick alone."
    TOO_HIGH = "You would have to bid {number}, and {held}."
    SCORES_WITHOUT_A_BID = "Your tricks score whoever wins the bid, so you need not risk being set."
    SHORT_IN_EVERY_SUIT = "Wait and defend: your longest suit would give you {trumps}."
    WAIT = "Wait and defend, since a euchre scores more than most calls do."
    TURN_DOWN = "Turn it down: with the upcard you would hold only {trumps}."
    WAIT_FOR_ANOTHER_SUIT = "Turn it down, and wait for another suit."
    UPCARD_TO_OPPONENT = "You hold {trumps}, and an order gives the upcard to an opponent."
    DEFENDS_WELL = "Lie in wait: your {trumps} may euchre the dealer, who would get the upcard."
    ONLY_ALONE = "You could only order alone, so leave the choice to your partner."
    LEAVE_TO_PARTNER = "Your partner deals, and can still pick it up."
    SWAP = "Trade three low cards for the three hidden in the kitty."
    REDEAL = "You hold nothing above a ten, so ask for new cards."

    SITS_OUT = "You sit out this deal, so only the card that you give your partner matters."
    MAKES_A_VOID = "This leaves you with no {suits}, so you can trump them."
    KEEPS = "This keeps {cards}."
    GIVE_SIDE_CARD = "Your partner plays alone, and may use your {card}."
    GIVE_TRUMP = "Give your partner one more trump."
    GIVE_BEST_TRUMP = "Give your partner your best trump."

    CASH = "No {stronger} {suit} is out, so cash this one."
    LONG_SUIT = "You hold several {suits}, and the last of them may win tricks."
    NO_TRUMP_DEAL = "Nobody can trump in this deal, so try a {suit}."
    ALLY_MAY_TRUMP = "{ally} has no {suits}, and may be able to trump."
    NO_TRUMP_TO_LEAD = "You have no trump to lead, so try a {suit}."
    LEAD_TO_VOID = "Lead your only {suit}, so that you can trump the next one."
    KEEP_TRUMP = "Lead a side suit, and keep your trump for later."
    OPPONENTS_LACK_TRUMP = "No opponent has a trump left, so this cannot be beaten."
    TOP_TRUMP = "No higher trump is out, so this wins the trick."
    ONLY_TRUMPS = "You hold only trumps, so lead one."
    MAKERS_SPEND_TRUMP = "Lead trump, so that the maker has to spend one."
    DRAW_TRUMP = "Your side chose trump, so lead it to draw out the defence's trumps."

    ALLY_IS_WINNING = "{ally} is winning the trick, so leave it to them."
    HOLD_BACK = "Let this trick go by, and keep the {card} for a later one."
    CANNOT_WIN = "You cannot beat the {card}, so let this card go."
    MUST_OVERTAKE = "Every card that you may play beats {ally}'s."
    ALLY_MAY_BE_BEATEN = "An opponent has yet to play, and may beat {ally}'s {card}."
    TAKE_THE_LEAD = "No opponent can take this trick, and this gives you the lead."
    RUFF = "You have no {suits}, so trump the {card}."
    OVERRUFF = "You have no {suits}, so overtrump the {card}."
    WINS_AS_LAST = "This beats the {card}, and no opponent is left to play."
    TOP_CARD = "No {stronger} {suit} is out, so play to win the trick."
    NOT_CHEAPLY = "Beat the {card}, so that the trick does not go cheaply."


class Claim(NamedTuple):
    """A fact, and whichever details its sentence names."""

    fact: Fact
    held: Holding | None = None
    suit: Suit | None = None
    card: Card | None = None
    number: int = 0

    def sentence(self, position: Position) -> str:
        contract, suit = position.board.contract, self.suit
        text = self.fact.value.format(
            held=self.held and self.held.clause,
            cards=self.held and self.held.cards,
            suit=suit and suit.singular,
            suits=suit and suit.plural,
            card=self.card and self.card.spoken,
            number=NUMBERS[self.number],
            trumps=counted(self.number, "trump"),
            ally="your partner" if position.partners else "the other defender",
            stronger="lower" if contract and contract.low else "higher",
        )
        return text[0].upper() + text[1:]
