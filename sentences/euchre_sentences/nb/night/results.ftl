night-standings = Stilling
night-final-standings = Sluttstilling
night-per-round = Per runde
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Beter
    }
night-namesake = { $name } ({ $number })
night-team = Lag
night-wins = Seire
night-played = Spilt
night-team-ranking =
    { $by ->
        [wins] Lagene rangeres etter seire, så poeng, så innbyrdes oppgjør.
       *[points] Lagene rangeres etter poeng per spilt runde.
    }
night-team-byes = En runde laget sto over, teller som lagets eget snitt.
night-your-place = Din plassering: <strong>{ $rank }</strong> av { $count }.
night-print-results = Skriv ut resultatene
night-correct-name = Rett et navn
night-another = Planlegg en ny kveld

night-bot-played = En robot vikarierte
night-under-half = Spilte under halvparten
night-tie-break =
    { $by ->
        [points] Avgjort på flere poeng
        [head_to_head] Avgjort på innbyrdes oppgjør
        [loners] Avgjort på flere soloer
        [euchres] Avgjort på flere påførte beter
       *[conceded] Avgjort på færre poeng imot
    }
night-tied = Delt plass

night-winners =
    { $count ->
        [0] Kvelden er over
       *[other] { $names } vant!
    }
night-champions = Mestere: { $team }
night-no-winner-yet = Ingen vinner før alle resultater er inne
night-many-winners = { $count } deler førsteplassen
night-podium = Seierspall
night-podium-points = { $points } per runde
night-podium-wins =
    { $wins ->
        [one] { $wins } seier
       *[other] { $wins } seire
    }

night-games = Alle partier
night-no-games = Ingen spill ble fullført.
night-games-round = Runde { $round }
night-score-missing = { $round } · et resultat mangler
night-missing =
    { $count ->
        [one] { $count } resultat mangler
       *[other] { $count } resultater mangler
    }
night-no-score = Ikke ført

night-file = euchre-kveld
night-csv-place = Plass
night-csv-name = Navn
night-csv-per-round = Poeng per runde
night-csv-conceded = Imot
night-csv-deals = Antall spill
night-csv-note = Merknad
