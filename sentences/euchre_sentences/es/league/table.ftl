league-cannot-open = Esta liga no se puede abrir
league-current-season = Ver la temporada actual
league-share = Compartir
league-share-help = Cualquiera con este enlace puede mirar. Solo los organizadores hacen cambios.
league-season = Temporada
league-season-closed =
    Esta ya se cerró. { $count ->
        [0] { "" }
        [1] La ganó { $names }.
       *[other] { $names } empataron en el primer puesto.
    }
league-no-scores = Aún no cuenta ninguna velada. La clasificación aparecerá cuando una llegue al podio.

league-join-tonight = Unirme a la velada de hoy
league-go-to-tonight = Ir a la velada de hoy
league-opened-at = Hora de apertura: { $time }
league-open-night = Abrir una velada
league-open-another = Abrir otra velada

league-player = Jugador
league-place = Puesto
league-points = Puntos
league-conceded = En contra
league-total = Total
league-average = Promedio
league-best = Mejor
league-night = Velada
league-nights = Veladas
league-wins = Ganadas
league-nights-won = Veladas ganadas

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Según la mejor velada de cada persona.
               *[other] Según las { $nights } mejores veladas de cada persona.
            }
        [average]
            { $nights ->
                [1] Según el promedio de puntos por velada.
               *[other] Según el promedio de puntos por velada. Hacen falta { $nights } veladas para tener puesto.
            }
       *[total] Según el total de puntos.
    }
league-bye-points = Incluye { $points } por descansar
league-byes-help = A quien le toca descansar una ronda se le cuenta su promedio de esa velada.
league-race = La carrera
league-race-runner = { $name }, de { $first } a { $last }

league-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
league-won-by =
    { $count ->
        [0] Ganó un bot
       *[other] Victoria de { $names }
    }
league-won-by-many = Victoria de { $names } y { $more } más
league-left-out = Excluida
league-all-nights = Ver las { $count } veladas
league-no-such-night = Esa velada no es de esta temporada.
league-scores = Resultados
league-source =
    { $source ->
        [real] Cartas reales
        [imported] De una hoja de cálculo
       *[virtual] En pantalla
    }
league-night-counts = Cuenta para la clasificación
league-night-left-out = Esta velada no cuenta para la clasificación.

league-no-such-person = Esa persona no tiene veladas en esta temporada.
league-none-counts = No cuenta ninguna de sus veladas.
league-nights-played = { $played } de { $held }
league-own-nights = Velada por velada

league-download-table = Clasificación
league-download-scores = Todos los resultados
league-csv-table-file = { $title }-clasificacion
league-csv-scores-file = { $title }-resultados
league-csv-date = Fecha
league-csv-name = Nombre
league-csv-score = Puntuación
league-csv-bye-points = De los puntos, por descansar
