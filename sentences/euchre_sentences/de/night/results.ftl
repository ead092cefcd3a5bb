night-standings = Tabelle
night-final-standings = Endstand
night-per-round = Je Runde
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
night-namesake = { $name } ({ $number })
night-team = Team
night-wins = Siege
night-played = Partien
night-team-ranking =
    { $by ->
        [wins] Teams werden nach Siegen gewertet, dann nach Punkten, dann nach dem direkten Vergleich.
       *[points] Teams werden nach Punkten je gespielter Runde gewertet.
    }
night-team-byes = Eine ausgesetzte Runde zählt wie der Schnitt des Teams.
night-your-place = Dein Platz: <strong>{ $rank }</strong> von { $count }.
night-print-results = Ergebnisse drucken
night-correct-name = Namen korrigieren
night-another = Noch einen Abend planen

night-bot-played = Ein Bot hat gespielt
night-under-half = Unter der Hälfte gespielt
night-tie-break =
    { $by ->
        [points] Bei Gleichstand: mehr Punkte
        [head_to_head] Bei Gleichstand: direkter Vergleich
        [loners] Bei Gleichstand: mehr Solos
        [euchres] Bei Gleichstand: mehr Euchres
       *[conceded] Bei Gleichstand: weniger Gegenpunkte
    }
night-tied = Gleichauf

night-winners =
    { $count ->
        [0] Der Abend ist vorbei
        [1] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
night-champions = Turniersieg: { $team }
night-no-winner-yet = Kein Sieger, bis alle Ergebnisse da sind
night-many-winners = { $count } teilen sich Platz eins
night-podium = Podest
night-podium-points = { $points } je Runde
night-podium-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }

night-games = Alle Partien
night-no-games = Kein Spiel wurde beendet.
night-games-round = Runde { $round }
night-score-missing = { $round } · ein Ergebnis fehlt
night-missing =
    { $count ->
        [one] { $count } Ergebnis fehlt
       *[other] { $count } Ergebnisse fehlen
    }
night-no-score = Kein Ergebnis

night-file = euchre-abend
night-csv-place = Platz
night-csv-name = Name
night-csv-per-round = Punkte je Runde
night-csv-conceded = Gegenpunkte
night-csv-deals = Spiele
night-csv-note = Anmerkung
