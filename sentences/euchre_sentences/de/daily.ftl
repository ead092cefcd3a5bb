daily-title = Die Tagesspiele
daily-challenge-title = Ein Duell
daily-fetching = Lade die Spiele…
daily-cannot-open = Diese Spiele lassen sich nicht öffnen
daily-today = Die heutigen Spiele
daily-earlier-board = Die Rangliste vom { $day }

daily-new = Freund herausfordern
daily-new-title = Du legst vor
daily-new-help = Schick dann den Link. Deine Freunde bekommen dieselben Karten und versuchen, dich zu schlagen.
daily-deals = Spiele
daily-dare = Schlägst du { $margin }?
daily-set-score = Leg ein Ergebnis vor
daily-help = Alle bekommen dieselben Karten, mit einem Profi als Partner gegen zwei Profis. Du hast einen Versuch und keine Tipps.
daily-open-until = Offen bis { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } Tag in Folge. Bleib dran.
       *[other] { $days } Tage in Folge. Bleib dran.
    }
daily-attempt-used = Du hattest deinen Versuch mit diesen Spielen. Sein Ergebnis ist nicht gespeichert.
daily-resume = Zurück zu deiner Partie
daily-closed = Diese Spiele sind geschlossen.
daily-show-me = In der Rangliste zeigen
daily-name = Name
daily-anonymous = Anonym
daily-play = Spielen

daily-compare = Vergleichen und teilen
daily-result = Dein Ergebnis
daily-margin-help = Deine Punkte minus die der Gegner
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-late = Nach Schluss der Rangliste beendet
daily-first = Das erste Ergebnis
daily-only = Das einzige Ergebnis der Rangliste
daily-place =
    { $tied ->
        [0] { ordinal } Platz von { $players }
       *[other] Geteilter { ordinal } Platz von { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Du wärst auf dem { ordinal } Platz
       *[other] Du würdest den { ordinal } Platz teilen
    }

daily-share-label = Text zum Teilen
daily-copy = Kopieren
daily-share-challenge = Ein Euchre-Duell. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre-Tagesspiele, { $day }. { daily-share-dare }
        [1] Euchre-Tagesspiele, { $day }. { daily-share-dare }
       *[other] Euchre-Tagesspiele, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Schlag meine { $margin } mit denselben Karten:

daily-board = Die Rangliste
daily-board-empty = Noch steht niemand darin.
daily-rank = Rang
daily-players =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
daily-margin = Differenz
daily-own-row = <bdi>{ $name }</bdi> (du)
daily-show-more = Mehr zeigen
daily-trust = Es gibt keine Konten, also lebt die Rangliste vom Vertrauen.

daily-deal-by-deal = Spiel für Spiel
daily-expert = Ein Profi an deiner Stelle
daily-expert-margin = Ein Profi an deiner Stelle: <margin></margin>
daily-expert-playing = Ein Profi spielt deine Karten…
daily-deal = Spiel { $number }
daily-cards = Deine Karten
daily-upcard = Offene Karte
daily-up = Offen
daily-crowd =
    { $count ->
        [one] { $count } anderer, im Schnitt
       *[other] { $count } andere, im Schnitt
    }
daily-open-coach = Dort den Trainer öffnen.
daily-thrown-in = Ein Luschenblatt: zusammengeworfen.
daily-all-passed = Alle haben gepasst.
daily-call-made =
    { $who ->
        [you] Du hast { TRUMP($trump) } angesagt und erfüllt.
        [partner] Dein Partner hat { TRUMP($trump) } angesagt und erfüllt.
       *[other] { $name } hat { TRUMP($trump) } angesagt und erfüllt.
    }
daily-call-marched =
    { $who ->
        [you] Du hast { TRUMP($trump) } angesagt: Durchmarsch.
        [partner] Dein Partner hat { TRUMP($trump) } angesagt: Durchmarsch.
       *[other] { $name } hat { TRUMP($trump) } angesagt: Durchmarsch.
    }
daily-call-euchred =
    { $who ->
        [you] Du hast { TRUMP($trump) } angesagt und bist gefallen.
        [partner] Dein Partner hat { TRUMP($trump) } angesagt und ist gefallen.
       *[other] { $name } hat { TRUMP($trump) } angesagt und ist gefallen.
    }
daily-loner-made =
    { $who ->
        [you] Du hast { TRUMP($trump) } solo angesagt und erfüllt.
        [partner] Dein Partner hat { TRUMP($trump) } solo angesagt und erfüllt.
       *[other] { $name } hat { TRUMP($trump) } solo angesagt und erfüllt.
    }
daily-loner-marched =
    { $who ->
        [you] Du hast { TRUMP($trump) } solo angesagt: Durchmarsch.
        [partner] Dein Partner hat { TRUMP($trump) } solo angesagt: Durchmarsch.
       *[other] { $name } hat { TRUMP($trump) } solo angesagt: Durchmarsch.
    }
daily-loner-euchred =
    { $who ->
        [you] Du hast { TRUMP($trump) } solo angesagt und bist gefallen.
        [partner] Dein Partner hat { TRUMP($trump) } solo angesagt und ist gefallen.
       *[other] { $name } hat { TRUMP($trump) } solo angesagt und ist gefallen.
    }

daily-same-moves = Dieselben Züge wie du.
daily-no-majority = Kein Zug war beliebter als deiner.
daily-parting = Hat { $theirs }; du hast { $yours }.
daily-majority =
    { $who ->
        [person] Eine Person hat hier { $theirs }; du hast { $yours }.
        [most] Die meisten haben hier { $theirs }; du hast { $yours }.
       *[more] Mehr Leute haben hier { $theirs }; du hast { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Eine Person hat hier { $theirs }; du hast { $yours } und bist gefallen.
        [most] Die meisten haben hier { $theirs }; du hast { $yours } und bist gefallen.
       *[more] Mehr Leute haben hier { $theirs }; du hast { $yours } und bist gefallen.
    }
daily-move =
    { $move ->
        [play] { CARD($cards, form: "den") } gespielt
        [discard] { CARD($cards, form: "den") } gedrückt
        [give] { CARD($cards, form: "den") } abgegeben
        [swap] { CARD($cards, form: "den") } getauscht
        [order] aufnehmen lassen
        [order-alone] solo aufnehmen lassen
        [take] aufgenommen
        [take-alone] solo aufgenommen
        [call] { TRUMP($trump) } angesagt
        [call-alone] { TRUMP($trump) } solo angesagt
        [alone] solo gespielt
        [defend] solo verteidigt
        [partner] mit Partner gespielt
        [redeal] neu geben lassen
       *[pass] gepasst
    }
