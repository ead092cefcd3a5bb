### What surrounds the table in a room: its buttons, its menu, and the ways out of it.

tool-heading = Euchre table
tool-menu = Menu
tool-chat = Chat
tool-last-trick = Last trick
tool-scores = Scores
tool-hint = Hint
# The word is only for screen readers.
tool-unread = { $count }<unseen>unread</unseen>
# For a minute or two after the server is installed, its bots play more simply.
tool-warming-up = The bots are warming up.
tool-bots-hurried = The server is busy, so weaker bots are standing in.
shortcut-claim = The rest are mine
shortcut-next = Next deal
shortcut-skip = Skip ahead
cover-button = Let a bot cover
cover-away = <bdi>{ $name }</bdi> is away.
cover-clock = A bot covers in { $seconds } s.
turn-clock = { $seconds } s

## Spectators

watch-sit = Take a seat
watch-name = Add your name
watch-next-deal = You get a seat at the next deal.
watch-only = You are watching.
watch-count = { $count } watching

## What people say

call-join = Join the call
talk-line = { $name }: { $text }
react-nice = 👏 Nice one!
react-thanks = 🙏 Thanks!
react-oops = 🙈 Oops!
react-wow = 😮 Wow!
react-laugh = 😄 Ha ha!
react-good-game = 🤝 Good game!

## The end of a game

over-announced = Game over.
over-rematch = Rematch
over-losers-out = Losers rotate out
over-partners = Change partners
over-rules = New rules
over-review = Review the game
over-learn = Learn from your mistakes
over-sheet = Score sheet
evening-title = This evening
evening-won = Won
evening-played = Played

## The menu, and the titles of its dialogs

menu-label = Table
menu-host = Host controls
menu-invite = Invite friends
menu-people = Players and seats
menu-earlier = Earlier results
menu-settings = Settings
menu-home = Home (keeps your place)
menu-abandon = Abandon this game
menu-leave = Leave for good
menu-standings = Standings
menu-new-rules = Rules for the next game

## Confirmations

leave-title = Leave for good?
leave-yes = Leave
leave-no = Stay
leave-seat = You give up your seat, and a bot plays the rest of your game.
leave-place = You give up your place at this table.
abandon-title = Abandon this game?
abandon-yes = Abandon
abandon-no = Keep playing
abandon-effect = The score is thrown away, and everyone goes back to the lobby to start again.
again-title = Plan another night?
again-yes = Clear and start over
again-no = Keep the results
again-effect = The same link starts a new night, with empty standings. This browser keeps tonight’s, under Menu → Earlier results.

## On the way into a room

# "It" is the code that a big screen shows.
enter-screen = The host types it under Menu → Players and seats.
enter-finding = Finding your table…
enter-silent = The server is not answering yet.
enter-trying = We will keep trying.
enter-reconnecting = Reconnecting… your seat is safe.
enter-moved = If the address has changed, ask the host for a new link.

## Out of a room, and the buttons that lead back in

out-replaced = This table is open somewhere else
out-play-here = Play here
out-signed-out = This device was signed out
out-join-anew = Join as someone new
out-switched = This browser is now another player
out-open = Open the table
out-removed = The host removed you
out-left = You left the table
out-no-spectators = This table is closed to spectators
out-damaged = This table cannot be opened
out-closed = This table is closed to visitors
out-full = This room is full
out-expired = This link no longer works
out-open-anyway = Open the table anyway
out-other = The table could not be opened
