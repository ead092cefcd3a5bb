record-cannot-open = Deine Bilanz lässt sich nicht öffnen
record-see-own = Bilanz dieses Browsers zeigen
record-empty = Noch keine Partien
record-empty-help = Beende eine Partie, dann sammeln sich hier deine Siege, Ansagen und Partner.
record-elsewhere = In einem anderen Browser gespielt? Öffne hier deinen Link, oder füge ihn auf der Startseite ein.
record-kind =
    { $kind ->
        [four_handed] Zu viert
        [two_handed] Zu zweit
        [three_handed] Zu dritt
        [six_handed] Zu sechst
        [bid] Reiz-Euchre
       *[unknown] Unbekannte Art
    }

record-so-far = Bisher
record-since = <bdi>{ $name }</bdi>, seit { $day }
record-you-since = Du, seit { $day }
record-games = Partien
record-win-rate = Siegquote
record-last-tied = Deine letzte Partie war remis.
record-last-won =
    { $count ->
        [1] Du hast deine letzte Partie gewonnen.
       *[other] Du hast deine letzten { $count } Partien gewonnen.
    }
record-last-lost =
    { $count ->
        [1] Du hast deine letzte Partie verloren.
       *[other] Du hast deine letzten { $count } Partien verloren.
    }
record-streaks =
    Längste Serien: { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    }.

record-trends = Verlauf
record-margins =
    { $count ->
        [1] Differenz deiner letzten Partie
       *[other] Differenz deiner letzten { $count } Partien
    }
record-games-won = Gewonnene Partien
record-game-number = Partie { $number }
record-more-charts = Nach zehn Partien erscheinen mehr Diagramme.
record-dots = Jeder Punkt steht für zehn Partien. Ein hohler hat bisher weniger.
record-chart-spoken = Älteste zuerst: { $figures }

record-calls = Deine Ansagen
record-kind-label = Spielart
record-all-kinds = Alle
record-calls-from =
    Aus { $deals ->
        [one] { $deals } Spiel
       *[other] { $deals } Spielen
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }.
record-called = Trumpf angesagt <small>von deinen Spielen</small>
record-made = Erfüllt <small>von deinen Ansagen</small>
record-euchred = Gefallen <small>von deinen Ansagen</small>
record-marched = Durchmarsch <small>von deinen Ansagen</small>
record-alone = Solo gespielt <small>von deinen Ansagen</small>
record-marched-alone = Solomarsch <small>von deinen Solos</small>
record-euchres = Gegner zu Fall gebracht <small>von deinen Spielen</small>

record-by-kind = Siege nach Spielart
record-with-people = Mit anderen Leuten
record-with-bots = Nur mit Bots
record-companions = Partner und Gegner
record-your-wins = Deine Siege
record-as-partner = Mit
record-as-opponent = Gegen
record-show-fewer = Weniger zeigen
record-show-all = Alle { $count } zeigen

record-opponents = gegen { $names }
record-uncounted = Die Summen lassen Partien von vor Beginn deiner Bilanz aus.
record-learn = Lernen<unseen>aus deinen Fehlern</unseen>

record-data = Deine Daten
record-private = Deine Bilanz siehst nur du.
record-expires = Sie wird am { $day } gelöscht, außer du spielst wieder.
record-download = Herunterladen
record-file-name = euchre-bilanz
record-forget = Vergiss mich
record-erase-title = Deine Bilanz löschen?
record-erase-help = Deine Bilanz, dein Link und deine Nachrichten werden endgültig gelöscht und deine anderen Geräte abgemeldet. Dein Name verschwindet aus allen Tischen, Aufzeichnungen, Ranglisten, Ligen und Bilanzen.
record-erase = Löschen
record-erasing = Lösche…
record-erased = Deine Bilanz und dein Name sind gelöscht.
