import-link = Importeer scores uit een spreadsheet
import-title = Scores importeren
import-heading = Uit een spreadsheet
import-help = Een Excel-werkmap of CSV-bestand, ingedeeld zoals jij het bijhoudt. Er wordt niets bewaard tot je bevestigt.
import-choose = Kies een bestand
import-chosen = Gekozen: <bdi>{ $file }</bdi>
import-paste = Of plak de cellen
import-example =
    Datum, Naam, Punten
    2026-01-06, Ans, 54
    2026-01-06, Bo, 47
import-sheet = Werkblad
import-sheets-together =
    { $count ->
        [one] { $count } werkblad, als één avond
       *[other] { $count } werkbladen, elk als één avond
    }

import-columns = Wat in elke kolom staat
import-columns-help = Verander wat niet klopt, en vink een rij uit om die over te slaan. Meerdere kolommen met punten worden opgeteld.
import-cells = De cellen van het werkblad
import-role-of = Kolom ‘{ $column }’
import-role =
    { $role ->
        [date] Datum
        [name] Naam
        [first] Voornaam
        [last] Achternaam
        [points] Punten
        [night-points] Punten van avond
        [person-points] Punten van speler
        [total] Controletotaal
        [conceded] Tegenpunten
        [place] Plaats
        [byes] Voor vrije ronde
        [round] Ronde
        [night] Avond
       *[unused] Ongebruikt
    }
import-row-counts = Rij { $row } telt mee
import-more-rows = Toon meer rijen
import-header = Rij met koppen
import-no-header = Geen
import-which-names = In welke kolom staan de namen?
import-which-points = In welke kolom staan de punten?
import-unsure = Controleer de punten: deze kolommen zijn ook anders te lezen.

import-date = Datum van de avond
import-date-of = Datum voor ‘{ $cell }’
import-year = Het jaar van de eerste datum
import-future = Houd de datums die in de toekomst liggen
import-repeats = Wat zijn de extra scores op één datum?
import-repeats-rounds = Rondes om op te tellen
import-repeats-nights = Een andere avond
import-repeats-mistakes = Vergissingen
import-answer-first = Beantwoord eerst de vragen hierboven.
import-order = Welke datum is 1/6?
import-order-help = Deze datums zijn op twee manieren te lezen.
import-month-first = 6 januari
import-day-first = 1 juni

import-too-large = Dat is meer dan { $most } MB. Importeer één seizoen tegelijk, met alleen de nodige kolommen.
import-far-cell = Dat werkblad heeft te veel rijen of kolommen. Kopieer alleen de scores, en plak ze hier.
import-not-text = Dat bestand is niet te lezen. Sla het op als Excel-werkmap (.xlsx) of CSV, of kopieer de cellen en plak ze hier.
import-stray-quote = In rij { $row } staat een los aanhalingsteken. Haal het weg.
import-no-scores = Dat bestand is leeg.

import-problems = Onleesbare scores
import-problems-count =
    { $count ->
        [one] { $count } score wordt overgeslagen.
       *[other] { $count } scores worden overgeslagen.
    }
import-problems-more = En nog { $count }.
import-no-name = Rij { $row }: geen naam.
import-long-name = Rij { $row }: ‘{ $cell }’ heeft meer dan { $most } tekens, dus kort het in.
import-repeated = Rij { $row }: { $name } heeft al een score op die datum.
import-no-points = Rij { $row }: geen punten voor { $name }.
import-bad-points = Rij { $row }: ‘{ $cell }’ is geen geheel aantal punten.
import-many-points = Rij { $row }: ‘{ $cell }’ is boven het maximum van { $most } punten.
import-left-out =
    { $count ->
        [one] Rij { $rows } wordt overgeslagen: die is een totaal, heeft geen score of is uitgevinkt.
       *[other] Rijen { $rows } worden overgeslagen: die zijn totalen, hebben geen score of zijn uitgevinkt.
    }
import-misadded =
    { $count ->
        [one] In rij { $rows } kloppen de punten niet met het totaal in het werkblad.
       *[other] In rijen { $rows } kloppen de punten niet met het totaal in het werkblad.
    }

import-check = Controleer voor het importeren
import-summary =
    { $nights ->
        [one] { $nights } avond
       *[other] { $nights } avonden
    } en { $people ->
        [one] { $people } persoon
       *[other] { $people } personen
    }, voor <bdi>{ $season }</bdi>.
import-known = Is dit dezelfde avond of een andere?
import-known-dates = De competitie heeft al een avond op { $dates }.
import-known-same = Dezelfde avond
import-skipped = Overgeslagen, omdat de competitie toen al een avond speelde: { $dates }.
import-newcomer = Nieuw dit seizoen
import-too-many-nights = Dan worden het { $count } avonden, en in een seizoen passen er { $most }.
import-too-many-people = Dan worden het { $count } mensen, en in een seizoen passen er { $most }.
import-scores =
    { $count ->
        [one] { $count } score
       *[other] { $count } scores
    }
import-scores-replacing =
    { $count ->
        [one] { $count } score, vervangt de vorige
       *[other] { $count } scores, vervangen de vorige
    }
import-confirm =
    { $count ->
        [one] Importeer { $count } avond
       *[other] Importeer { $count } avonden
    }
import-progress = Avond { $night } van { $nights } importeren…
import-stopped = Gestopt bij { $date }.
import-done =
    { $count ->
        [one] { $count } avond geïmporteerd.
       *[other] { $count } avonden geïmporteerd.
    }
