night-round = Turno { $round } di { $rounds }
night-tables = Tavoli
night-earlier-rounds = Turni precedenti
night-sitting-out = A riposo: { $names }
night-table-finished = Finito
night-table-playing = In gioco
night-table-deal =
    { $deals ->
        [0] Mano { $deal }
       *[other] Mano { $deal } di { $deals }
    }
night-table-with = Tavolo { $table }, con <bdi>{ $partner }</bdi>
night-with = con <bdi>{ $partner }</bdi>
night-against = contro { $names }
night-your-table-done = Il tuo tavolo ha finito
night-bye = In questo turno riposi
night-bye-help = Giochi al prossimo turno, o prima se si libera un posto.
night-last-bye-help = Giochi se si libera un posto.
night-watching = Stai guardando
night-keeping-score = Segni tu i punti
night-substituted = L’host ha dato il tuo posto a <bdi>{ $name }</bdi>. I tuoi risultati restano in classifica.
night-replace-bot = Sostituisci un bot
night-name-to-replace-bot = Scrivi il tuo nome per sostituire un bot.
night-name-to-join = Scrivi il tuo nome per partecipare.
night-enrol-next = Gioco dal prossimo turno
night-your-last-round = Questo è il tuo ultimo turno.
night-watch = Guarda
night-watch-table = Guarda il tavolo { $table }
night-caption = { $round } · Classifica
night-next-deal = Giochi qui dalla prossima mano.
night-all-tables = Tutti i tavoli
night-table-done = Il tavolo { $table } ha finito
night-leave-table = Classifica e altri tavoli
night-goes-on = Quando tutti i tavoli hanno finito, la serata prosegue da sé.
night-paused-help = Alla ripresa ritroverai qui le tue carte.
night-paused = L’host ha messo in pausa
night-countdown = Si inizia tra { $seconds } s
night-take-seats = Prendete posto
night-needs-four = Per il prossimo turno servono quattro giocatori
night-time-up = Tempo scaduto
night-tables-playing =
    { $playing ->
        [0] Tutti i tavoli hanno finito
       *[other] Tavoli ancora in gioco: { $playing } su { $tables }
    }
night-still-playing =
    { $count ->
        [1] Ancora in gioco: tavolo { $tables }
       *[other] Ancora in gioco: tavoli { $tables }
    }
night-desk = Gestisci la serata
night-pause = Pausa
night-pause-all = Pausa per tutti i tavoli
night-resume = Riprendi
night-substitute = Sostituisci un giocatore
night-change-players = Aggiungi o togli giocatori
night-timer = Timer del turno
night-timer-minutes = { $minutes } min
night-timer-start = Avvia il timer
night-timer-clear = Azzera il timer
night-end-round-ask = Chiudi il turno…
night-end-round = Chiudi il turno
night-end-round-warning = Tutti i tavoli si fermano subito.
night-finish-ask = Concludi la serata…
night-finish = Concludi la serata
night-finish-warning = Si va tutti dritti al podio.
night-cut-short-virtual = Le mani finite contano, quelle in corso vanno a monte.
night-cut-short-real =
    { $count ->
        [0] Ogni tavolo ha il suo punteggio.
        [1] Il tavolo { $tables } non ha un punteggio. Puoi inserirlo anche dopo.
       *[other] I tavoli { $tables } non hanno un punteggio. Puoi inserirli anche dopo.
    }
night-print-round = Stampa tavoli e classifica
night-broadcast-open = Apri la vista per la diretta
night-screen-open = Apri la vista maxischermo
night-screen-title = Serata Euchre
night-screen-code = Codice <strong>{ $code }</strong>
night-screen-scan = Inquadra e gioca
night-screen-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
