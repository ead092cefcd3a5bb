import-link = Importér resultater fra et regneark
import-title = Importér resultater
import-heading = Fra et regneark
import-help = En Excel-projektmappe eller en CSV-fil, stillet op som du plejer. Intet gemmes, før du bekræfter.
import-choose = Vælg en fil
import-chosen = Valgt: <bdi>{ $file }</bdi>
import-paste = Eller indsæt cellerne
import-example =
    Dato, Navn, Point
    2026-01-06, Anne, 54
    2026-01-06, Bo, 47
import-sheet = Ark
import-sheets-together =
    { $count ->
        [one] { $count } ark, som en aften
       *[other] { $count } ark, som hver sin aften
    }
import-columns = Hvad kolonnerne er
import-columns-help = Ret dem, der er forkerte, og fjern fluebenet ved en række for at udelade den. Flere kolonner med point lægges sammen.
import-cells = Arkets celler
import-role-of = Kolonnen »{ $column }«
import-role =
    { $role ->
        [date] Dato
        [name] Navn
        [first] Fornavn
        [last] Efternavn
        [points] Point
        [night-points] En aftens point
        [person-points] En spillers point
        [total] Sum, til kontrol
        [conceded] Imod
        [place] Placering
        [byes] For at stå over
        [round] Runde
        [night] Aften
       *[unused] Bruges ikke
    }
import-row-counts = Række { $row } tæller med
import-more-rows = Vis flere rækker
import-header = Række med overskrifter
import-no-header = Ingen
import-which-names = Hvilken kolonne har navnene?
import-which-points = Hvilken kolonne har pointene?
import-unsure = Tjek pointene: Kolonnerne kan også læses på en anden måde.
import-date = Aftenens dato
import-date-of = Dato for »{ $cell }«
import-year = Den første datos årstal
import-future = Behold datoer i fremtiden
import-repeats = Hvad er de ekstra resultater på samme dato?
import-repeats-rounds = Runder, der lægges sammen
import-repeats-nights = En anden aften
import-repeats-mistakes = Fejl
import-answer-first = Svar først på spørgsmålene ovenfor.
import-order = Hvilken dato er 1/6?
import-order-help = Datoerne kan læses på begge måder.
import-month-first = 6. januar
import-day-first = 1. juni
import-too-large = Det fylder over { $most } MB. Importér én sæson ad gangen og kun de nødvendige kolonner.
import-far-cell = Arket har for mange rækker eller kolonner. Kopiér kun resultaterne, og indsæt dem her.
import-not-text = Filen kan ikke læses. Gem den som Excel-projektmappe (.xlsx) eller CSV, eller kopiér cellerne, og indsæt dem her.
import-stray-quote = Række { $row } har et løst anførselstegn. Fjern det.
import-no-scores = Filen er tom.
import-problems = Resultater, der ikke kan læses
import-problems-count =
    { $count ->
        [one] { $count } resultat udelades.
       *[other] { $count } resultater udelades.
    }
import-problems-more = Og { $count } mere.
import-no-name = Række { $row }: intet navn.
import-long-name = Række { $row }: »{ $cell }« er over { $most } tegn, så gør det kortere.
import-repeated = Række { $row }: { $name } har allerede et resultat den dato.
import-no-points = Række { $row }: ingen point til { $name }.
import-bad-points = Række { $row }: »{ $cell }« er ikke et helt antal point.
import-many-points = Række { $row }: »{ $cell }« er over grænsen på { $most } point.
import-left-out =
    { $count ->
        [one] Række { $rows } udelades: Den er en sum, har intet resultat eller er fravalgt.
       *[other] Række { $rows } udelades: De er summer, har intet resultat eller er fravalgt.
    }
import-misadded =
    { $count ->
        [one] I række { $rows } stemmer pointene ikke med arkets egen sum.
       *[other] I rækkerne { $rows } stemmer pointene ikke med arkets egen sum.
    }
import-check = Tjek før import
import-summary =
    { $nights ->
        [one] { $nights } aften
       *[other] { $nights } aftener
    } og { $people ->
        [one] { $people } person
       *[other] { $people } personer
    } til <bdi>{ $season }</bdi>.
import-known = Er det samme aften eller en anden?
import-known-dates = Ligaen har allerede en aften på disse datoer: { $dates }.
import-known-same = Samme aften
import-skipped = Sprunget over, fordi ligaen allerede har spillet den aften: { $dates }.
import-newcomer = Ny i denne sæson
import-too-many-nights = Det ville give { $count } aftener, og en sæson rummer { $most }.
import-too-many-people = Det ville give { $count } personer, og en sæson rummer { $most }.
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
        [one] Importér { $count } aften
       *[other] Importér { $count } aftener
    }
import-progress = Importerer aften { $night } af { $nights }…
import-stopped = Stoppede ved { $date }.
import-done =
    { $count ->
        [one] { $count } aften er importeret.
       *[other] { $count } aftener er importeret.
    }
