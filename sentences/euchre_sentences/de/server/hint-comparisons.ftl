coach-better = Besser: { action-words }.
hint-about-as-good = Etwa gleich gut: { action-words }.
hint-more-points = So machst du im Schnitt { NUMBER($points, minimumFractionDigits: 1) } Punkte mehr als mit „{ action-words }“.
hint-chances =
    { $ending ->
        [they-sweep] So macht ein Gegner in { $chance } % der Fälle solo alle Stiche, gegenüber { $other } % mit „{ action-words }“.
        [we-sweep] So macht deine Seite in { $chance } % der Fälle solo alle Stiche, gegenüber { $other } % mit „{ action-words }“.
        [they-march] So verlierst du in { $chance } % der Fälle alle Stiche, gegenüber { $other } % mit „{ action-words }“.
        [we-march] So macht deine Seite in { $chance } % der Fälle alle Stiche, gegenüber { $other } % mit „{ action-words }“.
        [we-fall-short]
            { $game ->
                [bid] So fällt deine Seite in { $chance } % der Fälle, gegenüber { $other } % mit „{ action-words }“.
               *[euchre] So fällt deine Seite in { $chance } % der Fälle, gegenüber { $other } % mit „{ action-words }“.
            }
        [they-fall-short]
            { $game ->
                [bid] So fällt der Ansager in { $chance } % der Fälle, gegenüber { $other } % mit „{ action-words }“.
               *[euchre] So fällt der Ansager in { $chance } % der Fälle, gegenüber { $other } % mit „{ action-words }“.
            }
        [we-make]
            { $game ->
                [bid] So erfüllt deine Seite in { $chance } % der Fälle ihr Gebot, gegenüber { $other } % mit „{ action-words }“.
               *[euchre] So macht deine Seite in { $chance } % der Fälle ihren Punkt, gegenüber { $other } % mit „{ action-words }“.
            }
       *[they-make]
            { $game ->
                [bid] So erfüllt ein Gegner in { $chance } % der Fälle sein Gebot, gegenüber { $other } % mit „{ action-words }“.
               *[euchre] So macht ein Gegner in { $chance } % der Fälle seinen Punkt, gegenüber { $other } % mit „{ action-words }“.
            }
    }

hint-chances-for-game = { hint-game-at-stake } So passiert das in { $chance } % der Fälle, gegenüber { $other } % mit „{ action-words }“.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Du verlierst die Partie, wenn ein Gegner solo alle Stiche macht.
        [we-sweep] Du gewinnst die Partie, wenn deine Seite solo alle Stiche macht.
        [they-march] Du verlierst die Partie, wenn du alle Stiche verlierst.
        [we-march] Du gewinnst die Partie, wenn deine Seite alle Stiche macht.
        [we-fall-short] Du verlierst die Partie, wenn deine Seite fällt.
        [they-fall-short] Du gewinnst die Partie, wenn der Ansager fällt.
        [we-make] Du gewinnst die Partie, wenn deine Seite ihren Punkt macht.
       *[they-make] Du verlierst die Partie, wenn ein Gegner seinen Punkt macht.
    }

action-words =
    { $action ->
        [play] { CARD($card, form: "den") } spielen
        [discard] { CARD($card, form: "den") } drücken
        [give] { CARD($card, form: "den") } abgeben
        [play-unknown] spielen
        [discard-unknown] drücken
        [give-unknown] abgeben
        [order] aufnehmen lassen
        [order-alone] solo aufnehmen lassen
        [pick-up] aufnehmen
        [pick-up-alone] solo aufnehmen
        [call] { TRUMP($trump) } ansagen
        [call-alone] { TRUMP($trump) } solo ansagen
        [bid] { $count } { TRUMP($trump) } reizen
        [moon]
            { $trump ->
                [nt] Mond ohne Trumpf reizen
                [low] Mond in Tief reizen
               *[suit] Mond in { TRUMP($trump) } reizen
            }
        [alone] solo spielen
        [defend-alone] solo verteidigen
        [with-partner] mit Partner spielen
        [swap] { CARD($card, form: "den") } tauschen
        [swap-unknown] tauschen
        [redeal] neu geben lassen
       *[pass] passen
    }
