league-start-title = Załóż ligę
league-start-heading = Jeden link na cały sezon
league-start-help = Grajcie na ekranie lub prawdziwymi kartami, a liga zsumuje wasze wieczory. Wcześniejsze wyniki możesz wczytać z arkusza.
league-start-name = Nazwa ligi
league-start-example = Wtorki z Euchre
league-start = Załóż ligę

league-organise = Zarządzaj
league-organise-help = Aby zmienić imię, połączyć lub rozdzielić osoby, poprawić wynik albo pominąć wieczór, wybierz osobę lub wieczór na stronie ligi.
league-rank-by = O miejscu decyduje
league-nights-that-count = Liczone wieczory
league-nights-needed = Wymagane wieczory
league-names = Nazwy
league-own-name = Liga
league-season-name = Ten sezon
league-rename = Zmień
league-seasons = Sezony
league-close-season = Zamknij ten sezon i zacznij
league-begin = Zacznij
league-close-title = Zamknąć „{ $season }”?
league-close-warning = Jego tabela zostanie do wglądu, a „{ $season }” zacznie się od zera.
league-close-during-night = Jeden wieczór jeszcze trwa. Jeśli nie poczekasz na jego koniec, trafi do nowego sezonu: { $season }.
league-close-yes = Zamknij
league-next-season = Sezon { $number }
league-delete-season = Usuń ten sezon
league-delete-title = Usunąć „{ $season }”?
league-delete-warning =
    To bezpowrotnie usunie { $count ->
        [one] { $count } wieczór
        [few] { $count } wieczory
       *[many] { $count } wieczorów
    }.
league-reopened = Bieżącym sezonem znów będzie „{ $season }”.
league-delete-yes = Usuń

league-correct-hint = Wybierz czyjeś punkty lub imię, aby je poprawić.
league-correct-points = { $name }, popraw punkty: { $points }
league-correct-title = Wynik: { $name }
league-correct-help = Jeśli miejsca tego wieczoru wynikają z punktów, zostaną przeliczone, chyba że zmienisz miejsce.
league-correct-save = Zapisz poprawkę

league-organisers = Organizatorzy
league-organiser-you = { $name } (ty)
league-step-down = Zrezygnuj
league-step-down-title = Zrezygnować?
league-remove = Usuń
league-remove-title = Usunąć tę osobę ({ $name })?
league-remove-warning = Rolę przywróci tylko nowe zaproszenie. Niewykorzystane zaproszenia wygasną.
league-remove-yes = Tak
league-only-organiser = Tylko ta przeglądarka wie, że jesteś organizatorem, a może o tym zapomnieć. Zaproś drugiego albo <link>zachowaj link do swoich statystyk</link>.
league-invite = Zaproś organizatora
league-invite-help = Wyślij ten link jednej osobie. Działa raz, przez tydzień.
league-invited = Masz zaproszenie do grona organizatorów
league-invited-help = Organizatorzy otwierają wieczory i mogą zmieniać tabelę.
league-accept = Przyjmij

league-who-is-who = Kto jest kim
league-person-name = Imię w tej lidze
league-erase = Usuń imię tej osoby
league-erase-title = Usunąć imię tej osoby?
league-erase-warning = To bezpowrotnie usunie wszystkie imiona, pod którymi <bdi>{ $name }</bdi> występuje w tej lidze. Wyniki zostaną, podpisane „Były gracz”.
league-erase-yes = Usuń
league-merge-summary = Połącz z inną osobą
league-merge-into = Ta sama osoba co
league-merge-choose = Wybierz…
league-merge-other = Albo ktoś z innego sezonu
league-merge = Połącz
league-merge-title = Połączyć dwie osoby?
league-merge-warning = Wszystkie wyniki, które ma <bdi>{ $name }</bdi>, ze wszystkich sezonów, przejmie <bdi>{ $into }</bdi>. Później można je znów rozdzielić.
league-merge-yes = Połącz
league-merged = { $into } przejmuje wyniki zapisane jako { $name }.
league-split-summary = Rozdziel na dwie osoby
league-split-off = Oddziel
league-split-nights = Część wieczorów
league-split-phone = Telefon: { $name }
league-split-entered = Wyniki wpisane jako { $name }
league-split-which = Które wieczory należą do kogoś innego?
league-split-name = Imię drugiej osoby
league-split = Rozdziel
league-split-done = { $name } jest już w tabeli.
