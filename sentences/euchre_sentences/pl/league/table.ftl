league-cannot-open = Nie można otworzyć tej ligi
league-current-season = Zobacz bieżący sezon
league-share = Wyślij
league-share-help = Każdy, kto ma ten link, może zajrzeć. Zmiany wprowadzają tylko organizatorzy.
league-season = Sezon
league-season-closed =
    Ten sezon jest zamknięty. { $count ->
        [0] { "" }
        [1] Pierwsze miejsce: { $names }.
       *[other] Pierwsze miejsce ex aequo: { $names }.
    }
league-no-scores = Żaden wieczór jeszcze się nie liczy. Tabela pojawi się po pierwszym podium.

league-join-tonight = Dołącz do dzisiejszej gry
league-go-to-tonight = Przejdź do dzisiejszej gry
league-opened-at = Wieczór otwarto o { $time }
league-open-night = Otwórz wieczór gry
league-open-another = Otwórz kolejny wieczór

league-player = Gracz
league-place = Miejsce
league-points = Punkty
league-conceded = Stracone
league-total = Suma
league-average = Średnia
league-best = Top
league-night = Wieczór
league-nights = Wieczory
league-wins = Wygr.
league-nights-won = Wygrane wieczory

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [one] Liczy się najlepszy wieczór
                [few] Liczą się { $nights } najlepsze wieczory
               *[many] Liczy się { $nights } najlepszych wieczorów
            } każdej osoby.
        [average]
            { $nights ->
                [1] Liczy się średnia punktów na wieczór.
               *[other] Liczy się średnia punktów na wieczór. Do sklasyfikowania potrzeba { $nights } wieczorów.
            }
       *[total] Liczy się suma punktów.
    }
league-bye-points = W tym { $points } za pauzy
league-byes-help = Za rundę, w której ktoś musiał pauzować, liczy się jego średnia z tego wieczoru.
league-race = Wyścig
league-race-runner = { $name } od { $first } do { $last }

league-players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }
league-won-by =
    { $count ->
        [0] Wygrywa bot
        [1] Wygrywa { $names }
       *[other] Wygrywają { $names }
    }
league-won-by-many = Wygrywają { $names } i jeszcze { $more }
league-left-out = Pominięty
league-all-nights = Pokaż wszystkie wieczory ({ $count })
league-no-such-night = Tego wieczoru nie ma w tym sezonie.
league-scores = Wyniki
league-source =
    { $source ->
        [real] Prawdziwe karty
        [imported] Z arkusza
       *[virtual] Na ekranie
    }
league-night-counts = Liczy się do tabeli
league-night-left-out = Ten wieczór nie liczy się do tabeli.

league-no-such-person = Ta osoba nie ma wieczorów w tym sezonie.
league-none-counts = Żaden wieczór tej osoby się nie liczy.
league-nights-played = { $played } z { $held }
league-own-nights = Wieczór po wieczorze

league-download-table = Tabela
league-download-scores = Wszystkie wyniki
league-csv-table-file = { $title }-tabela
league-csv-scores-file = { $title }-wyniki
league-csv-date = Data
league-csv-name = Gracz
league-csv-score = Wynik
league-csv-bye-points = W tym za pauzy
