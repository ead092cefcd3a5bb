### A game night before it starts, and its list of players.

night-players-so-far =
    { $count ->
        [one] { $count } player so far.
       *[other] { $count } players so far.
    }
night-start = Start the night
night-enrolled = You’re in. Waiting for <bdi>{ $host }</bdi> to start.
night-enrol = Count me in
night-evening = The evening
night-reopen = Correct the last night

## The plan

night-cards = Cards
night-cards-virtual = On screen
night-cards-real = Real cards
night-cards-help =
    { $cards ->
        [real] You deal at real tables. The page says who sits where, and adds up the scores.
       *[virtual] Everyone plays on their own phone or computer.
    }
night-deals = Deals in a round
# The label of the choice between the next two.
night-game-ends = A game ends
night-ends-by-deals = After its deals
night-ends-by-target = At a target
night-target = Game to
night-rounds-of =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } game
       *[other] { $rounds } games
    } to { $target } points
# $length is one of the two messages above. $playoff is a number of teams.
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, then a playoff for the top { $playoff }
    }: <strong>about { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Name of the event
night-rank-by = Rank teams by
night-partners-help =
    { $partners ->
        [fixed] Pairs stay together all night, and meet the other pairs in turn.
       *[rotate] You get a new partner each round, and keep your own score.
    }
# What happens when the number of players is no multiple of four.
night-spare = Odd numbers
night-spare-bots = Bots fill in
night-spare-sit-out = Sit out in turn
night-spare-help =
    { $spare ->
        [bots] If the last table is short, bots fill it.
       *[sit_out] If the last table is short, people take turns to sit out.
    }
night-count-loners = Count loners
night-count-loners-help = Each table also enters who took all the tricks alone.
night-real-summary = You play with real cards, and enter your table’s score here.

## The list of players

night-pair = Pair { $number }
night-team-name = Team name
night-late-team = Make a team of two who are waiting
night-pair-up = Make the team
night-spelling = Name
night-no-phone = No phone
# This person leaves when the round ends.
night-dropped = Last round
night-away = Away
night-bot-name = { $name } (bot)
night-give-place = Give this place to { $name }
night-give-to-bot = Give this place to a bot
night-give-seat = Give this seat to { $name }
night-step-out = Step out and watch
night-take-off = Take off the list
night-drop = Drop from the next round
night-host-plays = I’m playing too
night-add-label = Add players who have no phone
night-add-teams-help = Give each team a line, as in “Aces: Ann & Bo”.
night-add =
    { $count ->
        [0] Add
        [1] Add
       *[other] Add { $count } players
    }
night-not-added = Not added: { $names }
night-print = Print a chart and tally cards
night-print-help = They match the night only if nobody has come or gone since it began.

## Someone whom the host listed by name arrives with a phone

night-claim-title = Already on the list?
night-claim-yes = Yes, I’m { $name }
night-claim-no = No, add me as someone new
night-claim-label = The host listed me as
night-claim-choose = Choose…
night-claim = This is me
night-not-me = I’m not { $name }
# The host says that someone claimed the wrong name.
night-undo-claim = This is not { $name }

## A night in a league

night-league-table = The league’s table
night-league-objection =
    <strong>This night does not count in the league.</strong> { $objection ->
        [not_organiser] It counts only if one of the league’s organisers is the host before it starts.
        [league_full] The league is full. Its organisers can begin a new season, or delete an old one.
        [season_deleted] Its season has been deleted.
       *[league_not_found] The league no longer exists.
    }
night-regulars = Here last time
night-regulars-help = They can join by phone, or you can add them.
night-add-regular = Add <bdi>{ $name }</bdi>
