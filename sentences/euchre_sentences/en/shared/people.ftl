### The list of players and spectators, and what can be done about each.

person-name = Your name
person-ask-name = What should we call you?
person-host = Host
person-muted = Muted
person-options = Options for { $name }
person-same = Same person as
person-same-help = Counts their results together.
person-same-nobody = Nobody else
person-unmute = Unmute
person-mute = Mute
person-make-host = Make host
person-remove-ask = Remove…
person-remove = Remove
person-remove-close = Remove and close the room
person-remove-question = Remove <bdi>{ $name }</bdi>, and erase their chat?
person-may-return = They could come back as someone new, unless you close the room to newcomers.
person-cannot-return = The room is closed to newcomers, so they cannot come back while it stays closed.

## Seats

seating-between-deals = Seats change hands only between deals.
seating-covered = a bot is covering
seating-sit-label = Sit here
seating-sit = Sit
seating-free = Free seat
seating-bot =
    { $level ->
        [casual] Casual bot
        [expert] Expert bot
       *[strong] Strong bot
    }
seating-named-bot =
    { $level ->
        [casual] Casual bot { $name }
        [expert] Expert bot { $name }
       *[strong] Strong bot { $name }
    }
seating-incoming = { $name } sits here next deal
seating-draw = Draw for partners
seating-draw-ask = Draw for partners…
seating-draw-question = Draw for partners in the middle of this game? People change seats at the next deal, and take over the score of the side that they join.
seating-draw-yes = Draw
seating-draw-no = Keep these partners
seating-level = Bot’s level
seating-stand = Stand up and watch
seating-vacate = Free this seat
seating-swap = Swap with { $name }
seating-give-back = This is { $name }: give the seat back
seating-give = Give them { $name }’s seat

## Those who do not play

watch-title = Watching
watch-screen = Not a player
# Follows a list of spectators.
watch-more = and { $count } more
door-leavers = Others in the chat
door-removed = Removed
door-nameless = Removed earlier
door-readmit = Let back
door-screen = Let a player or a big screen in
door-code = Six-digit code
door-admit = Let in
door-six-digits = Type the six digits that the screen shows.
door-admitted = Whoever has that code can now come in.
