league-start-title = Liga gründen
league-start-heading = Ein Link für die ganze Saison
league-start-help = Spielt eure Abende am Bildschirm oder mit echten Karten, und die Liga zählt sie zusammen. Frühere Ergebnisse kannst du aus einer Tabelle übernehmen.
league-start-name = Name der Liga
league-start-example = Dienstags-Euchre
league-start = Liga gründen

league-organise = Verwalten
league-organise-help = Um jemanden umzubenennen, zu vereinen oder zu trennen, ein Ergebnis zu korrigieren oder einen Abend auszulassen, wähle die Person oder den Abend auf der Seite der Liga.
league-rank-by = Wertung nach
league-nights-that-count = Gewertete Abende
league-nights-needed = Nötige Abende
league-names = Namen
league-own-name = Die Liga
league-season-name = Diese Saison
league-rename = Ändern
league-seasons = Saisons
league-close-season = Saison abschließen. Die nächste heißt
league-begin = Beginnen
league-close-title = { $season } abschließen?
league-close-warning = Ihre Tabelle bleibt lesbar, und { $season } beginnt leer.
league-close-during-night = Ein Abend läuft noch. Er zählt für { $season }, außer du lässt ihn erst enden.
league-close-yes = Abschließen
league-next-season = Saison { $number }
league-delete-season = Diese Saison löschen
league-delete-title = { $season } löschen?
league-delete-warning =
    { $count ->
        [one] Das löscht { $count } Abend endgültig.
       *[other] Das löscht { $count } Abende endgültig.
    }
league-reopened = { $season } wird wieder die laufende Saison.
league-delete-yes = Löschen

league-correct-hint = Wähle Punkte oder Namen, um sie zu korrigieren.
league-correct-points = Punkte von { $name } korrigieren: { $points }
league-correct-title = Ergebnis von { $name }
league-correct-help = Folgen die Plätze dieses Abends den Punkten, werden sie neu berechnet, außer du änderst den Platz.
league-correct-save = Korrektur speichern

league-organisers = Ligaleitung
league-organiser-you = { $name } (du)
league-step-down = Zurücktreten
league-step-down-title = Zurücktreten?
league-remove = Entfernen
league-remove-title = { $name } entfernen?
league-remove-warning = Nur eine neue Einladung gibt die Rolle zurück. Offene Einladungen verfallen.
league-remove-yes = Ja
league-only-organiser = Nur dieser Browser weiß, dass du die Liga leitest, und er kann es vergessen. Lade eine zweite Person ein, oder <link>sichere den Link deiner Bilanz</link>.
league-invite = Weiteren Leiter einladen
league-invite-help = Schick diesen Link einer Person. Er gilt einmal, eine Woche lang.
league-invited = Du bist zur Ligaleitung eingeladen
league-invited-help = Die Ligaleitung eröffnet jeden Abend und kann die Tabelle ändern.
league-accept = Annehmen

league-who-is-who = Wer ist wer
league-person-name = Name in dieser Liga
league-erase = Namen löschen
league-erase-title = Namen löschen?
league-erase-warning = Das löscht endgültig jeden Namen, den <bdi>{ $name }</bdi> in dieser Liga hatte. Die Ergebnisse bleiben, unter „Ehemaliger Spieler“.
league-erase-yes = Löschen
league-merge-summary = Mit jemandem vereinen
league-merge-into = Dieselbe Person wie
league-merge-choose = Wählen…
league-merge-other = Oder jemand aus einer anderen Saison
league-merge = Vereinen
league-merge-title = Zwei Personen vereinen?
league-merge-warning = Alle Ergebnisse von <bdi>{ $name }</bdi>, in jeder Saison, gehen an <bdi>{ $into }</bdi>. Du kannst sie später wieder trennen.
league-merge-yes = Vereinen
league-merged = Die Ergebnisse von { $name } zählen jetzt für { $into }.
league-split-summary = In zwei Personen trennen
league-split-off = Abtrennen
league-split-nights = Einige Abende
league-split-phone = Handy von { $name }
league-split-entered = Ergebnisse unter { $name }
league-split-which = Welche Abende waren von jemand anderem?
league-split-name = Name der anderen Person
league-split = Trennen
league-split-done = { $name } steht jetzt in der Tabelle.
