### The parts of the guide that follow the rules of play.

tip-title = Tips
tip-discard = As dealer, discard so that you have none of a suit. Then you can trump it.
tip-no-partner = You have no partner, so count only the tricks in your own hand.
tip-undealt = Many cards are never dealt, so a king or a low trump wins more often than in the game for four.
tip-dealer = Mind who deals. Ordering it up hands the dealer a trump.
tip-lead = If you called, lead trump early. It draws the trumps that would beat your aces.
tip-count = Count your sure tricks, add one or two for your team, and bid no more than you need to win.
tip-run = The highest bidder leads, so a run of top cards in one suit is a run of tricks.
tip-low = Aces are for no trump, and a hand of nines and tens may be a good bid in low.
tip-bid-lead = If your side won the bid, lead trump early. It draws the trumps that would beat your aces.
tip-defend = Defenders score every trick that they take, so play on even when the bid is made.

## House rules

guide-house-title = House rules
guide-house = Every town plays a little differently. The host can change any of these.
# A meaning is a whole sentence about one choice.
guide-example = For example: { $meaning }
guide-either = { $first } Or: { $second }

## Game night

guide-night = A party of 4 to 64 plays from one link. Each round is one game, and every point that your side scores is added to your own total. Fixed pairs are ranked as teams. Between rounds you see the standings, and the page takes you to your next table and partner.
guide-night-late = If you arrive late you take a bot’s place, and if you must leave a bot takes yours.

## Common questions

question-title = Common questions
question-peek = Do the bots peek?
question-peek-answer = No. A bot knows only what a person in its seat would know. Spectators see no hands either.
question-lock = What if my phone locks, or I close the page?
question-lock-answer = Your seat is kept. Open the same link in the same browser and carry on. If others are waiting, a bot may play for you until you are back.
