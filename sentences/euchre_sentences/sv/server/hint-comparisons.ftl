coach-better = Bättre att { action-words }.
hint-about-as-good = Det är ungefär lika bra att { action-words }.
hint-more-points = Då får du i snitt { NUMBER($points, minimumFractionDigits: 1) } poäng mer än genom att { action-words }.
hint-chances =
    { $ending ->
        [they-sweep] Då tar en motståndare alla stick solo i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
        [we-sweep] Då tar din sida alla stick solo i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
        [they-march] Då förlorar du alla stick i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
        [we-march] Då tar din sida alla stick i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
        [we-fall-short]
            { $game ->
                [bid] Då går din sida bet i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
               *[euchre] Då går din sida bet i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
            }
        [they-fall-short]
            { $game ->
                [bid] Då går spelföraren bet i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
               *[euchre] Då går spelföraren bet i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
            }
        [we-make]
            { $game ->
                [bid] Då klarar din sida sitt bud i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
               *[euchre] Då tar din sida sin poäng i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
            }
       *[they-make]
            { $game ->
                [bid] Då klarar en motståndare sitt bud i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
               *[euchre] Då tar en motståndare sin poäng i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
            }
    }

hint-chances-for-game = { hint-game-at-stake } Med det här draget händer det i { $chance } % av fallen, mot { $other } % om du väljer att { action-words }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Du förlorar partiet om en motståndare tar alla stick solo.
        [we-sweep] Du vinner partiet om din sida tar alla stick solo.
        [they-march] Du förlorar partiet om du förlorar alla stick.
        [we-march] Du vinner partiet om din sida tar alla stick.
        [we-fall-short] Du förlorar partiet om din sida går bet.
        [they-fall-short] Du vinner partiet om spelföraren går bet.
        [we-make] Du vinner partiet om din sida tar sin poäng.
       *[they-make] Du förlorar partiet om en motståndare tar sin poäng.
    }

action-words =
    { $action ->
        [play] spela { CARD($card) }
        [discard] lägga bort { CARD($card) }
        [give] ge { CARD($card) }
        [play-unknown] spela
        [discard-unknown] lägga bort
        [give-unknown] ge
        [order] säga ta upp
        [order-alone] säga ta upp solo
        [pick-up] ta upp
        [pick-up-alone] ta upp solo
        [call] välja { TRUMP($trump) }
        [call-alone] välja { TRUMP($trump) } solo
        [bid] bjuda { hint-count } { TRUMP($trump) }
        [moon]
            { $trump ->
                [nt] bjuda månen i sang
                [low] bjuda månen i låg
               *[suit] bjuda månen i { TRUMP($trump) }
            }
        [alone] spela solo
        [defend-alone] försvara solo
        [with-partner] spela med partner
        [swap] byta { CARD($card) }
        [swap-unknown] byta
        [redeal] begära omgiv
       *[pass] passa
    }
