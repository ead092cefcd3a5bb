coach-better = Det er bedre å { action-words }.
hint-about-as-good = Det er omtrent like bra å { action-words }.
hint-more-points = Med dette valget får du i snitt { NUMBER($points, minimumFractionDigits: 1) } poeng mer enn ved å { action-words }.
hint-chances =
    { $ending ->
        [they-sweep] Med dette valget tar en motstander alle stikkene alene i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
        [we-sweep] Med dette valget får din side soloslem i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
        [they-march] Med dette valget taper du alle stikkene i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
        [we-march] Med dette valget tar din side alle stikkene i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
        [we-fall-short]
            { $game ->
                [bid] Med dette valget går din side bet i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
               *[euchre] Med dette valget går din side bet i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
            }
        [they-fall-short] Med dette valget går melderen bet i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
        [we-make]
            { $game ->
                [bid] Med dette valget klarer din side budet i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
               *[euchre] Med dette valget klarer din side meldingen i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
            }
       *[they-make]
            { $game ->
                [bid] Med dette valget klarer en motstander budet sitt i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
               *[euchre] Med dette valget klarer en motstander meldingen sin i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
            }
    }

hint-chances-for-game = { hint-game-at-stake } Med dette valget skjer det i { $chance } % av tilfellene, mot { $other } % om du velger å { action-words }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Du taper partiet hvis en motstander tar alle stikkene alene.
        [we-sweep] Du vinner partiet hvis din side får soloslem.
        [they-march] Du taper partiet hvis alle stikkene går til motparten.
        [we-march] Du vinner partiet hvis din side tar alle stikkene.
        [we-fall-short] Du taper partiet hvis din side går bet.
        [they-fall-short] Du vinner partiet hvis melderen går bet.
        [we-make] Du vinner partiet hvis din side klarer meldingen.
       *[they-make] Du taper partiet hvis en motstander klarer meldingen sin.
    }

action-words =
    { $action ->
        [play] spille { CARD($card) }
        [discard] kaste { CARD($card) }
        [give] gi { CARD($card) }
        [play-unknown] spille
        [discard-unknown] kaste
        [give-unknown] gi
        [order] melde opp
        [order-alone] melde opp alene
        [pick-up] ta opp
        [pick-up-alone] ta opp alene
        [call] melde { TRUMP($trump) }
        [call-alone] melde { TRUMP($trump) } alene
        [bid] by { hint-count } { TRUMP($trump) }
        [moon]
            { $trump ->
                [nt] skyte månen i grand
                [low] skyte månen i lav
               *[suit] skyte månen i { TRUMP($trump) }
            }
        [alone] spille alene
        [defend-alone] forsvare alene
        [with-partner] spille med makker
        [swap] bytte { CARD($card) } med talongen
        [swap-unknown] bytte med talongen
        [redeal] be om nye kort
       *[pass] passe
    }
