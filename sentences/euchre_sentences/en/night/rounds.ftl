### A game night while it is under way.

night-round = Round { $round } of { $rounds }
night-tables = Tables
night-earlier-rounds = Earlier rounds
night-sitting-out = Sitting out: { $names }
night-table-finished = Finished
night-table-playing = Playing
# $deals is 0 in a game to a target.
night-table-deal =
    { $deals ->
        [0] Deal { $deal }
       *[other] Deal { $deal } of { $deals }
    }

## Where the viewer goes

night-table-with = Table { $table }, with <bdi>{ $partner }</bdi>
# A line under the table's number.
night-with = with <bdi>{ $partner }</bdi>
# A line under the partner's name.
night-against = against { $names }
night-your-table-done = Your table has finished
night-bye = You sit this round out
night-bye-help = You play in the next round, or sooner if a seat comes free.
night-last-bye-help = You play if a seat comes free.
night-watching = You are watching
night-keeping-score = You are keeping score
night-substituted = The host gave your place to <bdi>{ $name }</bdi>. Your results stay in the standings.
night-replace-bot = Take a bot’s place
night-name-to-replace-bot = Give your name to take a bot’s place.
night-name-to-join = Give your name to join in.
night-enrol-next = Count me in for the next round
night-your-last-round = This is your last round.

## At a table on the screen

night-watch = Watch
night-watch-table = Watch table { $table }
# $round is a round's name, such as "Round 3" or "Final".
night-caption = { $round } · Standings
night-next-deal = You play here from the next deal.
night-all-tables = All tables
night-table-done = Table { $table } has finished
night-leave-table = Standings and other tables
night-goes-on = When every table has finished, the night goes on by itself.
night-paused-help = Your cards will be here when play goes on.

## What the night is waiting for

night-paused = Paused by the host
night-countdown = Dealing in { $seconds } s
night-take-seats = Take your seats
night-needs-four = The next round needs four players
night-time-up = Time is up
night-tables-playing =
    { $playing ->
        [0] Every table has finished
       *[other] Tables still playing: { $playing } of { $tables }
    }
night-still-playing =
    { $count ->
        [1] Still playing: table { $tables }
       *[other] Still playing: tables { $tables }
    }

## The host's controls

night-desk = Run the night
night-pause = Pause
night-pause-all = Pause every table
night-resume = Resume
night-substitute = Substitute a player
night-change-players = Add or drop a player
night-timer = Round timer
night-timer-minutes = { $minutes } min
night-timer-start = Start the timer
night-timer-clear = Clear the timer
night-end-round-ask = End this round…
night-end-round = End this round
night-end-round-warning = Every table stops now.
night-finish-ask = Finish the night…
night-finish = Finish the night
night-finish-warning = Everyone goes straight to the podium.
night-cut-short-virtual = Finished deals count, and deals in play are thrown in.
night-cut-short-real =
    { $count ->
        [0] Every table has a score.
        [1] Table { $tables } has no score. You can still enter it afterwards.
       *[other] Tables { $tables } have no score. You can still enter them afterwards.
    }
night-print-round = Print the tables and standings
night-broadcast-open = Open the view for a stream

## The big screen, which is read from across a room

night-screen-open = Open the big-screen view
night-screen-title = Euchre night
night-screen-code = Code <strong>{ $code }</strong>
night-screen-scan = Scan to play
night-screen-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
