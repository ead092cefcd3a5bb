coach-better = Era melhor { action-words }.
hint-about-as-good = Dá quase no mesmo { action-words }.
hint-more-points = Assim você faz, em média, { NUMBER($points, minimumFractionDigits: 1) } { NUMBER($points, minimumFractionDigits: 1) ->
        [one] ponto
       *[other] pontos
    } a mais do que ao { action-words }.
hint-chances =
    Assim { $ending ->
        [they-sweep] um adversário faz todas as vazas em solo
        [we-sweep] seu lado faz todas as vazas em solo
        [they-march] você perde todas as vazas
        [we-march] seu lado faz todas as vazas
        [we-fall-short]
            { $game ->
                [bid] seu lado cai
               *[euchre] seu lado leva euchre
            }
        [they-fall-short]
            { $game ->
                [bid] quem pediu cai
               *[euchre] quem chamou leva euchre
            }
        [we-make]
            { $game ->
                [bid] seu lado faz as vazas que pediu
               *[euchre] seu lado marca o ponto
            }
       *[they-make]
            { $game ->
                [bid] um adversário faz as vazas que pediu
               *[euchre] um adversário marca o ponto
            }
    } em { $chance }% das vezes, contra { $other }% ao { action-words }.

hint-chances-for-game = { hint-game-at-stake } Jogando assim, isso acontece em { $chance }% das vezes, contra { $other }% ao { action-words }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Você perde a partida se um adversário fizer todas as vazas em solo.
        [we-sweep] Você vence a partida se seu lado fizer todas as vazas em solo.
        [they-march] Você perde a partida se perder todas as vazas.
        [we-march] Você vence a partida se seu lado fizer todas as vazas.
        [we-fall-short] Você perde a partida se seu lado levar euchre.
        [they-fall-short] Você vence a partida se quem chamou levar euchre.
        [we-make] Você vence a partida se seu lado marcar o ponto.
       *[they-make] Você perde a partida se um adversário marcar o ponto.
    }

action-words =
    { $action ->
        [play] jogar { CARD($card, form: "o") }
        [discard] descartar { CARD($card, form: "o") }
        [give] dar { CARD($card, form: "o") }
        [play-unknown] jogar
        [discard-unknown] descartar
        [give-unknown] dar uma carta
        [order] mandar pegar
        [order-alone] mandar pegar e jogar solo
        [pick-up] pegar
        [pick-up-alone] pegar e jogar solo
        [call] chamar { TRUMP($trump) }
        [call-alone] chamar solo { TRUMP($trump, form: "em") }
        [bid] pedir { $count } { TRUMP($trump, form: "em") }
        [moon]
            { $trump ->
                [nt] pedir a lua sem trunfo
                [low] pedir a lua em baixas
               *[suit] pedir a lua em { TRUMP($trump) }
            }
        [alone] jogar solo
        [defend-alone] defender solo
        [with-partner] jogar com o parceiro
        [swap] trocar { CARD($card, form: "o") } com o monte
        [swap-unknown] trocar com o monte
        [redeal] pedir novas cartas
       *[pass] passar
    }
