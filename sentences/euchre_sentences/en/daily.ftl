### The daily deals and challenges, in which everyone plays the same cards.
### A $margin is a side's points less its opponents', with its sign: "+3".

daily-title = The daily deals
daily-challenge-title = A challenge
daily-fetching = Fetching the deals…
daily-cannot-open = These deals cannot be opened
daily-today = Today’s deals
daily-earlier-board = The board of { $day }

## Beginning

daily-new = Challenge a friend
daily-new-title = You play first
daily-new-help = Then send the link. Your friends get the same cards, and try to beat your score.
daily-deals = Deals
daily-dare = Can you beat { $margin }?
daily-set-score = Set the score to beat
daily-help = Everyone gets the same cards, with an expert partner against two experts. You have one attempt, and no hints.
daily-open-until = Open until { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } day in a row. Keep it going.
       *[other] { $days } days in a row. Keep it going.
    }
daily-attempt-used = You have had your attempt at these deals. Its result is not kept.
daily-resume = Back to your game
daily-closed = These deals are closed.
daily-show-me = Show me on the board
daily-name = Name
daily-anonymous = Anonymous
daily-play = Play

## The result

daily-compare = Compare and share
daily-result = Your result
daily-margin-help = Your points, less your opponents’
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-late = Finished after the board closed
daily-first = The first to finish
daily-only = The only one on the board
# $tied counts the other players who have the same rank.
daily-place =
    { $tied ->
        [0] { ordinal } of { $players }
       *[other] Tied for { ordinal } of { $players }
    }
# For a player who stays off the board.
daily-unlisted-place =
    { $tied ->
        [0] You would be { ordinal }
       *[other] You would tie for { ordinal }
    }

## A text to send to friends. The link follows it.

daily-share-label = Text to share
daily-copy = Copy
daily-share-challenge = A Euchre challenge. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre daily deals, { $day }. { daily-share-dare }
        [1] Euchre daily deals, { $day }. { daily-share-dare }
       *[other] Euchre daily deals, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Beat my { $margin } with the same cards:

## The board

daily-board = The board
daily-board-empty = Nobody is on it yet.
daily-rank = Rank
daily-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
daily-margin = Margin
daily-own-row = <bdi>{ $name }</bdi> (you)
daily-show-more = Show more
daily-trust = There are no accounts, so the board runs on trust.

## Each deal, beside what others did with it

daily-deal-by-deal = Deal by deal
daily-expert = An expert in your seat
# The page draws the figure in <margin>.
daily-expert-margin = An expert in your seat: <margin></margin>
daily-expert-playing = An expert is playing your cards…
daily-deal = Deal { $number }
daily-cards = Your cards
daily-upcard = Upcard
# A very short caption for the upcard.
daily-up = Up
daily-crowd =
    { $count ->
        [one] { $count } other, on average
       *[other] { $count } others, on average
    }
daily-open-coach = Open the coach there.
daily-thrown-in = A farmer’s hand: thrown in.
daily-all-passed = Everyone passed.
daily-call-made =
    { $who ->
        [you] You called { TRUMP($trump) } and made it.
        [partner] Your partner called { TRUMP($trump) } and made it.
       *[other] { $name } called { TRUMP($trump) } and made it.
    }
daily-call-marched =
    { $who ->
        [you] You called { TRUMP($trump) } and marched.
        [partner] Your partner called { TRUMP($trump) } and marched.
       *[other] { $name } called { TRUMP($trump) } and marched.
    }
daily-call-euchred =
    { $who ->
        [you] You called { TRUMP($trump) } and were euchred.
        [partner] Your partner called { TRUMP($trump) } and was euchred.
       *[other] { $name } called { TRUMP($trump) } and was euchred.
    }
daily-loner-made =
    { $who ->
        [you] You called { TRUMP($trump) } alone and made it.
        [partner] Your partner called { TRUMP($trump) } alone and made it.
       *[other] { $name } called { TRUMP($trump) } alone and made it.
    }
daily-loner-marched =
    { $who ->
        [you] You called { TRUMP($trump) } alone and marched.
        [partner] Your partner called { TRUMP($trump) } alone and marched.
       *[other] { $name } called { TRUMP($trump) } alone and marched.
    }
daily-loner-euchred =
    { $who ->
        [you] You called { TRUMP($trump) } alone and were euchred.
        [partner] Your partner called { TRUMP($trump) } alone and was euchred.
       *[other] { $name } called { TRUMP($trump) } alone and was euchred.
    }

## Where another's play first differed from the player's. $theirs and $yours come from daily-move.

daily-same-moves = The same moves as you.
daily-no-majority = No move was more popular than yours.
# Under the name of one player.
daily-parting = { CAPITAL($theirs) }; you { $yours }.
daily-majority =
    { $who ->
        [person] One person { $theirs } here; you { $yours }.
        [most] Most people { $theirs } here; you { $yours }.
       *[more] More people { $theirs } here; you { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] One person { $theirs } here; you { $yours } and were euchred.
        [most] Most people { $theirs } here; you { $yours } and were euchred.
       *[more] More people { $theirs } here; you { $yours } and were euchred.
    }
# start/turn.ftl explains $move.
daily-move =
    { $move ->
        [play] played the { CARD($cards) }
        [discard] discarded the { CARD($cards) }
        [give] gave the { CARD($cards) }
        [swap] swapped the { CARD($cards) }
        [order] ordered it up
        [order-alone] ordered it up alone
        [take] picked it up
        [take-alone] picked it up alone
        [call] called { TRUMP($trump) }
        [call-alone] called { TRUMP($trump) } alone
        [alone] went alone
        [defend] defended alone
        [partner] played with partner
        [redeal] asked for a redeal
       *[pass] passed
    }
