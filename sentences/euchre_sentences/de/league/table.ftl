league-cannot-open = Diese Liga lässt sich nicht öffnen
league-current-season = Zur laufenden Saison
league-share = Teilen
league-share-help = Jeder mit diesem Link darf schauen. Nur die Ligaleitung ändert etwas.
league-season = Saison
league-season-closed =
    Diese ist abgeschlossen. { $count ->
        [0] { "" }
        [1] { $names } hat sie gewonnen.
       *[other] { $names } teilen sich den ersten Platz.
    }
league-no-scores = Noch zählt kein Abend. Die Tabelle erscheint, sobald einer bis zur Siegerehrung gespielt ist.

league-join-tonight = Heute mitspielen
league-go-to-tonight = Zum heutigen Spielabend
league-opened-at = Der Abend wurde um { $time } eröffnet
league-open-night = Spielabend eröffnen
league-open-another = Weiteren Abend eröffnen

league-player = Spieler
league-place = Platz
league-points = Punkte
league-conceded = Gegen
league-total = Summe
league-average = Schnitt
league-best = Beste
league-night = Abend
league-nights = Abende
league-wins = Siege
league-nights-won = Abendsiege

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Gewertet wird der beste Abend jeder Person.
               *[other] Gewertet werden die besten { $nights } Abende jeder Person.
            }
        [average]
            { $nights ->
                [1] Gewertet wird der Punkteschnitt je Abend.
               *[other] Gewertet wird der Punkteschnitt je Abend. Für einen Rang braucht es { $nights } Abende.
            }
       *[total] Gewertet wird die Punktsumme.
    }
league-bye-points = Davon { $points } fürs Aussetzen
league-byes-help = Eine Runde, die jemand aussetzen musste, zählt wie seine Durchschnittsrunde des Abends.
league-race = Das Rennen
league-race-runner = { $name } von { $first } auf { $last }

league-players =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
league-won-by =
    { $count ->
        [0] Ein Bot hat gewonnen
       *[other] Gewonnen von { $names }
    }
league-won-by-many = Gewonnen von { $names } und { $more } weiteren
league-left-out = Ausgelassen
league-all-nights = Alle { $count } Abende zeigen
league-no-such-night = Dieser Abend ist nicht in dieser Saison.
league-scores = Ergebnisse
league-source =
    { $source ->
        [real] Echte Karten
        [imported] Aus einer Tabelle
       *[virtual] Am Bildschirm
    }
league-night-counts = Zählt für die Tabelle
league-night-left-out = Dieser Abend zählt nicht für die Tabelle.

league-no-such-person = Diese Person hat in dieser Saison keine Abende.
league-none-counts = Kein Abend dieser Person zählt.
league-nights-played = { $played } von { $held }
league-own-nights = Abend für Abend

league-download-table = Die Tabelle
league-download-scores = Alle Ergebnisse
league-csv-table-file = { $title }-tabelle
league-csv-scores-file = { $title }-ergebnisse
league-csv-date = Datum
league-csv-name = Name
league-csv-score = Ergebnis
league-csv-bye-points = Davon fürs Aussetzen
