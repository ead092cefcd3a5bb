person-name = Dein Name
person-ask-name = Wie sollen wir dich nennen?
person-host = Gastgeber
person-muted = Stumm
person-options = Optionen für { $name }
person-same = Dieselbe Person wie
person-same-help = Zählt ihre Ergebnisse zusammen.
person-same-nobody = Niemand sonst
person-unmute = Wieder hören
person-mute = Stummschalten
person-make-host = Zum Gastgeber machen
person-remove-ask = Entfernen…
person-remove = Entfernen
person-remove-close = Entfernen und Raum schließen
person-remove-question = <bdi>{ $name }</bdi> entfernen und die Nachrichten löschen?
person-may-return = Die Person könnte als jemand Neues wiederkommen, außer du schließt den Raum für Neue.
person-cannot-return = Der Raum ist für Neue geschlossen; solange das so bleibt, kommt die Person nicht zurück.

seating-between-deals = Plätze wechseln nur zwischen den Spielen.
seating-covered = ein Bot springt ein
seating-sit-label = Hierher setzen
seating-sit = Setzen
seating-free = Freier Platz
seating-bot =
    { $level ->
        [casual] Hobby-Bot
        [expert] Profi-Bot
       *[strong] Starker Bot
    }
seating-named-bot =
    { $level ->
        [casual] Hobby-Bot { $name }
        [expert] Profi-Bot { $name }
       *[strong] Starker Bot { $name }
    }
seating-incoming = { $name } sitzt ab dem nächsten Spiel hier
seating-draw = Partner auslosen
seating-draw-ask = Partner auslosen…
seating-draw-question = Mitten in der Partie Partner auslosen? Man wechselt beim nächsten Spiel den Platz und übernimmt die Punkte der neuen Seite.
seating-draw-yes = Auslosen
seating-draw-no = Partner behalten
seating-level = Stärke des Bots
seating-stand = Aufstehen und zuschauen
seating-vacate = Platz freigeben
seating-swap = Mit { $name } tauschen
seating-give-back = Das ist { $name }: Platz zurückgeben
seating-give = Den Platz von { $name } geben

watch-title = Zuschauer
watch-screen = Spielt nicht
watch-more = und { $count } weitere
door-leavers = Andere im Chat
door-removed = Entfernt
door-nameless = Früher entfernt
door-readmit = Wieder einlassen
door-screen = Spieler oder großen Bildschirm einlassen
door-code = Sechs Ziffern
door-admit = Einlassen
door-six-digits = Gib die sechs Ziffern ein, die der Bildschirm zeigt.
door-admitted = Wer diesen Code hat, darf jetzt herein.
