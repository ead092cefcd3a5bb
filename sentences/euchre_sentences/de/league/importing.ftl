import-link = Ergebnisse aus einer Tabelle importieren
import-title = Importieren
import-heading = Aus einer Tabelle
import-help = Eine Excel-Mappe oder CSV-Datei, so wie du sie führst. Gespeichert wird erst, wenn du bestätigst.
import-choose = Datei wählen
import-chosen = Gewählt: <bdi>{ $file }</bdi>
import-paste = Oder Zellen einfügen
import-example =
    Datum, Name, Punkte
    2026-01-06, Anna, 54
    2026-01-06, Ben, 47
import-sheet = Blatt
import-sheets-together =
    { $count ->
        [one] { $count } Blatt, als ein Abend
       *[other] { $count } Blätter, je ein Abend
    }

import-columns = Was in den Spalten steht
import-columns-help = Ändere, was falsch ist, und entferne den Haken einer Zeile, um sie auszulassen. Mehrere Punktespalten werden addiert.
import-cells = Die Zellen des Blatts
import-role-of = Spalte „{ $column }“
import-role =
    { $role ->
        [date] Datum
        [name] Name
        [first] Vorname
        [last] Nachname
        [points] Punkte
        [night-points] Punkte eines Abends
        [person-points] Punkte eines Spielers
        [total] Summe, zur Prüfung
        [conceded] Gegenpunkte
        [place] Platz
        [byes] Fürs Aussetzen
        [round] Runde
        [night] Abend
       *[unused] Ungenutzt
    }
import-row-counts = Zeile { $row } zählt
import-more-rows = Mehr Zeilen zeigen
import-header = Kopfzeile
import-no-header = Keine
import-which-names = Welche Spalte hat die Namen?
import-which-points = Welche Spalte hat die Punkte?
import-unsure = Prüfe die Punkte: Diese Spalten ließen sich auch anders lesen.

import-date = Datum des Abends
import-date-of = Datum für „{ $cell }“
import-year = Jahr des ersten Datums
import-future = Daten in der Zukunft behalten
import-repeats = Was sind die weiteren Ergebnisse am selben Tag?
import-repeats-rounds = Runden zum Addieren
import-repeats-nights = Ein weiterer Abend
import-repeats-mistakes = Fehler
import-answer-first = Beantworte erst die Fragen oben.
import-order = Welches Datum ist 1/6?
import-order-help = Diese Daten lassen sich auf beide Arten lesen.
import-month-first = 6. Januar
import-day-first = 1. Juni

import-too-large = Das sind über { $most } MB. Importiere eine Saison nach der anderen, nur mit den nötigen Spalten.
import-far-cell = Dieses Blatt hat zu viele Zeilen oder Spalten. Kopiere nur die Ergebnisse und füge sie hier ein.
import-not-text = Diese Datei ist nicht lesbar. Speichere sie als Excel-Mappe (.xlsx) oder CSV, oder kopiere die Zellen und füge sie hier ein.
import-stray-quote = Zeile { $row } hat ein Anführungszeichen zu viel. Entferne es.
import-no-scores = Diese Datei ist leer.

import-problems = Unlesbare Ergebnisse
import-problems-count =
    { $count ->
        [one] { $count } Ergebnis wird ausgelassen.
       *[other] { $count } Ergebnisse werden ausgelassen.
    }
import-problems-more = Und { $count } weitere.
import-no-name = Zeile { $row }: kein Name.
import-long-name = Zeile { $row }: „{ $cell }“ hat über { $most } Zeichen; bitte kürzen.
import-repeated = Zeile { $row }: { $name } hat an diesem Tag schon ein Ergebnis.
import-no-points = Zeile { $row }: keine Punkte für { $name }.
import-bad-points = Zeile { $row }: „{ $cell }“ ist keine ganze Punktzahl.
import-many-points = Zeile { $row }: „{ $cell }“ liegt über der Grenze von { $most } Punkten.
import-left-out =
    { $count ->
        [one] Zeile { $rows } wird ausgelassen: Sie ist eine Summe, hat kein Ergebnis oder keinen Haken.
       *[other] Die Zeilen { $rows } werden ausgelassen: Sie sind Summen, haben kein Ergebnis oder keinen Haken.
    }
import-misadded =
    { $count ->
        [one] In Zeile { $rows } ergeben die Punkte nicht die Summe des Blatts.
       *[other] In den Zeilen { $rows } ergeben die Punkte nicht die Summe des Blatts.
    }

import-check = Vor dem Import prüfen
import-summary =
    { $nights ->
        [one] { $nights } Abend
       *[other] { $nights } Abende
    } und { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }, für <bdi>{ $season }</bdi>.
import-known = Ist das derselbe Abend oder ein weiterer?
import-known-dates = An diesen Tagen hat die Liga schon einen Abend: { $dates }.
import-known-same = Derselbe Abend
import-skipped = Übersprungen, weil die Liga da einen Abend gespielt hat: { $dates }.
import-newcomer = Neu in dieser Saison
import-too-many-nights = Das wären { $count } Abende, und eine Saison fasst { $most }.
import-too-many-people = Das wären { $count } Personen, und eine Saison fasst { $most }.
import-scores =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
import-scores-replacing =
    { $count ->
        [one] { $count } Ergebnis, statt des bisherigen
       *[other] { $count } Ergebnisse, statt der bisherigen
    }
import-confirm =
    { $count ->
        [one] { $count } Abend importieren
       *[other] { $count } Abende importieren
    }
import-progress = Importiere Abend { $night } von { $nights }…
import-stopped = Gestoppt bei { $date }.
import-done =
    { $count ->
        [one] { $count } Abend importiert.
       *[other] { $count } Abende importiert.
    }
