record-cannot-open = Nie można otworzyć twoich statystyk
record-see-own = Zobacz statystyki tej przeglądarki
record-empty = Jeszcze nie ma partii
record-empty-help = Dokończ partię, a zaczniemy tu liczyć twoje wygrane, rozgrywki i partnerów.
record-elsewhere = Masz partie w innej przeglądarce? Otwórz tu swój link albo wklej go na stronie głównej.
record-kind =
    { $kind ->
        [four_handed] Dla 4 osób
        [two_handed] Dla 2 osób
        [three_handed] Dla 3 osób
        [six_handed] Dla 6 osób
        [bid] Bid Euchre
       *[unknown] Nieznany rodzaj
    }

record-so-far = Do tej pory
record-since = <bdi>{ $name }</bdi>, od { $day }
record-you-since = Ty, od { $day }
record-games = Partie
record-win-rate = Zwycięstw
record-last-tied = Twoja ostatnia partia skończyła się remisem.
record-last-won =
    { $count ->
        [one] Ostatnia partia wygrana.
        [few] Ostatnie { $count } partie wygrane.
       *[many] Ostatnich { $count } partii wygranych.
    }
record-last-lost =
    { $count ->
        [one] Ostatnia partia przegrana.
        [few] Ostatnie { $count } partie przegrane.
       *[many] Ostatnich { $count } partii przegranych.
    }
record-streaks =
    Najdłuższe serie: { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }, { $losses ->
        [one] { $losses } porażka
        [few] { $losses } porażki
       *[many] { $losses } porażek
    }.

record-trends = Trendy
record-margins =
    { $count ->
        [1] Bilans ostatniej partii
       *[other] Bilans ostatnich { $count } partii
    }
record-games-won = Wygrane partie
record-game-number = Partia { $number }
record-more-charts = Więcej wykresów pojawi się po dziesięciu partiach.
record-dots = Każda kropka to dziesięć partii. Pusta oznacza, że na razie mniej.
record-chart-spoken = Od najstarszych: { $figures }

record-calls = Twoje rozgrywki
record-kind-label = Rodzaj gry
record-all-kinds = Wszystkie
record-calls-from =
    Na podstawie { $deals ->
        [one] { $deals } rozdania
        [few] { $deals } rozdań
       *[many] { $deals } rozdań
    } w { $games ->
        [one] { $games } partii
        [few] { $games } partiach
       *[many] { $games } partiach
    }.
record-called = Wybierasz atu <small>odsetek twoich rozdań</small>
record-made = Ugrywasz <small>odsetek twoich rozgrywek</small>
record-euchred = Wpadasz <small>odsetek twoich rozgrywek</small>
record-marched = Bierzesz komplet <small>odsetek twoich rozgrywek</small>
record-alone = Grasz solo <small>odsetek twoich rozgrywek</small>
record-marched-alone = Bierzesz komplet solo <small>odsetek twoich gier solo</small>
record-euchres = Kładziesz rywali <small>odsetek twoich rozdań</small>

record-by-kind = Wygrane według rodzaju gry
record-with-people = Z innymi ludźmi
record-with-bots = Z samymi botami
record-companions = Partnerzy i rywale
record-your-wins = Twoje wygrane
record-as-partner = W parze
record-as-opponent = Przeciw
record-show-fewer = Pokaż mniej
record-show-all = Pokaż wszystko ({ $count })

record-opponents = przeciw: { $names }
record-uncounted = Sumy nie obejmują partii sprzed założenia statystyk.
record-learn = Ucz się<unseen>na błędach</unseen>

record-data = Twoje dane
record-private = Twoje statystyki widzisz tylko ty.
record-expires = Zostaną usunięte { $day }, chyba że znów zagrasz.
record-download = Pobierz
record-file-name = euchre-statystyki
record-forget = Zapomnij o mnie
record-erase-title = Usunąć twoje statystyki?
record-erase-help = Twoje statystyki, link i wiadomości zostaną bezpowrotnie usunięte, a inne urządzenia wylogowane. Twoje imię zniknie ze wszystkich stołów, powtórek, rankingów, lig i statystyk.
record-erase = Usuń
record-erasing = Usuwanie…
record-erased = Twoje statystyki i imię zostały usunięte.
