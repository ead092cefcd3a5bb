night-round = Ronde { $round } van { $rounds }
night-tables = Tafels
night-earlier-rounds = Eerdere rondes
night-sitting-out = Vrij: { $names }
night-table-finished = Klaar
night-table-playing = Bezig
night-table-deal =
    { $deals ->
        [0] Spel { $deal }
       *[other] Spel { $deal } van { $deals }
    }

night-table-with = Tafel { $table }, met <bdi>{ $partner }</bdi>
night-with = met <bdi>{ $partner }</bdi>
night-against = tegen { $names }
night-your-table-done = Je tafel is klaar
night-bye = Deze ronde ben je vrij
night-bye-help = Je speelt de volgende ronde, of eerder als er een plek vrijkomt.
night-last-bye-help = Je speelt als er een plek vrijkomt.
night-watching = Je kijkt mee
night-keeping-score = Jij houdt de score bij
night-substituted = De host heeft je plek aan <bdi>{ $name }</bdi> gegeven. Je resultaten blijven in de stand.
night-replace-bot = Vervang een bot
night-name-to-replace-bot = Vul je naam in om een bot te vervangen.
night-name-to-join = Vul je naam in om mee te doen.
night-enrol-next = Ik doe de volgende ronde mee
night-your-last-round = Dit is je laatste ronde.

night-watch = Kijk
night-watch-table = Kijk bij tafel { $table }
night-caption = { $round } · Stand
night-next-deal = Vanaf het volgende spel speel je hier.
night-all-tables = Alle tafels
night-table-done = Tafel { $table } is klaar
night-leave-table = Stand en andere tafels
night-goes-on = Als alle tafels klaar zijn, gaat de avond vanzelf verder.
night-paused-help = Je kaarten liggen hier klaar als we verdergaan.

night-paused = Gepauzeerd door de host
night-countdown = Delen over { $seconds } s
night-take-seats = Neem plaats
night-needs-four = De volgende ronde heeft vier spelers nodig
night-time-up = De tijd is om
night-tables-playing =
    { $playing ->
        [0] Alle tafels zijn klaar
       *[other] Tafels nog bezig: { $playing } van { $tables }
    }
night-still-playing =
    { $count ->
        [1] Nog bezig: tafel { $tables }
       *[other] Nog bezig: tafels { $tables }
    }

night-desk = Leid de avond
night-pause = Pauze
night-pause-all = Pauzeer alle tafels
night-resume = Hervat
night-substitute = Vervang een speler
night-change-players = Speler erbij of eraf
night-timer = Rondeklok
night-timer-minutes = { $minutes } min
night-timer-start = Start de klok
night-timer-clear = Zet de klok uit
night-end-round-ask = Stop deze ronde…
night-end-round = Stop deze ronde
night-end-round-warning = Alle tafels stoppen nu.
night-finish-ask = Rond de avond af…
night-finish = Rond de avond af
night-finish-warning = Iedereen gaat meteen naar het podium.
night-cut-short-virtual = Uitgespeelde spellen tellen mee, lopende spellen vervallen.
night-cut-short-real =
    { $count ->
        [0] Elke tafel heeft een score.
        [1] Tafel { $tables } heeft geen score. Je kunt die later nog invullen.
       *[other] Tafels { $tables } hebben geen score. Je kunt die later nog invullen.
    }
night-print-round = Print de tafels en de stand
night-broadcast-open = Open de weergave voor een stream

night-screen-open = Open op een groot scherm
night-screen-title = Euchre-avond
night-screen-code = Code <strong>{ $code }</strong>
night-screen-scan = Scan en doe mee
night-screen-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
