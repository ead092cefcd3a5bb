import-link = Importera resultat från ett kalkylark
import-title = Importera resultat
import-heading = Från ett kalkylark
import-help = En Excel-arbetsbok eller CSV-fil, upplagd som du har den. Inget sparas förrän du bekräftar.
import-choose = Välj en fil
import-chosen = Vald: <bdi>{ $file }</bdi>
import-paste = Eller klistra in cellerna
import-example =
    Datum, Namn, Poäng
    2026-01-06, Anna, 54
    2026-01-06, Bo, 47
import-sheet = Blad
import-sheets-together =
    { $count ->
        [one] { $count } blad, som en kväll
       *[other] { $count } blad, ett per kväll
    }

import-columns = Vad varje kolumn är
import-columns-help = Ändra det som är fel, och bocka ur en rad för att utelämna den. Flera poängkolumner läggs ihop.
import-cells = Bladets celler
import-role-of = Kolumnen ”{ $column }”
import-role =
    { $role ->
        [date] Datum
        [name] Namn
        [first] Förnamn
        [last] Efternamn
        [points] Poäng
        [night-points] En kvälls poäng
        [person-points] En spelares poäng
        [total] Summa, som kontroll
        [conceded] Insläppta
        [place] Placering
        [byes] För att stå över
        [round] Rond
        [night] Kväll
       *[unused] Används ej
    }
import-row-counts = Rad { $row } räknas
import-more-rows = Visa fler rader
import-header = Rubrikrad
import-no-header = Ingen
import-which-names = Vilken kolumn har namnen?
import-which-points = Vilken kolumn har poängen?
import-unsure = Kontrollera poängen: kolumnerna kan läsas på annat sätt.

import-date = Kvällens datum
import-date-of = Datum för ”{ $cell }”
import-year = Året för första datumet
import-future = Behåll datum i framtiden
import-repeats = Vad är de extra resultaten på samma datum?
import-repeats-rounds = Ronder att lägga ihop
import-repeats-nights = En annan kväll
import-repeats-mistakes = Misstag
import-answer-first = Svara först på frågorna ovan.
import-order = Vilket datum är 1/6?
import-order-help = Datumen kan läsas på båda sätten.
import-month-first = 6 januari
import-day-first = 1 juni

import-too-large = Det är över { $most } MB. Importera en säsong i taget, med bara de kolumner som behövs.
import-far-cell = Bladet har för många rader eller kolumner. Kopiera bara resultaten, och klistra in dem här.
import-not-text = Filen kan inte läsas. Spara den som Excel-arbetsbok (.xlsx) eller CSV, eller kopiera cellerna och klistra in dem här.
import-stray-quote = Rad { $row } har ett citattecken för mycket. Ta bort det.
import-no-scores = Filen är tom.

import-problems = Resultat som inte kan läsas
import-problems-count =
    { $count ->
        [one] { $count } resultat utelämnas.
       *[other] { $count } resultat utelämnas.
    }
import-problems-more = Och { $count } till.
import-no-name = Rad { $row }: inget namn.
import-long-name = Rad { $row }: ”{ $cell }” är över { $most } tecken, så korta det.
import-repeated = Rad { $row }: { $name } har redan ett resultat det datumet.
import-no-points = Rad { $row }: inga poäng för { $name }.
import-bad-points = Rad { $row }: ”{ $cell }” är inget helt antal poäng.
import-many-points = Rad { $row }: ”{ $cell }” är över gränsen på { $most } poäng.
import-left-out =
    { $count ->
        [one] Rad { $rows } utelämnas: den är en summa, saknar resultat eller är urbockad.
       *[other] Raderna { $rows } utelämnas: de är summor, saknar resultat eller är urbockade.
    }
import-misadded =
    { $count ->
        [one] På rad { $rows } stämmer poängen inte med bladets egen summa.
       *[other] På raderna { $rows } stämmer poängen inte med bladets egen summa.
    }

import-check = Kontrollera före import
import-summary =
    { $nights ->
        [one] { $nights } kväll
       *[other] { $nights } kvällar
    } och { $people ->
        [one] { $people } person
       *[other] { $people } personer
    }, för <bdi>{ $season }</bdi>.
import-known = Är det samma kväll eller en annan?
import-known-dates = Serien har redan en kväll på de här datumen: { $dates }.
import-known-same = Samma kväll
import-skipped = Hoppas över, eftersom serien spelade en kväll då: { $dates }.
import-newcomer = Ny den här säsongen
import-too-many-nights = Det skulle bli { $count } kvällar, och en säsong rymmer { $most }.
import-too-many-people = Det skulle bli { $count } personer, och en säsong rymmer { $most }.
import-scores =
    { $count ->
        [one] { $count } resultat
       *[other] { $count } resultat
    }
import-scores-replacing =
    { $count ->
        [one] { $count } resultat, som ersätter det förra
       *[other] { $count } resultat, som ersätter de förra
    }
import-confirm =
    { $count ->
        [one] Importera { $count } kväll
       *[other] Importera { $count } kvällar
    }
import-progress = Importerar kväll { $night } av { $nights }…
import-stopped = Stannade vid { $date }.
import-done =
    { $count ->
        [one] { $count } kväll importerad.
       *[other] { $count } kvällar importerade.
    }
