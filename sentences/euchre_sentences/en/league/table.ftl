### A league's pages, as anyone sees them. "The table" is the season's standings.

league-cannot-open = This league cannot be opened
league-current-season = See the current season
league-share = Share
league-share-help = Anyone with this link can look. Only organisers change anything.
league-season = Season
league-season-closed =
    This one is closed. { $count ->
        [0] { "" }
        [1] { $names } won it.
       *[other] { $names } tied for first.
    }
league-no-scores = No night counts yet. The table appears when one reaches its podium.

## Tonight

league-join-tonight = Join tonight’s game night
league-go-to-tonight = Go to tonight’s game night
league-opened-at = The night opened at { $time }
league-open-night = Open a game night
league-open-another = Open another night

## Headings of columns and figures

league-player = Player
league-place = Place
league-points = Points
league-conceded = Conceded
league-total = Total
league-average = Average
league-best = Best
league-night = Night
league-nights = Nights
league-wins = Wins
league-nights-won = Nights won

## The table

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Ranked by each person’s best night.
               *[other] Ranked by each person’s best { $nights } nights.
            }
        [average]
            { $nights ->
                [1] Ranked by average points in a night.
               *[other] Ranked by average points in a night. It takes { $nights } nights to be ranked.
            }
       *[total] Ranked by total points.
    }
league-bye-points = Includes { $points } for sitting out
league-byes-help = A round that someone had to sit out counts as their average round that night.
# A graph of the leaders' scores, night by night.
league-race = The race
league-race-runner = { $name } from { $first } to { $last }

## Nights

league-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
league-won-by =
    { $count ->
        [0] Won by a bot
       *[other] Won by { $names }
    }
# $names is separated by commas alone.
league-won-by-many = Won by { $names } and { $more } more
league-left-out = Left out
league-all-nights = Show all { $count } nights
league-no-such-night = That night is not in this season.
league-scores = Scores
league-source =
    { $source ->
        [real] Real cards
        [imported] From a spreadsheet
       *[virtual] On screen
    }
league-night-counts = Counts in the table
league-night-left-out = This night is left out of the table.

## A person

league-no-such-person = That person has no nights in this season.
league-none-counts = None of their nights counts.
league-nights-played = { $played } of { $held }
league-own-nights = Night by night

## Downloads

league-download-table = The table
league-download-scores = Every score
# The names of files. $title is the names of the league and the season.
league-csv-table-file = { $title }-table
league-csv-scores-file = { $title }-scores
league-csv-date = Date
league-csv-name = Name
league-csv-score = Score
league-csv-bye-points = Of the points, for sitting out
