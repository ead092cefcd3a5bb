record-cannot-open = Din statistik kan ikke åbnes
record-see-own = Se denne browsers statistik
record-empty = Ingen partier endnu
record-empty-help = Spil et parti færdigt, så samles dine sejre, meldinger og makkere her.
record-elsewhere = Har du spillet i en anden browser? Åbn dit link her, eller indsæt det på forsiden.
record-kind =
    { $kind ->
        [four_handed] For fire
        [two_handed] For to
        [three_handed] For tre
        [six_handed] For seks
        [bid] Melde-Euchre
       *[unknown] Ukendt variant
    }
record-so-far = Indtil nu
record-since = <bdi>{ $name }</bdi>, siden { $day }
record-you-since = Dig, siden { $day }
record-games = Partier
record-win-rate = Vundet
record-last-tied = Dit seneste parti endte uafgjort.
record-last-won =
    { $count ->
        [1] Du vandt dit seneste parti.
       *[other] Du vandt dine seneste { $count } partier.
    }
record-last-lost =
    { $count ->
        [1] Du tabte dit seneste parti.
       *[other] Du tabte dine seneste { $count } partier.
    }
record-streaks =
    Længste stimer: { $wins ->
        [one] { $wins } sejr
       *[other] { $wins } sejre
    }, { $losses } nederlag.
record-trends = Udvikling
record-margins =
    { $count ->
        [1] Margin i dit seneste parti
       *[other] Margin i dine seneste { $count } partier
    }
record-games-won = Vundne partier
record-game-number = Parti { $number }
record-more-charts = Der kommer flere diagrammer efter ti partier.
record-dots = Hver prik er ti partier. En hul prik er færre, indtil videre.
record-chart-spoken = Ældste først: { $figures }
record-calls = Dine meldinger
record-kind-label = Variant
record-all-kinds = Alle
record-calls-from =
    Fra { $deals } spil i { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    }.
record-called = Du meldte trumf <small>af dine spil</small>
record-made = Du fik den hjem <small>af dine meldinger</small>
record-euchred = Du gik bet <small>af dine meldinger</small>
record-marched = Du fik storeslem <small>af dine meldinger</small>
record-alone = Du spillede solo <small>af dine meldinger</small>
record-marched-alone = Du fik storeslem solo <small>af dine soloer</small>
record-euchres = Du satte de andre <small>af dine spil</small>
record-by-kind = Sejre pr. variant
record-with-people = Med andre mennesker
record-with-bots = Kun med botter
record-companions = Makkere og modstandere
record-your-wins = Dine sejre
record-as-partner = Med
record-as-opponent = Mod
record-show-fewer = Vis færre
record-show-all = Vis alle { $count }
record-opponents = mod { $names }
record-uncounted = Partier fra før din statistik begyndte, er ikke talt med.
record-learn = Lær<unseen>af dine fejl</unseen>
record-data = Dine data
record-private = Kun du kan se din statistik.
record-expires = Den slettes { $day }, medmindre du spiller igen.
record-download = Hent
record-file-name = euchre-statistik
record-forget = Glem mig
record-erase-title = Slet din statistik?
record-erase-help = Din statistik, dit link og dine chatbeskeder slettes for altid, og dine andre enheder logges ud. Dit navn fjernes fra alle borde, gemte partier, tavler, ligaer og statistikker.
record-erase = Slet den
record-erasing = Sletter…
record-erased = Din statistik og dit navn er slettet.
