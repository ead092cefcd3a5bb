### A game night's standings, podium and games.

night-standings = Standings
night-final-standings = Final standings
night-per-round = Per round
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
# The second or a later person who has this name.
night-namesake = { $name } ({ $number })
night-team = Team
night-wins = Wins
# A narrow column: how many games a team has played.
night-played = Played
night-team-ranking =
    { $by ->
        [wins] Teams are ranked by wins, then by points, then by the game between them.
       *[points] Teams are ranked by points per round played.
    }
night-team-byes = A round that a team sat out counts at its own average.
night-your-place = Your place: <strong>{ $rank }</strong> of { $count }.
night-print-results = Print the results
night-correct-name = Correct a name
night-another = Plan another night

## What decided a place

night-bot-played = A bot played for them
night-under-half = Played under half
night-tie-break =
    { $by ->
        [points] Tie-break: more points
        [head_to_head] Tie-break: won the game between them
        [loners] Tie-break: more loners
        [euchres] Tie-break: more euchres
       *[conceded] Tie-break: fewer points conceded
    }
night-tied = Tied

## The podium

night-winners =
    { $count ->
        [0] The night is over
        [1] { $names } wins!
       *[other] { $names } win!
    }
night-champions = Champions: { $team }
night-no-winner-yet = No winner until every score is in
night-many-winners = { $count } tie for first
night-podium = Podium
night-podium-points = { $points } a round
night-podium-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }

## Games

night-games = Every game
night-no-games = No deal was finished.
night-games-round = Round { $round }
# $round is a round's name, such as "Round 3" or "Final".
night-score-missing = { $round } · a score is missing
night-missing =
    { $count ->
        [one] { $count } score is missing
       *[other] { $count } scores are missing
    }
night-no-score = No score

## The spreadsheet

# The name of a file.
night-file = euchre-night
night-csv-place = Place
night-csv-name = Name
night-csv-per-round = Points per round
night-csv-conceded = Conceded
night-csv-deals = Deals
night-csv-note = Note
