skill-title = Wie gut bin ich?
skill-none = Beende eine Partie zu viert. Kurz darauf hat der Trainer deine Züge bewertet.
skill-loss =
    Deine Züge verschenken { $loss } Punkte je Spiel, gemessen an { $count ->
        [one] { $count } bewerteten Spiel
       *[other] { $count } bewerteten Spielen
    }.
skill-early = Das ist ein grober Wert, bis du etwa fünf Partien gespielt hast.
skill-scale = Im Vergleich mit den Bots: weniger ist besser
skill-kinds = Nach Art des Zugs
skill-weeks = Woche für Woche
skill-method = Das ist das Urteil eines Computers, und ± ist sein Standardfehler. Züge nach einem Tipp zählen nicht. Ein ausgelasteter Server lässt Partien aus.

skill-habit-title = Deine teuerste Gewohnheit
skill-habit =
    { $habit ->
        [orders_too_seldom] Du passt, wo du aufnehmen lassen solltest.
        [orders_too_often] Du lässt aufnehmen, wo du passen solltest.
        [calls_too_seldom] Du passt, wo du eine Farbe ansagen solltest.
        [calls_too_often] Du sagst eine Farbe an, wo du passen solltest.
        [calls_wrong_suit] Du sagst die falsche Farbe an.
        [alone_too_seldom] Du verpasst Chancen auf ein Solo.
        [alone_too_often] Du spielst solo, wo du deinen Partner brauchst.
        [discards_wrong_card] Du drückst die falsche Karte.
        [leads_trump_too_seldom] Du sparst Trumpf, wo du ihn ausspielen solltest.
        [leads_trump_too_often] Du spielst Trumpf aus, wo du ihn sparen solltest.
        [leads_wrong_card] Du spielst die falsche Karte aus.
        [takes_too_seldom] Du bleibst klein, wo du auf den Stich gehen solltest.
        [takes_too_often] Du gehst auf den Stich, wo du klein bleiben solltest.
       *[follows_with_wrong_card] Du gibst nach fremdem Ausspiel die falsche Karte zu.
    }
skill-habit-cost = Das kostet dich { $loss } Punkte je Spiel.
skill-deal = { $day }, Spiel { $number }
skill-deal-cost = { $loss } Punkte
skill-practise = Üben
skill-mistakes = Meine Fehler ({ $count })
