import-link = Importuj wyniki z arkusza
import-title = Import wyników
import-heading = Z arkusza
import-help = Skoroszyt Excela lub plik CSV, w twoim własnym układzie. Nic się nie zapisze, dopóki nie potwierdzisz.
import-choose = Wybierz plik
import-chosen = Wybrano: <bdi>{ $file }</bdi>
import-paste = Albo wklej komórki
import-example =
    Data, Gracz, Punkty
    2026-01-06, Ania, 54
    2026-01-06, Jan, 47
import-sheet = Arkusz
import-sheets-together =
    { $count ->
        [one] { $count } arkusz, jako wieczór
        [few] { $count } arkusze, każdy jako wieczór
       *[many] { $count } arkuszy, każdy jako wieczór
    }

import-columns = Co jest w której kolumnie
import-columns-help = Popraw, co się nie zgadza, i odznacz wiersze do pominięcia. Kilka kolumn z punktami zostanie zsumowanych.
import-cells = Komórki arkusza
import-role-of = Kolumna „{ $column }”
import-role =
    { $role ->
        [date] Data
        [name] Gracz
        [first] Imię
        [last] Nazwisko
        [points] Punkty
        [night-points] Punkty wieczoru
        [person-points] Punkty gracza
        [total] Suma kontrolna
        [conceded] Stracone
        [place] Miejsce
        [byes] Za pauzę
        [round] Runda
        [night] Wieczór
       *[unused] Pomiń
    }
import-row-counts = Uwzględnij wiersz { $row }
import-more-rows = Pokaż więcej wierszy
import-header = Wiersz nagłówków
import-no-header = Brak
import-which-names = W której kolumnie są gracze?
import-which-points = W której kolumnie są punkty?
import-unsure = Sprawdź punkty: te kolumny można odczytać inaczej.

import-date = Data wieczoru
import-date-of = Data dla „{ $cell }”
import-year = Rok pierwszej daty
import-future = Zachowaj daty z przyszłości
import-repeats = Czym są dodatkowe wyniki z tego samego dnia?
import-repeats-rounds = Rundy do zsumowania
import-repeats-nights = Inny wieczór
import-repeats-mistakes = Pomyłki
import-answer-first = Najpierw odpowiedz na pytania powyżej.
import-order = Jaka data to 1/6?
import-order-help = Te daty można odczytać na dwa sposoby.
import-month-first = 6 stycznia
import-day-first = 1 czerwca

import-too-large = To ponad { $most } MB. Importuj po jednym sezonie i tylko potrzebne kolumny.
import-far-cell = Ten arkusz ma za dużo wierszy lub kolumn. Skopiuj same wyniki i wklej je tutaj.
import-not-text = Nie można odczytać tego pliku. Zapisz go jako skoroszyt Excela (.xlsx) lub CSV albo skopiuj komórki i wklej je tutaj.
import-stray-quote = W wierszu { $row } jest zbędny cudzysłów. Usuń go.
import-no-scores = Ten plik jest pusty.

import-problems = Wyniki, których nie da się odczytać
import-problems-count =
    Pominiemy { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }.
import-problems-more = I jeszcze { $count }.
import-no-name = Wiersz { $row }: brak imienia.
import-long-name = Wiersz { $row }: skróć „{ $cell }” do { $most } znaków.
import-repeated = Wiersz { $row }: { $name } ma już wynik z tego dnia.
import-no-points = Wiersz { $row }: { $name } nie ma wpisanych punktów.
import-bad-points = Wiersz { $row }: „{ $cell }” to nie całkowita liczba punktów.
import-many-points = Wiersz { $row }: „{ $cell }” przekracza limit { $most } punktów.
import-left-out =
    { $count ->
        [1] Pominięto wiersz { $rows }: to suma, nie ma wyniku albo jest odznaczony.
       *[other] Pominięto wiersze { $rows }: to sumy, nie mają wyników albo są odznaczone.
    }
import-misadded =
    W { $count ->
        [one] wierszu
        [few] wierszach
       *[many] wierszach
    } { $rows } punkty nie zgadzają się z sumą z arkusza.

import-check = Sprawdź przed importem
import-summary =
    <bdi>{ $season }</bdi>: { $nights ->
        [one] { $nights } wieczór
        [few] { $nights } wieczory
       *[many] { $nights } wieczorów
    } i { $people ->
        [one] { $people } osoba
        [few] { $people } osoby
       *[many] { $people } osób
    }.
import-known = Czy to ten sam wieczór, czy inny?
import-known-dates = Liga ma już wieczór w tych dniach: { $dates }.
import-known-same = Ten sam wieczór
import-skipped = Pominięto, bo liga miała wtedy swój wieczór: { $dates }.
import-newcomer = Debiut w sezonie
import-too-many-nights = Wieczorów byłoby { $count }, a sezon mieści { $most }.
import-too-many-people = Osób byłoby { $count }, a sezon mieści { $most }.
import-scores =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }
import-scores-replacing = { import-scores }, w miejsce poprzednich
import-confirm =
    Importuj { $count ->
        [one] { $count } wieczór
        [few] { $count } wieczory
       *[many] { $count } wieczorów
    }
import-progress = Importuję wieczór { $night } z { $nights }…
import-stopped = Przerwano na dacie { $date }.
import-done =
    Zaimportowano { $count ->
        [one] { $count } wieczór
        [few] { $count } wieczory
       *[many] { $count } wieczorów
    }.
