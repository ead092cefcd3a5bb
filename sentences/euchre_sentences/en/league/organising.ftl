### Starting a league, and what its organisers can change.

league-start-title = Start a league
league-start-heading = One link for the whole season
league-start-help = Play your game nights on the screen or with real cards, and the league adds them up. You can bring in earlier scores from a spreadsheet.
league-start-name = The league’s name
league-start-example = Tuesday Euchre
league-start = Start the league

## Seasons

league-organise = Organise
league-organise-help = To rename, merge or split someone, correct a score or leave a night out, choose the person or the night on the league’s page.
league-rank-by = Rank by
league-nights-that-count = Nights that count
league-nights-needed = Nights needed
league-names = Names
league-own-name = The league
league-season-name = This season
league-rename = Rename
league-seasons = Seasons
# The label of a box for the next season's name.
league-close-season = Close this season, and begin
league-begin = Begin
league-close-title = Close { $season }?
# In the next two, $season is the new season.
league-close-warning = Its table stays to be read, and { $season } starts empty.
league-close-during-night = A night is still open. It will count in { $season }, unless you let it finish first.
league-close-yes = Close it
league-next-season = Season { $number }
league-delete-season = Delete this season
league-delete-title = Delete { $season }?
league-delete-warning =
    { $count ->
        [one] This erases { $count } night for good.
       *[other] This erases { $count } nights for good.
    }
league-reopened = { $season } becomes the current season again.
league-delete-yes = Delete it

## Correcting a score

league-correct-hint = Choose someone’s points or name to correct them.
# The label of a button that shows only the points.
league-correct-points = Correct { $name }’s points: { $points }
league-correct-title = { $name }’s score
league-correct-help = If this night’s places follow its points, they are worked out again, unless you change the place.
league-correct-save = Save the correction

## Organisers

league-organisers = Organisers
league-organiser-you = { $name } (you)
league-step-down = Step down
league-step-down-title = Step down?
league-remove = Remove
league-remove-title = Remove { $name }?
league-remove-warning = Only a new invitation brings the role back. Invitations that are still open lapse.
league-remove-yes = Yes
league-only-organiser = Only this browser knows that you are the organiser, and it can forget. Invite a second one, or <link>keep your record’s link</link>.
league-invite = Invite another organiser
league-invite-help = Send this link to one person. It works once, within a week.
league-invited = You are invited to organise
league-invited-help = Organisers open each night, and can change the table.
league-accept = Accept

## People

league-who-is-who = Who is who
league-person-name = Name in this league
league-erase = Erase their name
league-erase-title = Erase their name?
# "Former player" is default-name-forgotten.
league-erase-warning = This erases every name that <bdi>{ $name }</bdi> has had in this league, for good. Their scores stay, under “Former player”.
league-erase-yes = Erase it
league-merge-summary = Merge with someone else
league-merge-into = The same person as
league-merge-choose = Choose…
league-merge-other = Or someone from another season
league-merge = Merge
league-merge-title = Merge two people?
league-merge-warning = All of <bdi>{ $name }</bdi>’s scores, in every season, go to <bdi>{ $into }</bdi>. You can split them again later.
league-merge-yes = Merge them
league-merged = { $name }’s scores now count for { $into }.
league-split-summary = Split into two people
# The label of the choice between the next three.
league-split-off = Split off
league-split-nights = Some nights
league-split-phone = { $name }’s phone
league-split-entered = Scores entered as { $name }
league-split-which = Which nights were someone else’s?
league-split-name = The other person’s name
league-split = Split
league-split-done = { $name } is now in the table.
