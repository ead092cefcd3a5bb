record-cannot-open = Je statistieken kunnen niet worden geopend
record-see-own = Bekijk de statistieken van deze browser
record-empty = Nog geen partijen
record-empty-help = Speel een partij uit, dan houden we hier je zeges, je troefkeuzes en je maten bij.
record-elsewhere = In een andere browser gespeeld? Open je link hier, of plak hem op de homepage.
record-kind =
    { $kind ->
        [four_handed] Voor vier
        [two_handed] Voor twee
        [three_handed] Voor drie
        [six_handed] Voor zes
        [bid] Bid Euchre
       *[unknown] Onbekende soort
    }

record-so-far = Tot nu toe
record-since = <bdi>{ $name }</bdi>, sinds { $day }
record-you-since = Jij, sinds { $day }
record-games = Partijen
record-win-rate = Gewonnen
record-last-tied = Je laatste partij eindigde gelijk.
record-last-won =
    { $count ->
        [1] Je won je laatste partij.
       *[other] Je won je laatste { $count } partijen.
    }
record-last-lost =
    { $count ->
        [1] Je verloor je laatste partij.
       *[other] Je verloor je laatste { $count } partijen.
    }
record-streaks =
    Langste reeksen: { $wins ->
        [one] { $wins } zege
       *[other] { $wins } zeges
    }, { $losses ->
        [one] { $losses } nederlaag
       *[other] { $losses } nederlagen
    }.

record-trends = Verloop
record-margins =
    { $count ->
        [1] Saldo in je laatste partij
       *[other] Saldo in je laatste { $count } partijen
    }
record-games-won = Gewonnen partijen
record-game-number = Partij { $number }
record-more-charts = Na tien partijen komen er meer grafieken.
record-dots = Elke stip is tien partijen. Bij een open stip zijn het er nog minder.
record-chart-spoken = Oudste eerst: { $figures }

record-calls = Troef maken
record-kind-label = Spelsoort
record-all-kinds = Alle
record-calls-from =
    Uit { $deals ->
        [one] { $deals } spel
       *[other] { $deals } spellen
    } in { $games ->
        [one] { $games } partij
       *[other] { $games } partijen
    }.
record-called = Je maakte troef <small>over al je spellen</small>
record-made = Je haalde het <small>als troefmaker</small>
record-euchred = Je ging nat <small>als troefmaker</small>
record-marched = Je haalde een mars <small>als troefmaker</small>
record-alone = Je ging alleen <small>als troefmaker</small>
record-marched-alone = Je haalde een solomars <small>als solospeler</small>
record-euchres = Je speelde ze nat <small>over al je spellen</small>

record-by-kind = Winst per spelsoort
record-with-people = Met andere mensen
record-with-bots = Met alleen bots
record-companions = Maten en tegenstanders
record-your-wins = Jouw zeges
record-as-partner = Met
record-as-opponent = Tegen
record-show-fewer = Toon minder
record-show-all = Toon alle { $count }

record-opponents = tegen { $names }
record-uncounted = Partijen van voordat je statistieken begonnen, tellen niet mee in de totalen.
record-learn = Leer<unseen>van je fouten</unseen>

record-data = Je gegevens
record-private = Alleen jij ziet je statistieken.
record-expires = Ze worden op { $day } gewist, tenzij je weer speelt.
record-download = Download
record-file-name = euchre-statistieken
record-forget = Vergeet mij
record-erase-title = Je statistieken wissen?
record-erase-help = Je statistieken, je link en je chatberichten worden voorgoed gewist, en je andere apparaten worden afgemeld. Je naam verdwijnt uit alle tafels, herhalingen, ranglijsten, competities en statistieken.
record-erase = Wis ze
record-erasing = Wissen…
record-erased = Je statistieken en je naam zijn gewist.
