night-players-so-far =
    { $count ->
        [one] { $count } jugador por ahora.
       *[other] { $count } jugadores por ahora.
    }
night-start = Empezar la velada
night-enrolled = Ya estás dentro. Esperando a que <bdi>{ $host }</bdi> empiece.
night-enrol = Me apunto
night-evening = La velada
night-reopen = Corregir la última velada

night-cards = Cartas
night-cards-virtual = En pantalla
night-cards-real = Cartas reales
night-cards-help =
    { $cards ->
        [real] Se reparte en mesas de verdad. La página dice dónde se sienta cada cual y suma los puntos.
       *[virtual] Cada cual juega en su teléfono u otro dispositivo.
    }
night-deals = Manos por ronda
night-game-ends = Cada partida va
night-ends-by-deals = Por manos
night-ends-by-target = Por puntos
night-target = Partida a
night-rounds-of =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } de { $deals ->
        [one] { $deals } mano
       *[other] { $deals } manos
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } partida
       *[other] { $rounds } partidas
    } a { $target } puntos
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length } y eliminatoria entre los { $playoff } mejores
    }: <strong>aprox. { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Nombre del evento
night-rank-by = Clasificar equipos por
night-partners-help =
    { $partners ->
        [fixed] Las parejas siguen juntas toda la velada y se enfrentan por turno a las demás.
       *[rotate] Cambias de compañero en cada ronda y llevas tus propios puntos.
    }
night-spare = Si falta gente
night-spare-bots = Entran bots
night-spare-sit-out = Se descansa
night-spare-help =
    { $spare ->
        [bots] Si falta gente en la última mesa, la completan bots.
       *[sit_out] Si falta gente en la última mesa, se descansa por turnos.
    }
night-count-loners = Contar los solos
night-count-loners-help = Cada mesa anota también quién hizo todas las bazas a solas.
night-real-summary = Juegas con cartas reales y anotas aquí el resultado de tu mesa.

night-pair = Pareja { $number }
night-team-name = Nombre del equipo
night-late-team = Formar un equipo con dos que esperan
night-pair-up = Formar el equipo
night-spelling = Nombre
night-no-phone = Sin teléfono
night-dropped = Última ronda
night-away = Fuera
night-bot-name = { $name } (bot)
night-give-place = Dar este lugar a { $name }
night-give-to-bot = Dar este lugar a un bot
night-give-seat = Dar este asiento a { $name }
night-step-out = Dejar de jugar y mirar
night-take-off = Quitar de la lista
night-drop = Quitar de la próxima ronda
night-host-plays = Yo también juego
night-add-label = Añadir jugadores sin teléfono
night-add-teams-help = Pon un equipo por línea, como «Los Ases: Ana y Luis».
night-add =
    { $count ->
        [0] Añadir
        [1] Añadir
       *[other] Añadir { $count } jugadores
    }
night-not-added = Sin añadir: { $names }
night-print = Imprimir cuadro y tarjetas
night-print-help = Solo coinciden con la velada si nadie llegó ni se fue desde que empezó.

night-claim-title = ¿Ya estás en la lista?
night-claim-yes = Sí, soy { $name }
night-claim-no = No, añadirme a la lista
night-claim-label = El anfitrión me anotó como
night-claim-choose = Elige…
night-claim = Soy yo
night-not-me = No soy { $name }
night-undo-claim = No es { $name }

night-league-table = Clasificación de la liga
night-league-objection =
    <strong>Esta velada no cuenta para la liga.</strong> { $objection ->
        [not_organiser] Solo cuenta si un organizador de la liga es el anfitrión antes de que empiece.
        [league_full] La liga está llena. Sus organizadores pueden empezar otra temporada o eliminar una antigua.
        [season_deleted] Su temporada se eliminó.
       *[league_not_found] La liga ya no existe.
    }
night-regulars = Vinieron la última vez
night-regulars-help = Pueden entrar con su teléfono, o puedes añadirlos tú.
night-add-regular = Añadir a <bdi>{ $name }</bdi>
