coach-better = Meglio { action-words }.
hint-about-as-good = Va quasi altrettanto bene { action-words }.
hint-more-points = Così fai in media { NUMBER($points, minimumFractionDigits: 1) } punti in più rispetto a { action-words }.
hint-chances =
    { $ending ->
        [they-sweep] Così un avversario fa cappotto in solitaria { it-odds }.
        [we-sweep] Così la tua squadra fa cappotto in solitaria { it-odds }.
        [they-march] Così subisci cappotto { it-odds }.
        [we-march] Così la tua squadra fa cappotto { it-odds }.
        [we-fall-short]
            { $game ->
                [bid] Così la tua squadra va sotto { it-odds }.
               *[euchre] Così la tua squadra subisce l’euchre { it-odds }.
            }
        [they-fall-short]
            { $game ->
                [bid] Così chi ha dichiarato va sotto { it-odds }.
               *[euchre] Così chi ha chiamato subisce l’euchre { it-odds }.
            }
        [we-make]
            { $game ->
                [bid] Così la tua squadra fa le prese dichiarate { it-odds }.
               *[euchre] Così la tua squadra fa il punto { it-odds }.
            }
       *[they-make]
            { $game ->
                [bid] Così un avversario fa le prese dichiarate { it-odds }.
               *[euchre] Così un avversario fa il punto { it-odds }.
            }
    }
# "Volte su 100" needs no article, which before a percentage would depend on its sound.
it-odds =
    { $chance ->
        [1] 1 volta
       *[other] { $chance } volte
    } su 100, contro { $other } se scegli di { action-words }
hint-chances-for-game = { hint-game-at-stake } Così succede { it-odds }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Perdi la partita se un avversario fa cappotto in solitaria.
        [we-sweep] Vinci la partita se la tua squadra fa cappotto in solitaria.
        [they-march] Perdi la partita se subisci cappotto.
        [we-march] Vinci la partita se la tua squadra fa cappotto.
        [we-fall-short] Perdi la partita se la tua squadra subisce l’euchre.
        [they-fall-short] Vinci la partita se chi ha chiamato subisce l’euchre.
        [we-make] Vinci la partita se la tua squadra fa il punto.
       *[they-make] Perdi la partita se un avversario fa il punto.
    }
action-words =
    { $action ->
        [play] giocare { CARD($card, form: "the") }
        [discard] scartare { CARD($card, form: "the") }
        [give] dare { CARD($card, form: "the") }
        [play-unknown] giocare
        [discard-unknown] scartare
        [give-unknown] dare una carta
        [order] ordinare
        [order-alone] ordinare in solitaria
        [pick-up] prendere
        [pick-up-alone] prendere in solitaria
        [call] chiamare { TRUMP($trump) }
        [call-alone] chiamare { TRUMP($trump) } in solitaria
        [bid] dichiarare { hint-count } { TRUMP($trump, form: "at") }
        [moon]
            { $trump ->
                [nt] tentare lo slam senza briscola
                [low] tentare lo slam a rovescio
               *[suit] tentare lo slam a { TRUMP($trump) }
            }
        [alone] giocare in solitaria
        [defend-alone] difendere in solitaria
        [with-partner] giocare col compagno
        [swap] cambiare { CARD($card, form: "the") }
        [swap-unknown] cambiare tre carte
        [redeal] mandare a monte
       *[pass] passare
    }
