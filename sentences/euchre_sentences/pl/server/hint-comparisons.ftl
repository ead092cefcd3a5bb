coach-better = Lepiej { action-words }.
hint-about-as-good = Prawie równie dobrze można { action-words }.
hint-more-points = Tak zdobywasz średnio o { NUMBER($points, minimumFractionDigits: 1) } pkt więcej, niż gdy { pl-action-done }.
hint-chances =
    { $ending ->
        [they-sweep] W ten sposób rywal bierze komplet solo w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
        [we-sweep] W ten sposób twoja strona bierze komplet solo w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
        [they-march] W ten sposób oddajesz wszystkie lewy w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
        [we-march] W ten sposób twoja strona bierze komplet w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
        [we-fall-short]
            { $game ->
                [bid] W ten sposób twoja strona przegrywa kontrakt w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
               *[euchre] W ten sposób twoja strona wpada w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
            }
        [they-fall-short]
            { $game ->
                [bid] W ten sposób rozgrywający przegrywa kontrakt w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
               *[euchre] W ten sposób rozgrywający wpada w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
            }
        [we-make]
            { $game ->
                [bid] W ten sposób twoja strona wygrywa kontrakt w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
               *[euchre] W ten sposób twoja strona ugrywa swoje w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
            }
       *[they-make]
            { $game ->
                [bid] W ten sposób rywal wygrywa kontrakt w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
               *[euchre] W ten sposób rywal ugrywa swoje w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
            }
    }

hint-chances-for-game = { hint-game-at-stake } Przy takiej grze zdarza się to w { $chance }% przypadków, a gdy { pl-action-done } – w { $other }%.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Przegrasz partię, jeśli rywal weźmie komplet solo.
        [we-sweep] Wygrasz partię, jeśli twoja strona weźmie komplet solo.
        [they-march] Przegrasz partię, jeśli oddasz wszystkie lewy.
        [we-march] Wygrasz partię, jeśli twoja strona weźmie komplet.
        [we-fall-short] Przegrasz partię, jeśli twoja strona wpadnie.
        [they-fall-short] Wygrasz partię, jeśli rozgrywający wpadnie.
        [we-make] Wygrasz partię, jeśli twoja strona ugra swoje.
       *[they-make] Przegrasz partię, jeśli rywal ugra swoje.
    }

action-words =
    { $action ->
        [play] zagrać { CARD($card, form: "acc") }
        [discard] odłożyć { CARD($card, form: "acc") }
        [give] oddać { CARD($card, form: "acc") }
        [play-unknown] zagrać
        [discard-unknown] odłożyć kartę
        [give-unknown] oddać kartę
        [order] przyjąć atu
        [order-alone] przyjąć atu i grać solo
        [pick-up] wziąć kartę
        [pick-up-alone] wziąć kartę i grać solo
        [call] grać { TRUMP($trump, form: "in") }
        [call-alone] grać solo { TRUMP($trump, form: "in") }
        [bid] zalicytować { pl-action-bid }
        [moon] zalicytować { pl-action-moon }
        [alone] grać solo
        [defend-alone] bronić solo
        [with-partner] grać z partnerem
        [swap] wymienić { CARD($card, form: "acc") }
        [swap-unknown] wymienić karty z musikiem
        [redeal] poprosić o nowe rozdanie
       *[pass] spasować
    }
# The same in the second person, to follow "gdy".
pl-action-done =
    { $action ->
        [play] zagrasz { CARD($card, form: "acc") }
        [discard] odłożysz { CARD($card, form: "acc") }
        [give] oddasz { CARD($card, form: "acc") }
        [play-unknown] zagrasz
        [discard-unknown] odłożysz kartę
        [give-unknown] oddasz kartę
        [order] przyjmiesz atu
        [order-alone] przyjmiesz atu i zagrasz solo
        [pick-up] weźmiesz kartę
        [pick-up-alone] weźmiesz kartę i zagrasz solo
        [call] wybierzesz grę { TRUMP($trump, form: "in") }
        [call-alone] wybierzesz solo { TRUMP($trump, form: "in") }
        [bid] zalicytujesz { pl-action-bid }
        [moon] zalicytujesz { pl-action-moon }
        [alone] zagrasz solo
        [defend-alone] bronisz solo
        [with-partner] zagrasz z partnerem
        [swap] wymienisz { CARD($card, form: "acc") }
        [swap-unknown] wymienisz karty z musikiem
        [redeal] poprosisz o nowe rozdanie
       *[pass] spasujesz
    }
pl-action-bid =
    { $count ->
        [one] { $count } { TRUMP($trump) }
        [few] { $count } { TRUMP($trump, form: "plural") }
       *[many] { $count } { TRUMP($trump, form: "gen") }
    }
pl-action-moon =
    { $trump ->
        [nt] szlema bez atu
        [low] szlema w dół
       *[suit] szlema { TRUMP($trump, form: "in") }
    }
