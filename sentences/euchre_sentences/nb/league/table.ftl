league-cannot-open = Ligaen kan ikke åpnes
league-current-season = Se gjeldende sesong
league-share = Del
league-share-help = Alle med denne lenken kan se. Bare arrangører kan endre noe.
league-season = Sesong
league-season-closed =
    Denne er avsluttet. { $count ->
        [0] { "" }
        [1] { $names } vant.
       *[other] { $names } delte førsteplassen.
    }
league-no-scores = Ingen kvelder teller ennå. Tabellen kommer når den første er ferdigspilt.

league-join-tonight = Bli med på spillekvelden
league-go-to-tonight = Gå til spillekvelden
league-opened-at = Kvelden åpnet kl. { $time }
league-open-night = Åpne en spillekveld
league-open-another = Åpne en ny kveld

league-player = Spiller
league-place = Plass
league-points = Poeng
league-conceded = Imot
league-total = Sum
league-average = Snitt
league-best = Beste
league-night = Kveld
league-nights = Kvelder
league-wins = Seire
league-nights-won = Kveldsseire

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Rangert etter hver spillers beste kveld.
               *[other] Rangert etter hver spillers { $nights } beste kvelder.
            }
        [average]
            { $nights ->
                [1] Rangert etter poengsnitt per kveld.
               *[other] Rangert etter poengsnitt per kveld. Det kreves { $nights } kvelder for å bli rangert.
            }
       *[total] Rangert etter samlet poengsum.
    }
league-bye-points = Inkluderer { $points } for å stå over
league-byes-help = En runde noen måtte stå over, teller som spillerens snittrunde den kvelden.
league-race = Tetkampen
league-race-runner = { $name } fra { $first } til { $last }

league-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
league-won-by =
    { $count ->
        [0] Vunnet av en robot
       *[other] Vunnet av { $names }
    }
league-won-by-many = Vunnet av { $names } og { $more } til
league-left-out = Utelatt
league-all-nights = Vis alle { $count } kvelder
league-no-such-night = Den kvelden er ikke i denne sesongen.
league-scores = Resultater
league-source =
    { $source ->
        [real] Ekte kort
        [imported] Fra et regneark
       *[virtual] På skjerm
    }
league-night-counts = Teller i tabellen
league-night-left-out = Denne kvelden er utelatt fra tabellen.

league-no-such-person = Den personen har ingen kvelder denne sesongen.
league-none-counts = Ingen av kveldene teller.
league-nights-played = { $played } av { $held }
league-own-nights = Kveld for kveld

league-download-table = Tabellen
league-download-scores = Alle resultater
league-csv-table-file = { $title }-tabell
league-csv-scores-file = { $title }-resultater
league-csv-date = Dato
league-csv-name = Navn
league-csv-score = Resultat
league-csv-bye-points = Herav for å stå over
