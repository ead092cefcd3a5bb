night-standings = Ställning
night-final-standings = Slutställning
night-per-round = Per rond
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchrar
    }
night-namesake = { $name } ({ $number })
night-team = Lag
night-wins = Vinster
night-played = Spelade
night-team-ranking =
    { $by ->
        [wins] Lagen rankas efter vinster, sedan poäng, sedan inbördes möte.
       *[points] Lagen rankas efter poäng per spelad rond.
    }
night-team-byes = En rond som ett lag stod över räknas som lagets snitt.
night-your-place = Din plats: <strong>{ $rank }</strong> av { $count }.
night-print-results = Skriv ut resultaten
night-correct-name = Rätta ett namn
night-another = Planera en ny kväll

night-bot-played = En bot spelade i stället
night-under-half = Spelade under hälften
night-tie-break =
    { $by ->
        [points] Särskiljning: fler poäng
        [head_to_head] Särskiljning: inbördes möte
        [loners] Särskiljning: fler solon
        [euchres] Särskiljning: fler euchrar
       *[conceded] Särskiljning: färre insläppta
    }
night-tied = Delad plats

night-winners =
    { $count ->
        [0] Kvällen är slut
        [1] { $names } vinner!
       *[other] { $names } vinner!
    }
night-champions = Mästare: { $team }
night-no-winner-yet = Ingen vinnare förrän alla resultat är inne
night-many-winners = { $count } delar segern
night-podium = Prispall
night-podium-points = { $points } per rond
night-podium-wins =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }

night-games = Alla partier
night-no-games = Ingen giv spelades klart.
night-games-round = Rond { $round }
night-score-missing = { $round } · ett resultat saknas
night-missing =
    { $count ->
        [one] { $count } resultat saknas
       *[other] { $count } resultat saknas
    }
night-no-score = Inget resultat

night-file = euchre-kvall
night-csv-place = Placering
night-csv-name = Namn
night-csv-per-round = Poäng per rond
night-csv-conceded = Insläppta
night-csv-deals = Givar
night-csv-note = Anmärkning
