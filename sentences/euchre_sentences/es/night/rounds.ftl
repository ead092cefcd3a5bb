night-round = Ronda { $round } de { $rounds }
night-tables = Mesas
night-earlier-rounds = Rondas anteriores
night-sitting-out = En descanso: { $names }
night-table-finished = Terminó
night-table-playing = Jugando
night-table-deal =
    { $deals ->
        [0] Mano { $deal }
       *[other] Mano { $deal } de { $deals }
    }

night-table-with = Mesa { $table }, con <bdi>{ $partner }</bdi>
night-with = con <bdi>{ $partner }</bdi>
night-against = contra { $names }
night-your-table-done = Tu mesa terminó
night-bye = En esta ronda descansas
night-bye-help = Juegas en la próxima ronda, o antes si queda un asiento libre.
night-last-bye-help = Juegas si queda un asiento libre.
night-watching = Estás mirando
night-keeping-score = Llevas los puntos
night-substituted = El anfitrión dio tu lugar a <bdi>{ $name }</bdi>. Tus resultados siguen en la clasificación.
night-replace-bot = Sustituir a un bot
night-name-to-replace-bot = Pon tu nombre para sustituir a un bot.
night-name-to-join = Pon tu nombre para participar.
night-enrol-next = Me apunto a la próxima ronda
night-your-last-round = Esta es tu última ronda.

night-watch = Mirar
night-watch-table = Mirar la mesa { $table }
night-caption = { $round } · Posiciones
night-next-deal = Juegas aquí desde la próxima mano.
night-all-tables = Ver mesas
night-table-done = La mesa { $table } terminó
night-leave-table = Clasificación y otras mesas
night-goes-on = Cuando terminen todas las mesas, la velada seguirá sola.
night-paused-help = Tus cartas estarán aquí cuando siga el juego.

night-paused = Pausa del anfitrión
night-countdown = Se reparte en { $seconds } s
night-take-seats = Todos a sus asientos
night-needs-four = La próxima ronda necesita cuatro jugadores
night-time-up = Se acabó el tiempo
night-tables-playing =
    { $playing ->
        [0] Todas las mesas terminaron
       *[other] Mesas aún en juego: { $playing } de { $tables }
    }
night-still-playing =
    { $count ->
        [1] Sigue en juego la mesa { $tables }
       *[other] Siguen en juego las mesas { $tables }
    }

night-desk = Dirigir la velada
night-pause = Pausar
night-pause-all = Pausar todas las mesas
night-resume = Seguir
night-substitute = Sustituir a un jugador
night-change-players = Añadir o quitar jugadores
night-timer = Reloj de ronda
night-timer-minutes = { $minutes } min
night-timer-start = Iniciar el reloj
night-timer-clear = Quitar el reloj
night-end-round-ask = Terminar esta ronda…
night-end-round = Terminar esta ronda
night-end-round-warning = Todas las mesas se detienen ahora.
night-finish-ask = Terminar la velada…
night-finish = Terminar la velada
night-finish-warning = Todos pasan directamente al podio.
night-cut-short-virtual = Las manos terminadas cuentan, y las que están en juego se anulan.
night-cut-short-real =
    { $count ->
        [0] Todas las mesas tienen resultado.
        [1] La mesa { $tables } no tiene resultado. Podrás anotarlo después.
       *[other] Las mesas { $tables } no tienen resultado. Podrás anotarlos después.
    }
night-print-round = Imprimir mesas y clasificación
night-broadcast-open = Abrir la vista para transmitir

night-screen-open = Ver en pantalla grande
night-screen-title = Velada de Euchre
night-screen-code = Código <strong>{ $code }</strong>
night-screen-scan = Escanea y juega
night-screen-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
