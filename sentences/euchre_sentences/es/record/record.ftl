record-cannot-open = Tu historial no se puede abrir
record-see-own = Ver el historial de este navegador
record-empty = Aún no hay partidas
record-empty-help = Termina una partida, y aquí se irán sumando tus victorias, cantes y compañeros.
record-elsewhere = ¿Jugaste en otro navegador? Abre aquí tu enlace o pégalo en la página de inicio.
record-kind =
    { $kind ->
        [four_handed] Para cuatro
        [two_handed] Para dos
        [three_handed] Para tres
        [six_handed] Para seis
        [bid] Subastado
       *[unknown] Tipo desconocido
    }

record-so-far = Hasta ahora
record-since = <bdi>{ $name }</bdi>, desde el { $day }
record-you-since = Tú, desde el { $day }
record-games = Partidas
record-win-rate = % ganadas
record-last-tied = Empataste tu última partida.
record-last-won =
    { $count ->
        [1] Ganaste tu última partida.
       *[other] Ganaste tus últimas { $count } partidas.
    }
record-last-lost =
    { $count ->
        [1] Perdiste tu última partida.
       *[other] Perdiste tus últimas { $count } partidas.
    }
record-streaks =
    Rachas más largas: { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }.

record-trends = Evolución
record-margins =
    { $count ->
        [1] Margen en tu última partida
       *[other] Margen en tus últimas { $count } partidas
    }
record-games-won = Partidas ganadas
record-game-number = Partida { $number }
record-more-charts = Verás más gráficos tras diez partidas.
record-dots = Cada punto son diez partidas. Si está hueco, aún son menos.
record-chart-spoken = De lo más antiguo a lo más reciente: { $figures }

record-calls = Tus cantes
record-kind-label = Tipo de juego
record-all-kinds = Todos
record-calls-from =
    Según { $deals ->
        [one] { $deals } mano
       *[other] { $deals } manos
    } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
record-called = Cantaste triunfo <small>de tus manos</small>
record-made = Cumpliste <small>de tus cantes</small>
record-euchred = Te hicieron euchre <small>de tus cantes</small>
record-marched = Hiciste capote <small>de tus cantes</small>
record-alone = Fuiste a solas <small>de tus cantes</small>
record-marched-alone = Hiciste capote a solas <small>de tus solos</small>
record-euchres = Les hiciste euchre <small>de tus manos</small>

record-by-kind = Victorias por tipo de juego
record-with-people = Con otras personas
record-with-bots = Solo con bots
record-companions = Compañeros y rivales
record-your-wins = Tus victorias
record-as-partner = Con
record-as-opponent = Contra
record-show-fewer = Ver menos
record-show-all = Ver los { $count }

record-opponents = contra { $names }
record-uncounted = Los totales no incluyen las partidas anteriores a tu historial.
record-learn = Aprender<unseen>de tus errores</unseen>

record-data = Tus datos
record-private = Tu historial solo lo ves tú.
record-expires = Se borrará el { $day }, salvo que vuelvas a jugar.
record-download = Descargar
record-file-name = euchre-historial
record-forget = Borrar mis datos
record-erase-title = ¿Borrar tu historial?
record-erase-help = Tu historial, tu enlace y tus mensajes se borran para siempre, y se cierra la sesión en tus otros dispositivos. Tu nombre desaparece de todas las mesas, repasos, clasificaciones, ligas e historiales.
record-erase = Borrarlo
record-erasing = Borrando…
record-erased = Se borraron tu historial y tu nombre.
