night-round = Rond { $round } av { $rounds }
night-tables = Bord
night-earlier-rounds = Tidigare ronder
night-sitting-out = Står över: { $names }
night-table-finished = Klart
night-table-playing = Spelar
night-table-deal =
    { $deals ->
        [0] Giv { $deal }
       *[other] Giv { $deal } av { $deals }
    }

night-table-with = Bord { $table }, med <bdi>{ $partner }</bdi>
night-with = med <bdi>{ $partner }</bdi>
night-against = mot { $names }
night-your-table-done = Ditt bord är klart
night-bye = Du står över den här ronden
night-bye-help = Du spelar nästa rond, eller tidigare om en plats blir ledig.
night-last-bye-help = Du spelar om en plats blir ledig.
night-watching = Du tittar på
night-keeping-score = Du för protokoll
night-substituted = Värden gav din plats till <bdi>{ $name }</bdi>. Dina resultat står kvar i ställningen.
night-replace-bot = Ta en bots plats
night-name-to-replace-bot = Ange ditt namn för att ta en bots plats.
night-name-to-join = Ange ditt namn för att vara med.
night-enrol-next = Jag är med nästa rond
night-your-last-round = Det här är din sista rond.

night-watch = Titta
night-watch-table = Titta på bord { $table }
night-caption = { $round } · Ställning
night-next-deal = Du spelar här från nästa giv.
night-all-tables = Alla bord
night-table-done = Bord { $table } är klart
night-leave-table = Ställning och andra bord
night-goes-on = När alla bord är klara fortsätter kvällen av sig själv.
night-paused-help = Dina kort finns här när spelet fortsätter.

night-paused = Pausat av värden
night-countdown = Ger om { $seconds } s
night-take-seats = Inta era platser
night-needs-four = Nästa rond kräver fyra spelare
night-time-up = Tiden är ute
night-tables-playing =
    { $playing ->
        [0] Alla bord är klara
       *[other] Bord som spelar: { $playing } av { $tables }
    }
night-still-playing =
    { $count ->
        [1] Spelar ännu: bord { $tables }
       *[other] Spelar ännu: bord { $tables }
    }

night-desk = Led kvällen
night-pause = Pausa
night-pause-all = Pausa alla bord
night-resume = Fortsätt
night-substitute = Byt ut en spelare
night-change-players = Lägg till eller stryk en spelare
night-timer = Rondklocka
night-timer-minutes = { $minutes } min
night-timer-start = Starta klockan
night-timer-clear = Nollställ klockan
night-end-round-ask = Avsluta ronden…
night-end-round = Avsluta ronden
night-end-round-warning = Alla bord slutar nu.
night-finish-ask = Avsluta kvällen…
night-finish = Avsluta kvällen
night-finish-warning = Alla går direkt till prispallen.
night-cut-short-virtual = Färdiga givar räknas, och pågående stryks.
night-cut-short-real =
    { $count ->
        [0] Alla bord har ett resultat.
        [1] Bord { $tables } saknar resultat. Du kan skriva in det efteråt.
       *[other] Bord { $tables } saknar resultat. Du kan skriva in dem efteråt.
    }
night-print-round = Skriv ut bord och ställning
night-broadcast-open = Öppna vyn för sändning

night-screen-open = Öppna storbildsvyn
night-screen-title = Euchrekväll
night-screen-code = Kod <strong>{ $code }</strong>
night-screen-scan = Skanna för att spela
night-screen-players =
    { $count ->
        [one] { $count } spelare
       *[other] { $count } spelare
    }
