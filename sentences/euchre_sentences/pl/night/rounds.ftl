night-round = Runda { $round } z { $rounds }
night-tables = Stoły
night-earlier-rounds = Poprzednie rundy
night-sitting-out = Pauza: { $names }
night-table-finished = Koniec
night-table-playing = W grze
night-table-deal =
    { $deals ->
        [0] Rozdanie { $deal }
       *[other] Rozdanie { $deal } z { $deals }
    }

night-table-with = Stół { $table }, z tobą <bdi>{ $partner }</bdi>
night-with = z tobą gra <bdi>{ $partner }</bdi>
night-against = rywale: { $names }
night-your-table-done = Twój stół skończył
night-bye = W tej rundzie pauzujesz
night-bye-help = Zagrasz w następnej rundzie albo wcześniej, jeśli zwolni się miejsce.
night-last-bye-help = Zagrasz, jeśli zwolni się miejsce.
night-watching = Oglądasz grę
night-keeping-score = Prowadzisz zapis
night-substituted = Decyzją gospodarza twoje miejsce zajmuje <bdi>{ $name }</bdi>. Twoje wyniki zostają w klasyfikacji.
night-replace-bot = Zajmij miejsce bota
night-name-to-replace-bot = Podaj imię, aby zająć miejsce bota.
night-name-to-join = Podaj imię, aby dołączyć.
night-enrol-next = Zapisz mnie na następną rundę
night-your-last-round = To twoja ostatnia runda.

night-watch = Oglądaj
night-watch-table = Oglądaj stół { $table }
night-caption = { $round } · Wyniki
night-next-deal = Grasz tu od następnego rozdania.
night-all-tables = Wszystkie stoły
night-table-done = Stół { $table } skończył
night-leave-table = Klasyfikacja i inne stoły
night-goes-on = Gdy wszystkie stoły skończą, gra sama ruszy dalej.
night-paused-help = Twoje karty poczekają tu do końca przerwy.

night-paused = Gospodarz zarządził przerwę
night-countdown = Rozdanie za { $seconds } s
night-take-seats = Zajmijcie miejsca
night-needs-four = Do następnej rundy trzeba czterech graczy
night-time-up = Czas minął
night-tables-playing =
    { $playing ->
        [0] Wszystkie stoły skończyły
       *[other] Stoły w grze: { $playing } z { $tables }
    }
night-still-playing =
    { $count ->
        [1] Jeszcze gra stół { $tables }
       *[other] Jeszcze grają stoły { $tables }
    }

night-desk = Prowadź wieczór
night-pause = Przerwa
night-pause-all = Wstrzymaj wszystkie stoły
night-resume = Wznów
night-substitute = Zmień gracza
night-change-players = Dodaj lub wycofaj gracza
night-timer = Zegar rundy
night-timer-minutes = { $minutes } min
night-timer-start = Włącz zegar
night-timer-clear = Wyłącz zegar
night-end-round-ask = Zakończ rundę…
night-end-round = Zakończ rundę
night-end-round-warning = Wszystkie stoły od razu kończą grę.
night-finish-ask = Zakończ wieczór…
night-finish = Zakończ wieczór
night-finish-warning = Wszyscy od razu zobaczą podium.
night-cut-short-virtual = Skończone rozdania się liczą, a trwające przepadają.
night-cut-short-real =
    { $count ->
        [0] Każdy stół ma wynik.
        [1] Stół { $tables } nie ma wyniku. Możesz go wpisać później.
       *[other] Stoły { $tables } nie mają wyników. Możesz je wpisać później.
    }
night-print-round = Drukuj stoły i klasyfikację
night-broadcast-open = Otwórz widok do transmisji

night-screen-open = Otwórz widok na duży ekran
night-screen-title = Wieczór z Euchre
night-screen-code = Kod <strong>{ $code }</strong>
night-screen-scan = Zeskanuj i graj
night-screen-players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }
