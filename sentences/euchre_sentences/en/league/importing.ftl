### Importing a league's scores from a spreadsheet.
### The headings that the importer knows in this language are in sheet-words.json.

import-link = Import scores from a spreadsheet
import-title = Import scores
import-heading = From a spreadsheet
import-help = An Excel workbook or a CSV file, laid out as you keep it. Nothing is stored until you confirm.
import-choose = Choose a file
import-chosen = Chosen: <bdi>{ $file }</bdi>
import-paste = Or paste the cells
import-example =
    Date, Name, Points
    2026-01-06, Ann, 54
    2026-01-06, Bo, 47
# One of a workbook's tabs.
import-sheet = Sheet
import-sheets-together =
    { $count ->
        [one] { $count } sheet, as a night
       *[other] { $count } sheets, as a night each
    }

## The grid

import-columns = What each column is
import-columns-help = Change any that is wrong, and untick a row to leave it out. Several columns of points are added up.
import-cells = The sheet’s cells
# $column is its heading, or its number.
import-role-of = Column “{ $column }”
# These stand in a narrow list above each column.
import-role =
    { $role ->
        [date] Date
        [name] Name
        [first] First name
        [last] Last name
        [points] Points
        [night-points] A night’s points
        [person-points] A player’s points
        [total] Total, to check
        [conceded] Conceded
        [place] Place
        [byes] For sitting out
        [round] Round
        [night] Night
       *[unused] Not used
    }
import-row-counts = Row { $row } counts
import-more-rows = Show more rows
# The label of a list of row numbers, which starts with the next.
import-header = Row of headings
import-no-header = None
import-which-names = Which column has the names?
import-which-points = Which column has the points?
import-unsure = Check the points: these columns could be read another way.

## Questions

import-date = The night’s date
# $cell is something such as "Week 3", or a date that cannot be right.
import-date-of = Date for “{ $cell }”
import-year = The year of the first date
import-future = Keep the dates that are in the future
import-repeats = What are the extra scores on one date?
import-repeats-rounds = Rounds to add up
import-repeats-nights = Another night
import-repeats-mistakes = Mistakes
import-answer-first = Answer the questions above first.
import-order = What date is 1/6?
import-order-help = These dates can be read both ways.
import-month-first = January 6
import-day-first = 1 June

## A file that cannot be read

import-too-large = That holds over { $most } MB. Import one season at a time, with only the columns needed.
import-far-cell = That sheet has too many rows or columns. Copy just the scores, and paste them here.
import-not-text = That file cannot be read. Save it as an Excel workbook (.xlsx) or as CSV, or copy the cells and paste them here.
import-stray-quote = Row { $row } has a stray quotation mark. Remove it.
import-no-scores = That file is empty.

## Scores that cannot be read

import-problems = Scores that cannot be read
import-problems-count =
    { $count ->
        [one] { $count } score will be left out.
       *[other] { $count } scores will be left out.
    }
import-problems-more = And { $count } more.
import-no-name = Row { $row }: no name.
import-long-name = Row { $row }: “{ $cell }” is over { $most } characters, so shorten it.
import-repeated = Row { $row }: { $name } already has a score on that date.
import-no-points = Row { $row }: no points for { $name }.
import-bad-points = Row { $row }: “{ $cell }” is not a whole number of points.
import-many-points = Row { $row }: “{ $cell }” is over the limit of { $most } points.
import-left-out =
    { $count ->
        [one] Row { $rows } is left out: it is a total, has no score, or is unticked.
       *[other] Rows { $rows } are left out: they are totals, have no score, or are unticked.
    }
import-misadded =
    { $count ->
        [one] In row { $rows }, the points do not add up to the sheet’s own total.
       *[other] In rows { $rows }, the points do not add up to the sheet’s own total.
    }

## Checking and storing

import-check = Check before importing
import-summary =
    { $nights ->
        [one] { $nights } night
       *[other] { $nights } nights
    } and { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, for <bdi>{ $season }</bdi>.
import-known = Is this the same night, or another?
import-known-dates = The league already has a night on { $dates }.
import-known-same = The same night
import-skipped = Skipped, since the league played a night then: { $dates }.
import-newcomer = New this season
import-too-many-nights = That would make { $count } nights, and a season holds { $most }.
import-too-many-people = That would make { $count } people, and a season holds { $most }.
import-scores =
    { $count ->
        [one] { $count } score
       *[other] { $count } scores
    }
# This date was imported before.
import-scores-replacing =
    { $count ->
        [one] { $count } score, replacing the last
       *[other] { $count } scores, replacing the last
    }
import-confirm =
    { $count ->
        [one] Import { $count } night
       *[other] Import { $count } nights
    }
import-progress = Importing night { $night } of { $nights }…
import-stopped = Stopped at { $date }.
import-done =
    { $count ->
        [one] { $count } night imported.
       *[other] { $count } nights imported.
    }
