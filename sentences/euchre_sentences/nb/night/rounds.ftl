night-round = Runde { $round } av { $rounds }
night-tables = Bord
night-earlier-rounds = Tidligere runder
night-sitting-out = Står over: { $names }
night-table-finished = Ferdig
night-table-playing = I gang
night-table-deal =
    { $deals ->
        [0] Spill { $deal }
       *[other] Spill { $deal } av { $deals }
    }

night-table-with = Bord { $table }, med <bdi>{ $partner }</bdi>
night-with = med <bdi>{ $partner }</bdi>
night-against = mot { $names }
night-your-table-done = Bordet ditt er ferdig
night-bye = Du står over denne runden
night-bye-help = Du spiller i neste runde, eller før hvis en plass blir ledig.
night-last-bye-help = Du spiller hvis en plass blir ledig.
night-watching = Du ser på
night-keeping-score = Du fører poengene
night-substituted = Verten ga plassen din til <bdi>{ $name }</bdi>. Resultatene dine blir stående.
night-replace-bot = Ta plassen til en robot
night-name-to-replace-bot = Oppgi navn for å ta plassen til en robot.
night-name-to-join = Oppgi navn for å bli med.
night-enrol-next = Jeg blir med fra neste runde
night-your-last-round = Dette er din siste runde.

night-watch = Se på
night-watch-table = Se på bord { $table }
night-caption = { $round } · Stilling
night-next-deal = Du spiller her fra neste spill.
night-all-tables = Alle bord
night-table-done = Bord { $table } er ferdig
night-leave-table = Stilling og andre bord
night-goes-on = Når alle bordene er ferdige, går kvelden videre av seg selv.
night-paused-help = Kortene dine ligger her når spillet fortsetter.

night-paused = Satt på pause av verten
night-countdown = Kortene gis om { $seconds } s
night-take-seats = Ta plass
night-needs-four = Neste runde trenger fire spillere
night-time-up = Tiden er ute
night-tables-playing =
    { $playing ->
        [0] Alle bordene er ferdige
       *[other] Bord som fortsatt spiller: { $playing } av { $tables }
    }
night-still-playing =
    { $count ->
        [1] Spiller fortsatt: bord { $tables }
       *[other] Spiller fortsatt: bord { $tables }
    }

night-desk = Styr kvelden
night-pause = Pause
night-pause-all = Pause ved alle bord
night-resume = Fortsett
night-substitute = Bytt ut en spiller
night-change-players = Legg til eller stryk spiller
night-timer = Rundeklokke
night-timer-minutes = { $minutes } min
night-timer-start = Start klokken
night-timer-clear = Nullstill klokken
night-end-round-ask = Avslutt runden…
night-end-round = Avslutt runden
night-end-round-warning = Alle bordene stopper nå.
night-finish-ask = Avslutt kvelden…
night-finish = Avslutt kvelden
night-finish-warning = Alle går rett til seierspallen.
night-cut-short-virtual = Fullførte spill teller, og spill som pågår, strykes.
night-cut-short-real =
    { $count ->
        [0] Alle bordene har et resultat.
        [1] Bord { $tables } mangler resultat. Du kan føre det etterpå.
       *[other] Bord { $tables } mangler resultat. Du kan føre dem etterpå.
    }
night-print-round = Skriv ut bord og stilling
night-broadcast-open = Åpne visning for strømming

night-screen-open = Åpne storskjermvisning
night-screen-title = Euchre-kveld
night-screen-code = Kode <strong>{ $code }</strong>
night-screen-scan = Skann og spill
night-screen-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
