coach-better = Mejor { action-words }.
hint-about-as-good = Da casi lo mismo { action-words }.
hint-more-points = Así sacas en promedio { NUMBER($points, minimumFractionDigits: 1) } puntos más que si eliges { action-words }.
hint-chances =
    { $ending ->
        [they-sweep] Así un rival hace capote a solas { es-how-often }.
        [we-sweep] Así tu bando hace capote a solas { es-how-often }.
        [they-march] Así pierdes todas las bazas { es-how-often }.
        [we-march] Así tu bando gana todas las bazas { es-how-often }.
        [we-fall-short]
            { $game ->
                [bid] Así tu bando cae { es-how-often }.
               *[euchre] Así tu bando sufre un euchre { es-how-often }.
            }
        [they-fall-short]
            { $game ->
                [bid] Así quien apostó cae { es-how-often }.
               *[euchre] Así quien cantó sufre un euchre { es-how-often }.
            }
        [we-make]
            { $game ->
                [bid] Así tu bando cumple su apuesta { es-how-often }.
               *[euchre] Así tu bando logra su punto { es-how-often }.
            }
       *[they-make]
            { $game ->
                [bid] Así un rival cumple su apuesta { es-how-often }.
               *[euchre] Así un rival logra su punto { es-how-often }.
            }
    }
es-how-often = el { $chance }% de las veces, frente al { $other }% si eliges { action-words }

hint-chances-for-game = { hint-game-at-stake } Con esta jugada, eso ocurre { es-how-often }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Pierdes la partida si un rival hace capote a solas.
        [we-sweep] Ganas la partida si tu bando hace capote a solas.
        [they-march] Pierdes la partida si no haces ninguna baza.
        [we-march] Ganas la partida si tu bando hace todas las bazas.
        [we-fall-short] Pierdes la partida si tu bando sufre un euchre.
        [they-fall-short] Ganas la partida si quien cantó sufre un euchre.
        [we-make] Ganas la partida si tu bando logra su punto.
       *[they-make] Pierdes la partida si un rival logra su punto.
    }

action-words =
    { $action ->
        [play] jugar { CARD($card, form: "el") }
        [discard] descartar { CARD($card, form: "el") }
        [give] dar { CARD($card, form: "el") }
        [play-unknown] jugar
        [discard-unknown] descartar
        [give-unknown] dar
        [order] aceptar
        [order-alone] aceptar a solas
        [pick-up] tomarla
        [pick-up-alone] tomarla a solas
        [call] cantar { TRUMP($trump) }
        [call-alone] cantar { TRUMP($trump) } a solas
        [bid] apostar { hint-count } { TRUMP($trump) }
        [moon]
            { $trump ->
                [nt] apostar luna sin triunfo
                [low] apostar luna a la baja
               *[suit] apostar luna en { TRUMP($trump) }
            }
        [alone] ir a solas
        [defend-alone] defender a solas
        [with-partner] jugar en equipo
        [swap] cambiar { CARD($card, form: "el") } con el pozo
        [swap-unknown] cambiar con el pozo
        [redeal] pedir otro reparto
       *[pass] pasar
    }
