person-name = Votre nom
person-ask-name = Comment vous appeler?
person-host = Hôte
person-muted = En sourdine
person-options = Options pour { $name }
person-same = Même personne que
person-same-help = Additionne leurs résultats.
person-same-nobody = Personne d’autre
person-unmute = Réactiver
person-mute = Mettre en sourdine
person-make-host = Nommer hôte
person-remove-ask = Exclure…
person-remove = Exclure
person-remove-close = Exclure et fermer la salle
person-remove-question = Exclure <bdi>{ $name }</bdi>, et effacer ses messages?
person-may-return = Cette personne pourrait revenir sous un autre nom, à moins que vous fermiez la salle aux nouveaux.
person-cannot-return = La salle est fermée aux nouveaux; cette personne ne peut donc pas revenir tant qu’elle le reste.

seating-between-deals = Les places ne changent qu’entre les donnes.
seating-covered = un robot prend le relais
seating-sit-label = S’asseoir ici
seating-sit = S’asseoir
seating-free = Place libre
seating-bot =
    { $level ->
        [casual] Robot amateur
        [expert] Robot expert
       *[strong] Robot fort
    }
seating-named-bot =
    { $level ->
        [casual] { $name }, robot amateur
        [expert] { $name }, robot expert
       *[strong] { $name }, robot fort
    }
seating-incoming = { $name } s’assoit ici à la prochaine donne
seating-draw = Tirer les équipes
seating-draw-ask = Tirer les équipes…
seating-draw-question = Tirer les équipes en pleine partie? On change de place à la prochaine donne, et chacun prend les points du camp qu’il rejoint.
seating-draw-yes = Tirer
seating-draw-no = Garder ces équipes
seating-level = Niveau du robot
seating-stand = Se lever et regarder
seating-vacate = Libérer cette place
seating-swap = Permuter avec { $name }
seating-give-back = C’est { $name } : lui rendre la place
seating-give = Lui faire remplacer { $name }

watch-title = Public
watch-screen = Ne joue pas
watch-more = et { $count } de plus
door-leavers = Autres dans la discussion
door-removed = Exclus
door-nameless = Exclusion antérieure
door-readmit = Réadmettre
door-screen = Admettre un joueur ou un grand écran
door-code = Six chiffres
door-admit = Admettre
door-six-digits = Tapez les six chiffres que montre l’écran.
door-admitted = Ce code permet maintenant d’entrer.
