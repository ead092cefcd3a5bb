coach-better = Mieux vaut { action-words }.
hint-about-as-good = On peut tout aussi bien { action-words }.
hint-more-points = Ainsi, vous gagnez en moyenne { NUMBER($points, minimumFractionDigits: 1) } { NUMBER($points, minimumFractionDigits: 1) ->
        [one] point
       *[other] points
    } de plus que si vous { fr-action-vous }.
hint-chances =
    { $ending ->
        [they-sweep] Ainsi, un adversaire fait capot en solo { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
        [we-sweep] Ainsi, votre camp fait capot en solo { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
        [they-march] Ainsi, vous perdez toutes les levées { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
        [we-march] Ainsi, votre camp fait toutes les levées { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
        [we-fall-short]
            { $game ->
                [bid] Ainsi, votre camp chute { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
               *[euchre] Ainsi, votre camp subit un euchre { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
            }
        [they-fall-short]
            { $game ->
                [bid] Ainsi, le preneur chute { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
               *[euchre] Ainsi, le preneur subit un euchre { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
            }
        [we-make]
            { $game ->
                [bid] Ainsi, votre camp fait son contrat { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
               *[euchre] Ainsi, votre camp fait son point { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
            }
       *[they-make]
            { $game ->
                [bid] Ainsi, un adversaire fait son contrat { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
               *[euchre] Ainsi, un adversaire fait son point { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
            }
    }

hint-chances-for-game = { hint-game-at-stake } Ainsi, cela arrive { $chance } % du temps, contre { $other } % si vous { fr-action-vous }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] Vous perdez la partie si un adversaire fait capot en solo.
        [we-sweep] Vous gagnez la partie si votre camp fait capot en solo.
        [they-march] Vous perdez la partie si vous perdez toutes les levées.
        [we-march] Vous gagnez la partie si votre camp fait toutes les levées.
        [we-fall-short] Vous perdez la partie si votre camp subit un euchre.
        [they-fall-short] Vous gagnez la partie si le preneur subit un euchre.
        [we-make] Vous gagnez la partie si votre camp fait son point.
       *[they-make] Vous perdez la partie si un adversaire fait son point.
    }

action-words =
    { $action ->
        [play] jouer { CARD($card, form: "le") }
        [discard] écarter { CARD($card, form: "le") }
        [give] donner { CARD($card, form: "le") }
        [play-unknown] jouer
        [discard-unknown] écarter
        [give-unknown] donner
        [order] faire ramasser
        [order-alone] faire ramasser en solo
        [pick-up] ramasser
        [pick-up-alone] ramasser en solo
        [call] choisir { TRUMP($trump) }
        [call-alone] choisir { TRUMP($trump) } en solo
        [bid] annoncer { hint-count } { TRUMP($trump, form: "plural") }
        [moon]
            { $trump ->
                [nt] viser la lune à sans atout
                [low] viser la lune à la basse
               *[suit] viser la lune à { TRUMP($trump) }
            }
        [alone] jouer en solo
        [defend-alone] défendre en solo
        [with-partner] jouer en équipe
        [swap] échanger { CARD($card, form: "le") } au talon
        [swap-unknown] échanger au talon
        [redeal] demander une nouvelle donne
       *[pass] passer
    }
# The same, after "si vous".
fr-action-vous =
    { $action ->
        [play] jouez { CARD($card, form: "le") }
        [discard] écartez { CARD($card, form: "le") }
        [give] donnez { CARD($card, form: "le") }
        [play-unknown] jouez
        [discard-unknown] écartez
        [give-unknown] donnez
        [order] faites ramasser
        [order-alone] faites ramasser en solo
        [pick-up] ramassez
        [pick-up-alone] ramassez en solo
        [call] choisissez { TRUMP($trump) }
        [call-alone] choisissez { TRUMP($trump) } en solo
        [bid] annoncez { hint-count } { TRUMP($trump, form: "plural") }
        [moon]
            { $trump ->
                [nt] visez la lune à sans atout
                [low] visez la lune à la basse
               *[suit] visez la lune à { TRUMP($trump) }
            }
        [alone] jouez en solo
        [defend-alone] défendez en solo
        [with-partner] jouez en équipe
        [swap] échangez { CARD($card, form: "le") } au talon
        [swap-unknown] échangez au talon
        [redeal] demandez une nouvelle donne
       *[pass] passez
    }
