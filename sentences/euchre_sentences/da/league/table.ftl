league-cannot-open = Ligaen kan ikke åbnes
league-current-season = Se den aktuelle sæson
league-share = Del
league-share-help = Alle med linket kan kigge med. Kun arrangører kan ændre noget.
league-season = Sæson
league-season-closed =
    Sæsonen er afsluttet. { $count ->
        [0] { "" }
        [1] { $names } vandt den.
       *[other] { $names } delte førstepladsen.
    }
league-no-scores = Ingen aften tæller endnu. Stillingen vises, når den første er afsluttet.
league-join-tonight = Vær med til spilleaften i dag
league-go-to-tonight = Gå til dagens spilleaften
league-opened-at = Aftenen, der åbnede kl. { $time }
league-open-night = Åbn en spilleaften
league-open-another = Åbn en aften mere
league-player = Spiller
league-place = Plads
league-points = Point
league-conceded = Imod
league-total = I alt
league-average = Snit
league-best = Bedste
league-night = Aften
league-nights = Aftener
league-wins = Sejre
league-nights-won = Vundne aftener
league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Placeret efter hver spillers bedste aften.
               *[other] Placeret efter hver spillers { $nights } bedste aftener.
            }
        [average]
            { $nights ->
                [1] Placeret efter point i snit pr. aften.
               *[other] Placeret efter point i snit pr. aften. Det kræver { $nights } aftener at få en placering.
            }
       *[total] Placeret efter point i alt.
    }
league-bye-points = Heraf { $points } for at stå over
league-byes-help = En runde, hvor man måtte stå over, tæller som ens gennemsnitsrunde den aften.
league-race = Kapløbet
league-race-runner = { $name } fra { $first } til { $last }
league-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
league-won-by =
    { $count ->
        [0] Vundet af en bot
       *[other] Vundet af { $names }
    }
league-won-by-many = Vundet af { $names } og { $more } mere
league-left-out = Udeladt
league-all-nights = Vis alle { $count } aftener
league-no-such-night = Den aften er ikke i denne sæson.
league-scores = Resultater
league-source =
    { $source ->
        [real] Rigtige kort
        [imported] Fra et regneark
       *[virtual] På skærmen
    }
league-night-counts = Tæller med i stillingen
league-night-left-out = Denne aften er udeladt af stillingen.
league-no-such-person = Personen har ingen aftener i denne sæson.
league-none-counts = Ingen af personens aftener tæller.
league-nights-played = { $played } af { $held }
league-own-nights = Aften for aften
league-download-table = Stillingen
league-download-scores = Alle resultater
league-csv-table-file = { $title }-stilling
league-csv-scores-file = { $title }-resultater
league-csv-date = Dato
league-csv-name = Navn
league-csv-score = Resultat
league-csv-bye-points = Heraf for at stå over
