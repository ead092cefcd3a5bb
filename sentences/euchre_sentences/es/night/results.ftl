night-standings = Clasificación
night-final-standings = Clasificación final
night-per-round = Por ronda
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
night-namesake = { $name } ({ $number })
night-team = Equipo
night-wins = Ganadas
night-played = Jugadas
night-team-ranking =
    { $by ->
        [wins] Los equipos se ordenan por victorias, luego por puntos y luego por la partida entre ellos.
       *[points] Los equipos se ordenan por puntos por ronda jugada.
    }
night-team-byes = Si un equipo descansa una ronda, se le cuenta su promedio.
night-your-place = Tu puesto: <strong>{ $rank }</strong> de { $count }.
night-print-results = Imprimir los resultados
night-correct-name = Corregir un nombre
night-another = Preparar otra velada

night-bot-played = Un bot jugó en su lugar
night-under-half = Jugó menos de la mitad
night-tie-break =
    { $by ->
        [points] Desempate: más puntos
        [head_to_head] Desempate: ganó la partida entre ambos
        [loners] Desempate: más solos
        [euchres] Desempate: más euchres
       *[conceded] Desempate: menos puntos en contra
    }
night-tied = Empate

night-winners =
    { $count ->
        [0] Terminó la velada
        [1] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
night-champions = Equipo campeón: { $team }
night-no-winner-yet = No hay ganador hasta tener todos los resultados
night-many-winners = { $count } empatan en el primer puesto
night-podium = Podio
night-podium-points = { $points } por ronda
night-podium-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }

night-games = Todas las partidas
night-no-games = No se terminó ninguna mano.
night-games-round = Ronda { $round }
night-score-missing = { $round } · falta un resultado
night-missing =
    { $count ->
        [one] Falta { $count } resultado
       *[other] Faltan { $count } resultados
    }
night-no-score = Sin anotar

night-file = euchre-velada
night-csv-place = Puesto
night-csv-name = Nombre
night-csv-per-round = Puntos por ronda
night-csv-conceded = En contra
night-csv-deals = Manos
night-csv-note = Notas
