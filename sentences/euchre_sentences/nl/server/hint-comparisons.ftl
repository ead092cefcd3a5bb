coach-better = Het is beter als je { nl-action-clause }.
hint-about-as-good = Het is ongeveer even goed als je { nl-action-clause }.
hint-more-points = Zo haal je gemiddeld { NUMBER($points, minimumFractionDigits: 1) } punt meer dan als je { nl-action-clause }.
hint-chances =
    { $ending ->
        [they-sweep] Zo is de kans op een solomars van een tegenstander { $chance }%, tegen { $other }% als je { nl-action-clause }.
        [we-sweep] Zo is de kans op een solomars aan jouw kant { $chance }%, tegen { $other }% als je { nl-action-clause }.
        [they-march] Zo is de kans dat je alle slagen verliest { $chance }%, tegen { $other }% als je { nl-action-clause }.
        [we-march] Zo is de kans dat jouw kant alle slagen haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
        [we-fall-short]
            { $game ->
                [bid] Zo is de kans dat jouw kant het bod niet haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
               *[euchre] Zo is de kans dat jouw kant nat gaat { $chance }%, tegen { $other }% als je { nl-action-clause }.
            }
        [they-fall-short]
            { $game ->
                [bid] Zo is de kans dat de bieder nat gaat { $chance }%, tegen { $other }% als je { nl-action-clause }.
               *[euchre] Zo is de kans dat de troefmaker nat gaat { $chance }%, tegen { $other }% als je { nl-action-clause }.
            }
        [we-make]
            { $game ->
                [bid] Zo is de kans dat jouw kant het bod haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
               *[euchre] Zo is de kans dat jouw kant het punt haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
            }
       *[they-make]
            { $game ->
                [bid] Zo is de kans dat een tegenstander het bod haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
               *[euchre] Zo is de kans dat een tegenstander het punt haalt { $chance }%, tegen { $other }% als je { nl-action-clause }.
            }
    }

hint-chances-for-game = { hint-game-at-stake } Zo is die kans { $chance }%, tegen { $other }% als je { nl-action-clause }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Je verliest de partij als een tegenstander solo alle slagen haalt.
        [we-sweep] Je wint de partij als jouw kant solo alle slagen haalt.
        [they-march] Je verliest de partij als alle slagen naar de tegenpartij gaan.
        [we-march] Je wint de partij als jouw kant alle slagen haalt.
        [we-fall-short] Je verliest de partij als jouw kant nat gaat.
        [they-fall-short] Je wint de partij als de troefmaker nat gaat.
        [we-make] Je wint de partij als jouw kant het punt haalt.
       *[they-make] Je verliest de partij als een tegenstander het punt haalt.
    }

action-words =
    { $action ->
        [play] { CARD($card) } spelen
        [discard] { CARD($card) } wegleggen
        [give] { CARD($card) } geven
        [play-unknown] een kaart spelen
        [discard-unknown] een kaart wegleggen
        [give-unknown] een kaart geven
        [order] aannemen
        [order-alone] aannemen en alleen gaan
        [pick-up] oppakken
        [pick-up-alone] oppakken en alleen gaan
        [call] { TRUMP($trump) } kiezen
        [call-alone] alleen gaan in { TRUMP($trump) }
        [bid] { hint-count } { TRUMP($trump) } bieden
        [moon]
            { $trump ->
                [nt] slem in sans bieden
                [low] slem in laag bieden
               *[suit] slem in { TRUMP($trump) } bieden
            }
        [alone] alleen gaan
        [defend-alone] alleen verdedigen
        [with-partner] met maat spelen
        [swap] { CARD($card) } ruilen
        [swap-unknown] ruilen
        [redeal] opnieuw laten delen
       *[pass] passen
    }
# The same after "als je", where the verb is finite and comes last.
nl-action-clause =
    { $action ->
        [play] de { CARD($card) } speelt
        [discard] de { CARD($card) } weglegt
        [give] de { CARD($card) } geeft
        [play-unknown] een kaart speelt
        [discard-unknown] een kaart weglegt
        [give-unknown] een kaart geeft
        [order] aanneemt
        [order-alone] aanneemt en alleen gaat
        [pick-up] oppakt
        [pick-up-alone] oppakt en alleen gaat
        [call] { TRUMP($trump) } kiest
        [call-alone] alleen gaat in { TRUMP($trump) }
        [bid] { hint-count } { TRUMP($trump) } biedt
        [moon]
            { $trump ->
                [nt] slem in sans biedt
                [low] slem in laag biedt
               *[suit] slem in { TRUMP($trump) } biedt
            }
        [alone] alleen gaat
        [defend-alone] alleen verdedigt
        [with-partner] met je maat speelt
        [swap] de { CARD($card) } ruilt
        [swap-unknown] ruilt
        [redeal] opnieuw laat delen
       *[pass] past
    }
