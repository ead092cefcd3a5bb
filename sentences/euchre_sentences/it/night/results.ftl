night-standings = Classifica
night-final-standings = Classifica finale
night-per-round = Per turno
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchre
    }
night-namesake = { $name } ({ $number })
night-team = Squadra
night-wins = Vinte
night-played = Giocate
night-team-ranking =
    { $by ->
        [wins] Le squadre sono ordinate per vittorie, poi per punti, poi per scontro diretto.
       *[points] Le squadre sono ordinate per punti per turno giocato.
    }
night-team-byes = Un turno di riposo vale quanto la media della squadra.
night-your-place = La tua posizione: <strong>{ $rank }</strong> su { $count }.
night-print-results = Stampa i risultati
night-correct-name = Correggi un nome
night-another = Prepara un’altra serata
night-bot-played = Un bot ha giocato al suo posto
night-under-half = Ha giocato meno di metà
night-tie-break =
    { $by ->
        [points] A parità: più punti
        [head_to_head] A parità: scontro diretto vinto
        [loners] A parità: più solitarie
        [euchres] A parità: più euchre
       *[conceded] A parità: meno punti subiti
    }
night-tied = Pari merito
night-winners =
    { $count ->
        [0] La serata è finita
        [1] Vince { $names }!
       *[other] Vincono { $names }!
    }
night-champions = Campioni: { $team }
night-no-winner-yet = Nessun vincitore finché mancano punteggi
night-many-winners = In { $count } al primo posto
night-podium = Podio
night-podium-points = { $points } a turno
night-podium-wins =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }
night-games = Tutte le partite
night-no-games = Nessuna mano è stata finita.
night-games-round = Turno { $round }
night-score-missing = { $round } · manca un punteggio
night-missing =
    { $count ->
        [one] Manca { $count } punteggio
       *[other] Mancano { $count } punteggi
    }
night-no-score = Senza punti
night-file = serata-euchre
night-csv-place = Posizione
night-csv-name = Nome
night-csv-per-round = Punti per turno
night-csv-conceded = Subiti
night-csv-deals = Mani
night-csv-note = Note
