night-standings = Stand
night-final-standings = Eindstand
night-per-round = Per ronde
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
night-namesake = { $name } ({ $number })
night-team = Team
night-wins = Winst
night-played = Gesp.
night-team-ranking =
    { $by ->
        [wins] De stand gaat op gewonnen partijen, dan op punten, dan op onderling resultaat.
       *[points] De stand gaat op punten per gespeelde ronde.
    }
night-team-byes = Voor een ronde die een team vrij was, telt het eigen gemiddelde.
night-your-place = Jouw plaats: <strong>{ $rank }</strong> van { $count }.
night-print-results = Print de uitslag
night-correct-name = Corrigeer een naam
night-another = Plan nog een avond

night-bot-played = Een bot viel in
night-under-half = Speelde minder dan de helft
night-tie-break =
    { $by ->
        [points] Beslist op: meer punten
        [head_to_head] Beslist op: onderling resultaat
        [loners] Beslist op: meer solo’s
        [euchres] Beslist op: meer euchres
       *[conceded] Beslist op: minder tegenpunten
    }
night-tied = Gelijk

night-winners =
    { $count ->
        [0] De avond is voorbij
        [1] { $names } wint!
       *[other] { $names } winnen!
    }
night-champions = Kampioen: { $team }
night-no-winner-yet = Geen winnaar tot alle scores binnen zijn
night-many-winners = { $count } delen de eerste plaats
night-podium = Podium
night-podium-points = { $points } per ronde
night-podium-wins =
    { $wins ->
        [one] { $wins } zege
       *[other] { $wins } zeges
    }

night-games = Alle partijen
night-no-games = Er is geen spel uitgespeeld.
night-games-round = Ronde { $round }
night-score-missing = { $round } · er ontbreekt een score
night-missing =
    { $count ->
        [one] Er ontbreekt { $count } score
       *[other] Er ontbreken { $count } scores
    }
night-no-score = Geen score

night-file = euchre-avond
night-csv-place = Plaats
night-csv-name = Naam
night-csv-per-round = Punten per ronde
night-csv-conceded = Tegenpunten
night-csv-deals = Spellen
night-csv-note = Opmerking
