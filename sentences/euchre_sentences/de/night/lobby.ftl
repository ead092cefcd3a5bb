night-players-so-far =
    { $count ->
        [one] Bisher { $count } Spieler.
       *[other] Bisher { $count } Spieler.
    }
night-start = Abend starten
night-enrolled = Du bist dabei. Warten, bis <bdi>{ $host }</bdi> startet.
night-enrol = Ich bin dabei
night-evening = Der Abend
night-reopen = Letzten Abend korrigieren

night-cards = Karten
night-cards-virtual = Am Bildschirm
night-cards-real = Echte Karten
night-cards-help =
    { $cards ->
        [real] Ihr gebt an echten Tischen. Die Seite sagt, wer wo sitzt, und zählt die Punkte zusammen.
       *[virtual] Jeder spielt am eigenen Handy oder Computer.
    }
night-deals = Spiele je Runde
night-game-ends = Eine Partie endet
night-ends-by-deals = Nach Spielzahl
night-ends-by-target = Nach Punkten
night-target = Spielen bis
night-rounds-of =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } mit je { $deals ->
        [one] { $deals } Spiel
       *[other] { $deals } Spielen
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } Partie
       *[other] { $rounds } Partien
    } bis { $target } Punkte
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, dann eine Endrunde der besten { $playoff }
    }: <strong>etwa { $hours ->
        [0] { $minutes } Min.
       *[other]
            { $minutes ->
                [0] { $hours } Std.
               *[other] { $hours } Std. { $minutes } Min.
            }
    }</strong>
night-event-title = Name des Turniers
night-rank-by = Teams werten nach
night-partners-help =
    { $partners ->
        [fixed] Paare bleiben den ganzen Abend zusammen und treffen reihum auf die anderen.
       *[rotate] Du bekommst jede Runde einen neuen Partner und behältst deine eigenen Punkte.
    }
night-spare = Wenn es nicht aufgeht
night-spare-bots = Bots füllen auf
night-spare-sit-out = Reihum aussetzen
night-spare-help =
    { $spare ->
        [bots] Ist der letzte Tisch nicht voll, füllen Bots ihn auf.
       *[sit_out] Ist der letzte Tisch nicht voll, setzt man reihum aus.
    }
night-count-loners = Solos zählen
night-count-loners-help = Jeder Tisch trägt auch ein, wer solo alle Stiche gemacht hat.
night-real-summary = Ihr spielt mit echten Karten und tragt hier das Ergebnis eures Tischs ein.

night-pair = Paar { $number }
night-team-name = Teamname
night-late-team = Team aus zwei Wartenden bilden
night-pair-up = Team bilden
night-spelling = Name
night-no-phone = Ohne Handy
night-dropped = Letzte Runde
night-away = Weg
night-bot-name = { $name } (Bot)
night-give-place = Diesen Platz an { $name } geben
night-give-to-bot = Diesen Platz einem Bot geben
night-give-seat = Diesen Platz an { $name } geben
night-step-out = Aussteigen und zuschauen
night-take-off = Von der Liste nehmen
night-drop = Ab der nächsten Runde streichen
night-host-plays = Ich spiele mit
night-add-label = Spieler ohne Handy eintragen
night-add-teams-help = Eine Zeile je Team, etwa „Asse: Anna & Ben“.
night-add =
    { $count ->
        [0] Eintragen
        [1] Eintragen
       *[other] { $count } Spieler eintragen
    }
night-not-added = Nicht eingetragen: { $names }
night-print = Plan und Punktekarten drucken
night-print-help = Sie passen nur zum Abend, wenn seit Beginn niemand kam oder ging.

night-claim-title = Schon auf der Liste?
night-claim-yes = Ja, ich bin { $name }
night-claim-no = Nein, mich neu eintragen
night-claim-label = Ich stehe auf der Liste als
night-claim-choose = Wählen…
night-claim = Das bin ich
night-not-me = Ich bin nicht { $name }
night-undo-claim = Das ist nicht { $name }

night-league-table = Die Ligatabelle
night-league-objection =
    <strong>Dieser Abend zählt nicht für die Liga.</strong> { $objection ->
        [not_organiser] Er zählt nur, wenn vor Beginn jemand von der Ligaleitung Gastgeber ist.
        [league_full] Die Liga ist voll. Die Ligaleitung kann eine neue Saison beginnen oder eine alte löschen.
        [season_deleted] Seine Saison wurde gelöscht.
       *[league_not_found] Die Liga gibt es nicht mehr.
    }
night-regulars = Letztes Mal dabei
night-regulars-help = Sie können per Handy dazukommen, oder du trägst sie ein.
night-add-regular = <bdi>{ $name }</bdi> eintragen
