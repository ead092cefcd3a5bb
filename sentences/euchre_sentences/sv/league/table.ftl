league-cannot-open = Serien går inte att öppna
league-current-season = Se aktuell säsong
league-share = Dela
league-share-help = Alla med länken kan titta. Bara arrangörer ändrar något.
league-season = Säsong
league-season-closed =
    Den här är avslutad. { $count ->
        [0] { "" }
        [1] { $names } vann den.
       *[other] { $names } delade segern.
    }
league-no-scores = Ingen kväll räknas än. Tabellen visas när den första har spelats klart.

league-join-tonight = Var med i kväll
league-go-to-tonight = Gå till kvällens spel
league-opened-at = Kvällen öppnade { $time }
league-open-night = Öppna en spelkväll
league-open-another = Öppna en kväll till

league-player = Spelare
league-place = Plats
league-points = Poäng
league-conceded = Insläppta
league-total = Summa
league-average = Snitt
league-best = Bäst
league-night = Kväll
league-nights = Kvällar
league-wins = Vinster
league-nights-won = Vunna kvällar

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Rankat efter vars och ens bästa kväll.
               *[other] Rankat efter vars och ens { $nights } bästa kvällar.
            }
        [average]
            { $nights ->
                [1] Rankat efter snittpoäng per kväll.
               *[other] Rankat efter snittpoäng per kväll. Det krävs { $nights } kvällar för att rankas.
            }
       *[total] Rankat efter totalpoäng.
    }
league-bye-points = Varav { $points } för att stå över
league-byes-help = En rond som någon måste stå över räknas som personens snittrond den kvällen.
league-race = Kapplöpningen
league-race-runner = { $name } från { $first } till { $last }

league-players =
    { $count ->
        [one] { $count } spelare
       *[other] { $count } spelare
    }
league-won-by =
    { $count ->
        [0] Vanns av en bot
       *[other] Vanns av { $names }
    }
league-won-by-many = Vanns av { $names } och { $more } till
league-left-out = Utelämnad
league-all-nights = Visa alla { $count } kvällar
league-no-such-night = Den kvällen finns inte i säsongen.
league-scores = Resultat
league-source =
    { $source ->
        [real] Riktiga kort
        [imported] Från ett kalkylark
       *[virtual] På skärmen
    }
league-night-counts = Räknas i tabellen
league-night-left-out = Kvällen är utelämnad ur tabellen.

league-no-such-person = Personen har inga kvällar i säsongen.
league-none-counts = Ingen av personens kvällar räknas.
league-nights-played = { $played } av { $held }
league-own-nights = Kväll för kväll

league-download-table = Tabellen
league-download-scores = Alla resultat
league-csv-table-file = { $title }-tabell
league-csv-scores-file = { $title }-resultat
league-csv-date = Datum
league-csv-name = Namn
league-csv-score = Resultat
league-csv-bye-points = Varav för att stå över
