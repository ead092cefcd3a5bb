person-name = Il tuo nome
person-ask-name = Come ti chiami?
person-host = Host
person-muted = Chat muta
person-options = Opzioni per { $name }
person-same = Stessa persona di
person-same-help = Somma i loro risultati.
person-same-nobody = Nessun altro
person-unmute = Riattiva
person-mute = Silenzia
person-make-host = Nomina host
person-remove-ask = Allontana…
person-remove = Allontana
person-remove-close = Allontana e chiudi la stanza
person-remove-question = Allontanare <bdi>{ $name }</bdi> e cancellare i suoi messaggi?
person-may-return = Potrebbe tornare con un altro nome, se non chiudi la stanza ai nuovi arrivi.
person-cannot-return = La stanza è chiusa ai nuovi arrivi: finché resta chiusa, non può tornare.
seating-between-deals = Si cambia posto solo tra una mano e l’altra.
seating-covered = gioca un bot
seating-sit-label = Siediti qui
seating-sit = Siediti
seating-free = Posto libero
seating-bot =
    { $level ->
        [casual] Bot facile
        [expert] Bot esperto
       *[strong] Bot forte
    }
seating-named-bot =
    { $level ->
        [casual] { $name }, bot facile
        [expert] { $name }, bot esperto
       *[strong] { $name }, bot forte
    }
seating-incoming = { $name } siede qui dalla prossima mano
seating-draw = Sorteggia le coppie
seating-draw-ask = Sorteggia le coppie…
seating-draw-question = Sorteggiare le coppie a metà partita? Si cambia posto alla prossima mano e ognuno eredita il punteggio della nuova squadra.
seating-draw-yes = Sorteggia
seating-draw-no = Tieni queste coppie
seating-level = Livello del bot
seating-stand = Alzati e guarda
seating-vacate = Libera il posto
seating-swap = Scambia con { $name }
seating-give-back = È { $name }: restituisci il posto
seating-give = Assegna il posto di { $name }
watch-title = Spettatori
watch-screen = Non gioca
watch-more = e { $count } in più
door-leavers = Altri in chat
door-removed = Persone allontanate
door-nameless = Persona allontanata
door-readmit = Riammetti
door-screen = Ammetti un giocatore o un maxischermo
door-code = Sei cifre
door-admit = Ammetti
door-six-digits = Scrivi le sei cifre che vedi sullo schermo.
door-admitted = Ora chi ha quel codice può entrare.
