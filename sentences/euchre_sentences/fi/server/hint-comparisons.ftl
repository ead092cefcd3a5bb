coach-better = Parempi valinta: { action-words }.
hint-about-as-good = Suunnilleen yhtä hyvä valinta: { action-words }.
hint-more-points = Näin saat keskimäärin { NUMBER($points, minimumFractionDigits: 1) } pistettä enemmän kuin jos { fi-action-you }.
hint-chances =
    { $ending ->
        [they-sweep] Näin vastustaja vie yksin kaikki tikit { fi-chances }.
        [we-sweep] Näin joukkueesi saa yksinpelillä kaikki tikit { fi-chances }.
        [they-march] Näin vastapuoli vie kaikki tikit { fi-chances }.
        [we-march] Näin joukkueesi vie kaikki tikit { fi-chances }.
        [we-fall-short]
            { $game ->
                [bid] Näin joukkueesi menee pietiin { fi-chances }.
               *[euchre] Näin joukkueesi kaatuu { fi-chances }.
            }
        [they-fall-short]
            { $game ->
                [bid] Näin pelinviejä menee pietiin { fi-chances }.
               *[euchre] Näin pelinviejä kaatuu { fi-chances }.
            }
        [we-make]
            { $game ->
                [bid] Näin joukkueesi saa tarjoamansa tikit { fi-chances }.
               *[euchre] Näin joukkueesi saa pisteensä { fi-chances }.
            }
       *[they-make]
            { $game ->
                [bid] Näin vastustaja saa tarjoamansa tikit { fi-chances }.
               *[euchre] Näin vastustaja saa pisteensä { fi-chances }.
            }
    }
fi-chances = { $chance } %:n todennäköisyydellä. Jos { fi-action-you }, luku on { $other } %

hint-chances-for-game = { hint-game-at-stake } Tällä valinnalla niin käy { fi-chances }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Häviät pelin, jos vastustaja vie yksin kaikki tikit.
        [we-sweep] Voitat pelin, jos joukkueesi saa yksinpelillä kaikki tikit.
        [they-march] Häviät pelin, jos vastapuoli vie kaikki tikit.
        [we-march] Voitat pelin, jos joukkueesi vie kaikki tikit.
        [we-fall-short] Häviät pelin, jos joukkueesi kaatuu.
        [they-fall-short] Voitat pelin, jos pelinviejä kaatuu.
        [we-make] Voitat pelin, jos joukkueesi saa pisteensä.
       *[they-make] Häviät pelin, jos vastustaja saa pisteensä.
    }

action-words =
    { $action ->
        [play] pelaa { CARD($card) }
        [discard] poista { CARD($card) }
        [give] anna { CARD($card) }
        [play-unknown] pelaa kortti
        [discard-unknown] poista kortti
        [give-unknown] anna kortti
        [order] määrää valtti
        [order-alone] määrää valtti ja pelaa yksin
        [pick-up] nosta kortti
        [pick-up-alone] nosta kortti ja pelaa yksin
        [call] huuda { TRUMP($trump, form: "par") }
        [call-alone] huuda { TRUMP($trump, form: "par") } ja pelaa yksin
        [bid] tarjoa { hint-count } { TRUMP($trump, form: "par") }
        [moon]
            { $trump ->
                [nt] tarjoa sangisoolo
                [low] tarjoa matalasoolo
               *[suit] tarjoa { TRUMP($trump) }soolo
            }
        [alone] pelaa yksin
        [defend-alone] puolusta yksin
        [with-partner] pelaa parin kanssa
        [swap] vaihda { CARD($card) }
        [swap-unknown] tee leskivaihto
        [redeal] pyydä uusi jako
       *[pass] passaa
    }
# The same in the second person, after "jos".
fi-action-you =
    { $action ->
        [play] pelaat { CARD($card, form: "gen") }
        [discard] poistat { CARD($card, form: "gen") }
        [give] annat { CARD($card, form: "gen") }
        [play-unknown] pelaat kortin
        [discard-unknown] poistat kortin
        [give-unknown] annat kortin
        [order] määräät valtin
        [order-alone] määräät valtin ja pelaat yksin
        [pick-up] nostat kortin
        [pick-up-alone] nostat kortin ja pelaat yksin
        [call] huudat { TRUMP($trump, form: "par") }
        [call-alone] huudat { TRUMP($trump, form: "par") } ja pelaat yksin
        [bid] tarjoat { hint-count } { TRUMP($trump, form: "par") }
        [moon]
            { $trump ->
                [nt] tarjoat sangisoolon
                [low] tarjoat matalasoolon
               *[suit] tarjoat { TRUMP($trump) }soolon
            }
        [alone] pelaat yksin
        [defend-alone] puolustat yksin
        [with-partner] pelaat parin kanssa
        [swap] vaihdat { CARD($card, form: "gen") }
        [swap-unknown] teet leskivaihdon
        [redeal] pyydät uuden jaon
       *[pass] passaat
    }
