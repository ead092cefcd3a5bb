### Why a room, or a night's lobby, refuses something, and why it sends someone out.

## Coming in

refusal-room-not-found = There is no table with that code. It may have expired.
refusal-room-taken = Someone else has that room.
refusal-not-in-room = This connection is not in a room. Join one first.
refusal-room-damaged = This room's saved game is damaged. Please open a new room.
refusal-room-too-new = A newer release saved this. Upgrade the server.
refusal-room-busy = This room is very busy. Trying again should work.
refusal-open-elsewhere = This table is now open in another tab, or on another device.
refusal-closed-to-newcomers = The host has closed this room to newcomers.
refusal-closed-ask-host = This room is closed. If you had a place in it, ask the host to let you in with the code { $code }.
refusal-most-removed = This room already keeps out { $most } people. Let one back first.
refusal-closed-to-spectators = This room is closed to spectators.
refusal-no-seat-or-spectators = People have all the seats, and this room is closed to spectators.
refusal-room-full = This room has all the spectators it can hold. Try again later.
refusal-screen-not-admitted = Ask the host to let this screen in. Its code is { $code }.
refusal-only-a-screen = A big screen only shows the room. Use a phone to take part.
refusal-tables-not-listed = This server lists no tables. Share a link instead.
refusal-cannot-be-listed = Only an ordinary table can be listed.

## Going out

dismissed-replaced = This table is now open in another tab, or on another of your devices.
dismissed-removed = The host removed you from this room.
dismissed-left = You have left this room.
dismissed-closed = The host has closed this room to spectators.
dismissed-expired = This room has expired.

## People and seats

refusal-host-only = Only the host can do that.
refusal-players-only = Only the players and the host can do that.
refusal-not-in-ordinary-room = That cannot be done in an ordinary room.
refusal-person-gone = That person is no longer in this room.
refusal-person-unknown = There has been no such person in this room.
refusal-different-people = Those two play at the same time, so are not one person.
refusal-most-aliases = This room already counts { $most } names as someone else. Undo one of those first.
refusal-person-away = { $name } is away. Choose someone who is here.
refusal-person-here = { $name } is here, and plays that seat.
refusal-removing-self = To go, leave the room. Someone else will host.
refusal-removing-host = You are only standing in until { $name } is back.
refusal-seat-taken = { $name } has that seat. Pick another.
refusal-already-seated = { $name } already has a seat.
refusal-no-such-seat = This table's seats are 0 to { $last }.
refusal-blank-name = Type a name first.
refusal-blank-chat = Type something first.
refusal-call-link = Paste the call’s link, such as https://meet.example.com/family. Only https links can be pinned.
refusal-call-long = That link is too long. A call’s link can have { $limit } characters.
refusal-call-listed = A table that is listed for strangers cannot have a call. Take it off the list first.
refusal-chat-off = Only reactions are on here, until the host opens the chat.

## Games

refusal-rules-in-play = The rules can change only between games.
refusal-game-in-play = A game is already under way.
refusal-no-first-game = There has been no game yet. The host starts the first.
refusal-no-game-played = No game has been played here yet.
refusal-no-game-now = No game is being played just now.
refusal-nobody-waiting = Nobody is waiting for a loser's seat. Just play again.
refusal-already-shuffled = That deal has been shuffled already.
refusal-shuffle-players-only = Only the players of a deal add to its shuffle.
refusal-cannot-claim = The rest are not sure to be yours. Play on.
refusal-cannot-skip = You can skip ahead only when nobody but bots is left to play.
refusal-stale-turn = The game has moved on since then. Look again.
refusal-hints-off = The host has turned hints off at this table.
refusal-only-watching = You are watching. Take a seat to play.
refusal-between-deals = This deal is over. The next is on its way.
refusal-not-your-turn = It is { $name }'s turn.
refusal-game-not-found = There is no such game. Its link may have expired.
