league-cannot-open = Deze competitie kan niet worden geopend
league-current-season = Bekijk het huidige seizoen
league-share = Delen
league-share-help = Iedereen met deze link kan kijken. Alleen organisatoren kunnen iets veranderen.
league-season = Seizoen
league-season-closed =
    Dit seizoen is afgesloten. { $count ->
        [0] { "" }
        [1] { $names } won.
       *[other] { $names } deelden de eerste plaats.
    }
league-no-scores = Er telt nog geen avond mee. De stand verschijnt zodra een avond een podium heeft.

league-join-tonight = Doe vanavond mee
league-go-to-tonight = Naar de kaartavond van vandaag
league-opened-at = De avond is geopend om { $time }
league-open-night = Open een kaartavond
league-open-another = Open nog een avond

league-player = Speler
league-place = Plaats
league-points = Punten
league-conceded = Tegen
league-total = Totaal
league-average = Gemiddeld
league-best = Beste
league-night = Avond
league-nights = Avonden
league-wins = Winst
league-nights-won = Avonden gewonnen

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] De stand gaat op ieders beste avond.
               *[other] De stand gaat op ieders beste { $nights } avonden.
            }
        [average]
            { $nights ->
                [1] De stand gaat op het gemiddelde per avond.
               *[other] De stand gaat op het gemiddelde per avond. Je krijgt een plaats vanaf { $nights } avonden.
            }
       *[total] De stand gaat op het puntentotaal.
    }
league-bye-points = Inclusief { $points } voor vrije rondes
league-byes-help = Voor een ronde die iemand moest overslaan, telt het eigen gemiddelde van die avond.
league-race = De titelstrijd
league-race-runner = { $name } van { $first } naar { $last }

league-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
league-won-by =
    { $count ->
        [0] Gewonnen door een bot
       *[other] Gewonnen door { $names }
    }
league-won-by-many = Gewonnen door { $names } en nog { $more }
league-left-out = Telt niet
league-all-nights = Toon alle { $count } avonden
league-no-such-night = Die avond zit niet in dit seizoen.
league-scores = Scores
league-source =
    { $source ->
        [real] Echte kaarten
        [imported] Uit een spreadsheet
       *[virtual] Op scherm
    }
league-night-counts = Telt mee voor de stand
league-night-left-out = Deze avond telt niet mee voor de stand.

league-no-such-person = Die persoon heeft dit seizoen geen avonden gespeeld.
league-none-counts = Geen van de gespeelde avonden telt mee.
league-nights-played = { $played } van { $held }
league-own-nights = Per avond

league-download-table = De stand
league-download-scores = Alle scores
league-csv-table-file = { $title }-stand
league-csv-scores-file = { $title }-scores
league-csv-date = Datum
league-csv-name = Naam
league-csv-score = Score
league-csv-bye-points = Waarvan voor vrije rondes
