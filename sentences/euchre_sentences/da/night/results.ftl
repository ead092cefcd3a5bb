night-standings = Stilling
night-final-standings = Slutstilling
night-per-round = Pr. runde
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchrer
    }
night-namesake = { $name } ({ $number })
night-team = Hold
night-wins = Sejre
night-played = Partier
night-team-ranking =
    { $by ->
        [wins] Holdene placeres efter sejre, dernæst point og så indbyrdes opgør.
       *[points] Holdene placeres efter point pr. spillet runde.
    }
night-team-byes = En runde, hvor et hold stod over, tæller som holdets eget gennemsnit.
night-your-place = Din placering: <strong>{ $rank }</strong> af { $count }.
night-print-results = Udskriv resultaterne
night-correct-name = Ret et navn
night-another = Planlæg en ny aften
night-bot-played = Afløst af en bot
night-under-half = Spillede under halvdelen
night-tie-break =
    { $by ->
        [points] Afgjort på flest point
        [head_to_head] Afgjort på indbyrdes opgør
        [loners] Afgjort på flest soloer
        [euchres] Afgjort på flest euchrer
       *[conceded] Afgjort på færrest afgivne point
    }
night-tied = Delt plads
night-winners =
    { $count ->
        [0] Aftenen er slut
        [1] { $names } vinder!
       *[other] { $names } vinder!
    }
night-champions = Mestre: { $team }
night-no-winner-yet = Ingen vinder, før alle resultater er inde
night-many-winners = { $count } deler førstepladsen
night-podium = Sejrsskammel
night-podium-points = { $points } pr. runde
night-podium-wins =
    { $wins ->
        [one] { $wins } sejr
       *[other] { $wins } sejre
    }
night-games = Alle partier
night-no-games = Intet spil blev gjort færdigt.
night-games-round = Runde { $round }
night-score-missing = { $round } · et resultat mangler
night-missing =
    { $count ->
        [one] { $count } resultat mangler
       *[other] { $count } resultater mangler
    }
night-no-score = Intet resultat
night-file = euchre-aften
night-csv-place = Placering
night-csv-name = Navn
night-csv-per-round = Point pr. runde
night-csv-conceded = Imod
night-csv-deals = Antal spil
night-csv-note = Bemærkning
