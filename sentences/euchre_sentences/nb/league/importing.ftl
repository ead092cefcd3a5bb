import-link = Importer resultater fra regneark
import-title = Importer resultater
import-heading = Fra et regneark
import-help = En Excel-arbeidsbok eller CSV-fil, satt opp slik du pleier. Ingenting lagres før du bekrefter.
import-choose = Velg en fil
import-chosen = Valgt: <bdi>{ $file }</bdi>
import-paste = Eller lim inn cellene
import-example =
    Dato, Navn, Poeng
    2026-01-06, Kari, 54
    2026-01-06, Ola, 47
import-sheet = Ark
import-sheets-together =
    { $count ->
        [one] { $count } ark, som én kveld
       *[other] { $count } ark, som hver sin kveld
    }

import-columns = Hva hver kolonne er
import-columns-help = Endre det som er feil, og fjern haken for å utelate en rad. Flere poengkolonner legges sammen.
import-cells = Cellene i arket
import-role-of = Kolonne «{ $column }»
import-role =
    { $role ->
        [date] Dato
        [name] Navn
        [first] Fornavn
        [last] Etternavn
        [points] Poeng
        [night-points] En kvelds poeng
        [person-points] En spillers poeng
        [total] Kontrollsum
        [conceded] Imot
        [place] Plass
        [byes] For å stå over
        [round] Runde
        [night] Kveld
       *[unused] Ikke i bruk
    }
import-row-counts = Rad { $row } teller
import-more-rows = Vis flere rader
import-header = Rad med overskrifter
import-no-header = Ingen
import-which-names = Hvilken kolonne har navnene?
import-which-points = Hvilken kolonne har poengene?
import-unsure = Sjekk poengene: Disse kolonnene kan leses på en annen måte.

import-date = Dato for kvelden
import-date-of = Dato for «{ $cell }»
import-year = Årstall for den første datoen
import-future = Behold datoer som ligger fram i tid
import-repeats = Hva er de ekstra resultatene på samme dato?
import-repeats-rounds = Runder som summeres
import-repeats-nights = En annen kveld
import-repeats-mistakes = Feil
import-answer-first = Svar på spørsmålene ovenfor først.
import-order = Hvilken dato er 1/6?
import-order-help = Disse datoene kan leses begge veier.
import-month-first = 6. januar
import-day-first = 1. juni

import-too-large = Dette er over { $most } MB. Importer én sesong om gangen, med bare kolonnene som trengs.
import-far-cell = Arket har for mange rader eller kolonner. Kopier bare resultatene, og lim dem inn her.
import-not-text = Filen kan ikke leses. Lagre den som Excel-arbeidsbok (.xlsx) eller CSV, eller kopier cellene og lim dem inn her.
import-stray-quote = Rad { $row } har et løst anførselstegn. Fjern det.
import-no-scores = Filen er tom.

import-problems = Resultater som ikke kan leses
import-problems-count =
    { $count ->
        [one] { $count } resultat blir utelatt.
       *[other] { $count } resultater blir utelatt.
    }
import-problems-more = Og { $count } til.
import-no-name = Rad { $row }: navn mangler.
import-long-name = Rad { $row }: «{ $cell }» er over { $most } tegn, så kort det ned.
import-repeated = Rad { $row }: { $name } har allerede et resultat på den datoen.
import-no-points = Rad { $row }: ingen poeng for { $name }.
import-bad-points = Rad { $row }: «{ $cell }» er ikke et helt antall poeng.
import-many-points = Rad { $row }: «{ $cell }» er over grensen på { $most } poeng.
import-left-out =
    { $count ->
        [one] Rad { $rows } er utelatt: Den er en sum, mangler resultat eller er valgt bort.
       *[other] Radene { $rows } er utelatt: De er summer, mangler resultat eller er valgt bort.
    }
import-misadded =
    { $count ->
        [one] I rad { $rows } stemmer ikke poengene med arkets egen sum.
       *[other] I radene { $rows } stemmer ikke poengene med arkets egen sum.
    }

import-check = Sjekk før du importerer
import-summary =
    { $nights ->
        [one] { $nights } kveld
       *[other] { $nights } kvelder
    } og { $people ->
        [one] { $people } person
       *[other] { $people } personer
    }, til <bdi>{ $season }</bdi>.
import-known = Er dette samme kveld eller en annen?
import-known-dates = Ligaen har allerede en kveld på disse datoene: { $dates }.
import-known-same = Samme kveld
import-skipped = Hoppet over, siden ligaen hadde spillekveld da: { $dates }.
import-newcomer = Ny denne sesongen
import-too-many-nights = Det ville blitt { $count } kvelder, og en sesong har plass til { $most }.
import-too-many-people = Det ville blitt { $count } personer, og en sesong har plass til { $most }.
import-scores =
    { $count ->
        [one] { $count } resultat
       *[other] { $count } resultater
    }
import-scores-replacing =
    { $count ->
        [one] { $count } resultat, erstatter forrige import
       *[other] { $count } resultater, erstatter forrige import
    }
import-confirm =
    { $count ->
        [one] Importer { $count } kveld
       *[other] Importer { $count } kvelder
    }
import-progress = Importerer kveld { $night } av { $nights }…
import-stopped = Stoppet ved { $date }.
import-done =
    { $count ->
        [one] { $count } kveld er importert.
       *[other] { $count } kvelder er importert.
    }
