night-round = Runde { $round } von { $rounds }
night-tables = Tische
night-earlier-rounds = Frühere Runden
night-sitting-out = Pause für: { $names }
night-table-finished = Fertig
night-table-playing = Läuft
night-table-deal =
    { $deals ->
        [0] Spiel { $deal }
       *[other] Spiel { $deal } von { $deals }
    }

night-table-with = Tisch { $table }, mit <bdi>{ $partner }</bdi>
night-with = mit <bdi>{ $partner }</bdi>
night-against = gegen { $names }
night-your-table-done = Dein Tisch ist fertig
night-bye = Du setzt diese Runde aus
night-bye-help = Du spielst in der nächsten Runde, oder früher, wenn ein Platz frei wird.
night-last-bye-help = Du spielst, wenn ein Platz frei wird.
night-watching = Du schaust zu
night-keeping-score = Du schreibst auf
night-substituted = Der Gastgeber hat deinen Platz an <bdi>{ $name }</bdi> gegeben. Deine Ergebnisse bleiben in der Tabelle.
night-replace-bot = Einen Bot ablösen
night-name-to-replace-bot = Nenne deinen Namen, um einen Bot abzulösen.
night-name-to-join = Nenne deinen Namen, um mitzumachen.
night-enrol-next = Nächste Runde bin ich dabei
night-your-last-round = Das ist deine letzte Runde.

night-watch = Zusehen
night-watch-table = An Tisch { $table } zusehen
night-caption = { $round } · Tabelle
night-next-deal = Du spielst hier ab dem nächsten Spiel.
night-all-tables = Alle Tische
night-table-done = Tisch { $table } ist fertig
night-leave-table = Tabelle und andere Tische
night-goes-on = Sind alle Tische fertig, geht der Abend von selbst weiter.
night-paused-help = Deine Karten sind da, wenn es weitergeht.

night-paused = Vom Gastgeber angehalten
night-countdown = In { $seconds } s wird gegeben
night-take-seats = Nehmt Platz
night-needs-four = Die nächste Runde braucht vier Spieler
night-time-up = Die Zeit ist um
night-tables-playing =
    { $playing ->
        [0] Alle Tische sind fertig
       *[other] Tische im Spiel: { $playing } von { $tables }
    }
night-still-playing =
    { $count ->
        [1] Noch im Spiel: Tisch { $tables }
       *[other] Noch im Spiel: Tische { $tables }
    }

night-desk = Den Abend leiten
night-pause = Pause
night-pause-all = Alle Tische anhalten
night-resume = Fortsetzen
night-substitute = Spieler auswechseln
night-change-players = Spieler eintragen oder streichen
night-timer = Rundenuhr
night-timer-minutes = { $minutes } Min.
night-timer-start = Uhr starten
night-timer-clear = Uhr löschen
night-end-round-ask = Runde beenden…
night-end-round = Runde beenden
night-end-round-warning = Alle Tische hören jetzt auf.
night-finish-ask = Abend beenden…
night-finish = Abend beenden
night-finish-warning = Es geht direkt zur Siegerehrung.
night-cut-short-virtual = Beendete Spiele zählen, laufende werden zusammengeworfen.
night-cut-short-real =
    { $count ->
        [0] Jeder Tisch hat ein Ergebnis.
        [1] Tisch { $tables } hat kein Ergebnis. Du kannst es nachtragen.
       *[other] Die Tische { $tables } haben kein Ergebnis. Du kannst sie nachtragen.
    }
night-print-round = Tische und Tabelle drucken
night-broadcast-open = Ansicht für Streams öffnen

night-screen-open = Großbildansicht öffnen
night-screen-title = Euchre-Abend
night-screen-code = Code <strong>{ $code }</strong>
night-screen-scan = Scannen und mitspielen
night-screen-players =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
