night-players-so-far =
    Na razie { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }.
night-start = Zacznij wieczór
night-enrolled = Jesteś na liście. Czekamy, aż <bdi>{ $host }</bdi> zacznie.
night-enrol = Zapisz mnie
night-evening = Plan wieczoru
night-reopen = Popraw ostatni wieczór

night-cards = Karty
night-cards-virtual = Na ekranie
night-cards-real = Prawdziwe
night-cards-help =
    { $cards ->
        [real] Gracie przy prawdziwych stołach. Strona mówi, kto gdzie siada, i sumuje wyniki.
       *[virtual] Każdy gra na swoim telefonie lub komputerze.
    }
night-deals = Rozdań w rundzie
night-game-ends = Gramy
night-ends-by-deals = Na rozdania
night-ends-by-target = Na punkty
night-target = Gra do
night-rounds-of =
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    } po { $deals ->
        [one] { $deals } rozdaniu
        [few] { $deals } rozdania
       *[many] { $deals } rozdań
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } partia
        [few] { $rounds } partie
       *[many] { $rounds } partii
    } do { $target } punktów
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, potem faza pucharowa dla { $playoff } najlepszych
    }: <strong>około { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } godz.
               *[other] { $hours } godz. { $minutes } min
            }
    }</strong>
night-event-title = Nazwa wydarzenia
night-rank-by = O miejscu decydują
night-partners-help =
    { $partners ->
        [fixed] Pary grają razem cały wieczór i po kolei spotykają pozostałe.
       *[rotate] W każdej rundzie masz nowego partnera, a punkty zbierasz dla siebie.
    }
night-spare = Niepełny stół
night-spare-bots = Grają boty
night-spare-sit-out = Pauzy po kolei
night-spare-help =
    { $spare ->
        [bots] Jeśli przy ostatnim stole brakuje graczy, dosiadają się boty.
       *[sit_out] Jeśli przy ostatnim stole brakuje graczy, wszyscy po kolei pauzują.
    }
night-count-loners = Licz gry solo
night-count-loners-help = Każdy stół wpisuje też, kto wziął komplet solo.
night-real-summary = Gracie prawdziwymi kartami, a tutaj wpisujecie wynik swojego stołu.

night-pair = Para { $number }
night-team-name = Nazwa drużyny
night-late-team = Utwórz drużynę z dwóch czekających osób
night-pair-up = Utwórz drużynę
night-spelling = Imię
night-no-phone = Bez telefonu
night-dropped = Ostatnia runda
night-away = Poza stołem
night-bot-name = { $name } (bot)
night-give-place = Niech gra tu { $name }
night-give-to-bot = Oddaj to miejsce botowi
night-give-seat = Niech usiądzie tu { $name }
night-step-out = Wycofaj się i oglądaj
night-take-off = Usuń z listy
night-drop = Wycofaj od następnej rundy
night-host-plays = Ja też gram
night-add-label = Dodaj graczy bez telefonu
night-add-teams-help = Jedna drużyna w wierszu, np. „Asy: Ania i Jan”.
night-add =
    { $count ->
        [0] Dodaj
        [1] Dodaj
       *[other] Dodaj { $count } graczy
    }
night-not-added = Nie dodano: { $names }
night-print = Drukuj planszę i karty wyników
night-print-help = Zgadzają się z wieczorem tylko wtedy, gdy od początku nikt nie doszedł ani nie odszedł.

night-claim-title = Jesteś już na liście?
night-claim-yes = Tak, jestem { $name }
night-claim-no = Nie, dodaj mnie jako nową osobę
night-claim-label = Gospodarz wpisał mnie jako
night-claim-choose = Wybierz…
night-claim = To ja
night-not-me = { $name } to nie ja
night-undo-claim = To nie { $name }

night-league-table = Tabela ligi
night-league-objection =
    <strong>Ten wieczór nie liczy się do ligi.</strong> { $objection ->
        [not_organiser] Liczy się tylko wtedy, gdy przed startem gospodarzem jest jeden z organizatorów ligi.
        [league_full] Liga jest pełna. Organizatorzy mogą zacząć nowy sezon albo usunąć stary.
        [season_deleted] Jego sezon został usunięty.
       *[league_not_found] Ta liga już nie istnieje.
    }
night-regulars = Byli ostatnio
night-regulars-help = Mogą dołączyć z telefonu albo możesz ich dodać.
night-add-regular = Dodaj: <bdi>{ $name }</bdi>
