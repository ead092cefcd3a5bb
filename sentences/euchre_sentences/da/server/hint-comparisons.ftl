coach-better = Det er bedre at { action-words }.
hint-about-as-good = Det er omtrent lige så godt at { action-words }.
hint-more-points = Med dette valg får du i snit { NUMBER($points, minimumFractionDigits: 1) } point mere end ved at { action-words }.
hint-chances =
    { $ending ->
        [they-sweep] Med dette valg tager en modstander alle stik solo { da-odds }.
        [we-sweep] Med dette valg tager din side alle stik solo { da-odds }.
        [they-march] Med dette valg taber du alle stik { da-odds }.
        [we-march] Med dette valg tager din side alle stik { da-odds }.
        [we-fall-short]
            { $game ->
                [bid] Med dette valg går din side bet { da-odds }.
               *[euchre] Med dette valg går din side bet { da-odds }.
            }
        [they-fall-short] Med dette valg går melderen bet { da-odds }.
        [we-make]
            { $game ->
                [bid] Med dette valg tager din side de meldte stik { da-odds }.
               *[euchre] Med dette valg får din side meldingen hjem { da-odds }.
            }
       *[they-make]
            { $game ->
                [bid] Med dette valg tager en modstander de meldte stik { da-odds }.
               *[euchre] Med dette valg får en modstander meldingen hjem { da-odds }.
            }
    }
# The ending that the comparisons share.
da-odds = i { $chance } % af tilfældene, mod { $other } % ved at { action-words }
hint-chances-for-game = { hint-game-at-stake } Med dette valg sker det { da-odds }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Du taber partiet, hvis en modstander tager alle stik solo.
        [we-sweep] Du vinder partiet, hvis din side tager alle stik solo.
        [they-march] Du taber partiet, hvis du taber alle stik.
        [we-march] Du vinder partiet, hvis din side tager alle stik.
        [we-fall-short] Du taber partiet, hvis din side går bet.
        [they-fall-short] Du vinder partiet, hvis melderen går bet.
        [we-make] Du vinder partiet, hvis din side får meldingen hjem.
       *[they-make] Du taber partiet, hvis en modstander får meldingen hjem.
    }
action-words =
    { $action ->
        [play] spille { CARD($card) }
        [discard] lægge { CARD($card) } af
        [give] give { CARD($card) }
        [play-unknown] spille
        [discard-unknown] lægge af
        [give-unknown] give et kort
        [order] beordre op
        [order-alone] beordre op solo
        [pick-up] tage op
        [pick-up-alone] tage op solo
        [call] melde { TRUMP($trump) }
        [call-alone] melde { TRUMP($trump) } solo
        [bid] melde { hint-count } { TRUMP($trump) }
        [moon]
            { $trump ->
                [nt] skyde månen i sans
                [low] skyde månen i lav
               *[suit] skyde månen i { TRUMP($trump) }
            }
        [alone] spille solo
        [defend-alone] spille solo imod
        [with-partner] spille med makker
        [swap] bytte { CARD($card) } med katten
        [swap-unknown] bytte med katten
        [redeal] bede om omgivning
       *[pass] melde pas
    }
