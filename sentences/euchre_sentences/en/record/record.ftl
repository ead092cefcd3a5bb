### The player's record: what all their games add up to.

record-cannot-open = Your record cannot be opened
record-see-own = See this browser’s record
record-empty = No games yet
record-empty-help = Finish a game, and your wins, calls and partners will add up here.
record-elsewhere = Played in another browser? Open your link here, or paste it on the home page.
record-kind =
    { $kind ->
        [four_handed] Four-handed
        [two_handed] Two-handed
        [three_handed] Three-handed
        [six_handed] Six-handed
        [bid] Bid Euchre
       *[unknown] Unknown kind
    }

## Totals

record-so-far = So far
record-since = <bdi>{ $name }</bdi>, since { $day }
record-you-since = You, since { $day }
record-games = Games
record-win-rate = Win rate
record-last-tied = Your last game was a tie.
record-last-won =
    { $count ->
        [1] You won your last game.
       *[other] You won your last { $count } games.
    }
record-last-lost =
    { $count ->
        [1] You lost your last game.
       *[other] You lost your last { $count } games.
    }
record-streaks =
    Longest streaks: { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }.

## Charts

record-trends = Trends
record-margins =
    { $count ->
        [1] Margin in your last game
       *[other] Margin in your last { $count } games
    }
record-games-won = Games won
record-game-number = Game { $number }
record-more-charts = More charts appear after ten games.
record-dots = Each dot is ten games. A hollow one is fewer, so far.
# For a screen reader.
record-chart-spoken = Oldest first: { $figures }

## Calls. A percentage stands beside each row.

record-calls = Your calls
record-kind-label = Kind of game
record-all-kinds = All
record-calls-from =
    From { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
record-called = You called trump <small>of your deals</small>
record-made = You made it <small>of your calls</small>
record-euchred = You were euchred <small>of your calls</small>
record-marched = You marched <small>of your calls</small>
record-alone = You went alone <small>of your calls</small>
record-marched-alone = You marched alone <small>of your loners</small>
record-euchres = You euchred them <small>of your deals</small>

## Wins

record-by-kind = Wins by kind of game
record-with-people = With other people
record-with-bots = With only bots
record-companions = Partners and opponents
record-your-wins = Your wins
record-as-partner = With
record-as-opponent = Against
record-show-fewer = Show fewer
record-show-all = Show all { $count }

## The list of games

# One of a game's details, which stand in a row.
record-opponents = against { $names }
record-uncounted = The totals leave out games from before your record began.
# Only a screen reader says what is in <unseen>.
record-learn = Learn<unseen>from your mistakes</unseen>

## Downloading and erasing

record-data = Your data
record-private = Your record is private to you.
record-expires = It is erased on { $day }, unless you play again.
record-download = Download
# The downloaded file's name, without its ending.
record-file-name = euchre-record
record-forget = Forget me
record-erase-title = Erase your record?
record-erase-help = Your record, your link and your chat are erased for good, and your other devices are signed out. Your name leaves every table, replay, board, league and record.
record-erase = Erase it
record-erasing = Erasing…
record-erased = Your record and your name have been erased.
