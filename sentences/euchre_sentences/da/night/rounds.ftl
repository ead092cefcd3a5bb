night-round = Runde { $round } af { $rounds }
night-tables = Borde
night-earlier-rounds = Tidligere runder
night-sitting-out = Står over: { $names }
night-table-finished = Færdigt
night-table-playing = I gang
night-table-deal =
    { $deals ->
        [0] Spil { $deal }
       *[other] Spil { $deal } af { $deals }
    }
night-table-with = Bord { $table }, med <bdi>{ $partner }</bdi>
night-with = med <bdi>{ $partner }</bdi>
night-against = mod { $names }
night-your-table-done = Dit bord er færdigt
night-bye = Du står over i denne runde
night-bye-help = Du spiller i næste runde, eller før, hvis en plads bliver ledig.
night-last-bye-help = Du spiller, hvis en plads bliver ledig.
night-watching = Du ser på
night-keeping-score = Du fører regnskab
night-substituted = Værten har givet din plads til <bdi>{ $name }</bdi>. Dine resultater bliver i stillingen.
night-replace-bot = Overtag en bots plads
night-name-to-replace-bot = Skriv dit navn for at overtage en bots plads.
night-name-to-join = Skriv dit navn for at være med.
night-enrol-next = Jeg er med i næste runde
night-your-last-round = Dette er din sidste runde.
night-watch = Se på
night-watch-table = Se på bord { $table }
night-caption = { $round } · Stilling
night-next-deal = Du spiller her fra næste spil.
night-all-tables = Alle borde
night-table-done = Bord { $table } er færdigt
night-leave-table = Stilling og andre borde
night-goes-on = Når alle borde er færdige, går aftenen videre af sig selv.
night-paused-help = Dine kort ligger her, når spillet fortsætter.
night-paused = Sat på pause af værten
night-countdown = Der gives kort om { $seconds } s
night-take-seats = Find jeres pladser
night-needs-four = Næste runde kræver fire spillere
night-time-up = Tiden er gået
night-tables-playing =
    { $playing ->
        [0] Alle borde er færdige
       *[other] Borde i gang: { $playing } af { $tables }
    }
night-still-playing =
    { $count ->
        [1] Spiller stadig: bord { $tables }
       *[other] Spiller stadig: bord { $tables }
    }
night-desk = Styr aftenen
night-pause = Pause
night-pause-all = Sæt alle borde på pause
night-resume = Fortsæt
night-substitute = Udskift en spiller
night-change-players = Tilføj eller fjern en spiller
night-timer = Rundeur
night-timer-minutes = { $minutes } min.
night-timer-start = Start uret
night-timer-clear = Nulstil uret
night-end-round-ask = Afslut runden…
night-end-round = Afslut runden
night-end-round-warning = Alle borde stopper nu.
night-finish-ask = Afslut aftenen…
night-finish = Afslut aftenen
night-finish-warning = Alle går direkte til sejrsskamlen.
night-cut-short-virtual = Færdige spil tæller, og igangværende spil annulleres.
night-cut-short-real =
    { $count ->
        [0] Alle borde har et resultat.
        [1] Bord { $tables } har intet resultat. Du kan stadig indtaste det bagefter.
       *[other] Bord { $tables } har intet resultat. Du kan stadig indtaste dem bagefter.
    }
night-print-round = Udskriv borde og stilling
night-broadcast-open = Åbn visning til streaming
night-screen-open = Åbn visning til storskærm
night-screen-title = Euchre-aften
night-screen-code = Kode <strong>{ $code }</strong>
night-screen-scan = Scan og spil med
night-screen-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
