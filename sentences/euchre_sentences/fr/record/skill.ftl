skill-title = Quel est mon niveau?
skill-none = Finissez une partie à quatre. Peu après, le coach aura noté vos choix.
skill-loss =
    Vos choix cèdent { $loss } point par donne, sur { $count ->
        [one] { $count } donne notée
       *[other] { $count } donnes notées
    }.
skill-early = Ce chiffre reste approximatif avant environ cinq parties.
skill-scale = Face aux robots : plus bas, c’est mieux
skill-kinds = Par type de choix
skill-weeks = Semaine par semaine
skill-method = C’est le jugement d’un ordinateur, et ± est son erreur type. Les coups joués après un conseil sont omis. Un serveur occupé saute des parties.

skill-habit-title = Votre habitude la plus coûteuse
skill-habit =
    { $habit ->
        [orders_too_seldom] Vous passez quand il faudrait faire ramasser.
        [orders_too_often] Vous faites ramasser quand il faudrait passer.
        [calls_too_seldom] Vous passez quand il faudrait choisir une couleur.
        [calls_too_often] Vous choisissez une couleur quand il faudrait passer.
        [calls_wrong_suit] Vous choisissez la mauvaise couleur.
        [alone_too_seldom] Vous manquez des occasions de solo.
        [alone_too_often] Vous jouez en solo quand il vous faut votre partenaire.
        [discards_wrong_card] Vous écartez la mauvaise carte.
        [leads_trump_too_seldom] Vous gardez l’atout quand il faudrait le jouer.
        [leads_trump_too_often] Vous jouez atout quand il faudrait le garder.
        [leads_wrong_card] Vous entamez de la mauvaise carte.
        [takes_too_seldom] Vous jouez bas quand il faudrait tenter la levée.
        [takes_too_often] Vous tentez la levée quand il faudrait jouer bas.
       *[follows_with_wrong_card] Vous lâchez la mauvaise carte sur l’entame d’un autre.
    }
skill-habit-cost = Cela vous coûte { $loss } point par donne.
skill-deal = { $day }, donne { $number }
skill-deal-cost = { $loss } pt
skill-practise = S’exercer
skill-mistakes = Mes erreurs ({ $count })
