night-standings = Klasyfikacja
night-final-standings = Klasyfikacja końcowa
night-per-round = Na rundę
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Wpadki rywali
    }
night-namesake = { $name } ({ $number })
night-team = Drużyna
night-wins = Wygr.
night-played = Partie
night-team-ranking =
    { $by ->
        [wins] O miejscach drużyn decydują wygrane, potem punkty, a potem bezpośrednia partia.
       *[points] O miejscach drużyn decydują punkty na rozegraną rundę.
    }
night-team-byes = Za rundę, w której drużyna pauzowała, liczy się jej średnia.
night-your-place = Twoje miejsce: <strong>{ $rank }</strong> na { $count }.
night-print-results = Drukuj wyniki
night-correct-name = Popraw imię
night-another = Zaplanuj kolejny wieczór

night-bot-played = W zastępstwie grał bot
night-under-half = Mniej niż połowa rozdań
night-tie-break =
    { $by ->
        [points] Przy remisie: więcej punktów
        [head_to_head] Przy remisie: wygrana bezpośrednia partia
        [loners] Przy remisie: więcej solo
        [euchres] Przy remisie: więcej wpadek rywali
       *[conceded] Przy remisie: mniej straconych punktów
    }
night-tied = Ex aequo

night-winners =
    { $count ->
        [0] Koniec wieczoru
        [1] Wygrywa { $names }!
       *[other] Wygrywają { $names }!
    }
night-champions = Mistrzowie: { $team }
night-no-winner-yet = Zwycięzcę poznamy, gdy będą wszystkie wyniki
night-many-winners = Na 1. miejscu ex aequo: { $count }
night-podium = Podium
night-podium-points = { $points } na rundę
night-podium-wins =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }

night-games = Wszystkie partie
night-no-games = Nie dokończono żadnego rozdania.
night-games-round = Runda { $round }
night-score-missing = { $round } · brakuje wyniku
night-missing =
    Brakuje { $count ->
        [one] { $count } wyniku
        [few] { $count } wyników
       *[many] { $count } wyników
    }
night-no-score = Brak wyniku

night-file = euchre-wieczor
night-csv-place = Miejsce
night-csv-name = Gracz
night-csv-per-round = Punkty na rundę
night-csv-conceded = Stracone
night-csv-deals = Rozdania
night-csv-note = Uwagi
