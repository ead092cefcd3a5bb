night-players-so-far =
    { $count ->
        [one] { $count } joueur jusqu’ici.
       *[other] { $count } joueurs jusqu’ici.
    }
night-start = Lancer la soirée
night-enrolled = Vous en êtes! <bdi>{ $host }</bdi> va lancer la soirée.
night-enrol = J’en suis
night-evening = La soirée
night-reopen = Corriger la dernière soirée

night-cards = Cartes
night-cards-virtual = À l’écran
night-cards-real = Vraies cartes
night-cards-help =
    { $cards ->
        [real] Vous jouez à de vraies tables. La page dit qui s’assoit où, et additionne les points.
       *[virtual] Chacun joue sur son téléphone ou son ordinateur.
    }
night-deals = Donnes par ronde
night-game-ends = Une partie finit
night-ends-by-deals = Après ses donnes
night-ends-by-target = À un total
night-target = Partie en
night-rounds-of =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } de { $deals ->
        [one] { $deals } donne
       *[other] { $deals } donnes
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } partie
       *[other] { $rounds } parties
    } en { $target } points
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, puis des éliminatoires à { $playoff } équipes
    } : <strong>environ { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Nom de l’événement
night-rank-by = Classer les équipes par
night-partners-help =
    { $partners ->
        [fixed] Les équipes restent ensemble toute la soirée, et affrontent les autres à tour de rôle.
       *[rotate] Vous changez de partenaire à chaque ronde, et gardez vos propres points.
    }
night-spare = Table incomplète
night-spare-bots = Des robots
night-spare-sit-out = Congé à tour de rôle
night-spare-help =
    { $spare ->
        [bots] S’il manque du monde à la dernière table, des robots la complètent.
       *[sit_out] S’il manque du monde à la dernière table, on a congé à tour de rôle.
    }
night-count-loners = Compter les solos
night-count-loners-help = Chaque table note aussi qui a fait toutes les levées en solo.
night-real-summary = Vous jouez avec de vraies cartes, et entrez ici le résultat de votre table.

night-pair = Équipe { $number }
night-team-name = Nom d’équipe
night-late-team = Former une équipe avec deux personnes en attente
night-pair-up = Former l’équipe
night-spelling = Nom
night-no-phone = Sans téléphone
night-dropped = Dernière ronde
night-away = Pas là
night-bot-name = { $name } (robot)
night-give-place = Donner cette place à { $name }
night-give-to-bot = Donner cette place à un robot
night-give-seat = Donner ce siège à { $name }
night-step-out = Se retirer et regarder
night-take-off = Retirer de la liste
night-drop = Retirer dès la prochaine ronde
night-host-plays = Je joue aussi
night-add-label = Ajouter des joueurs sans téléphone
night-add-teams-help = Une ligne par équipe, comme « Les As : Anne & Luc ».
night-add =
    { $count ->
        [0] Ajouter
        [1] Ajouter
       *[other] Ajouter { $count } joueurs
    }
night-not-added = Non ajoutés : { $names }
night-print = Imprimer un tableau et des cartes de pointage
night-print-help = Ils ne correspondent à la soirée que si personne n’est arrivé ou parti depuis le début.

night-claim-title = Déjà sur la liste?
night-claim-yes = Oui, je suis { $name }
night-claim-no = Non, m’ajouter à la liste
night-claim-label = L’hôte a noté mon nom comme
night-claim-choose = Choisir…
night-claim = C’est moi
night-not-me = Je ne suis pas { $name }
night-undo-claim = Ce n’est pas { $name }

night-league-table = Le classement de la ligue
night-league-objection =
    <strong>Cette soirée ne compte pas dans la ligue.</strong> { $objection ->
        [not_organiser] Elle ne compte que si un organisateur de la ligue en est l’hôte avant le début.
        [league_full] La ligue est pleine. Ses organisateurs peuvent commencer une saison, ou en supprimer une ancienne.
        [season_deleted] Sa saison a été supprimée.
       *[league_not_found] La ligue n’existe plus.
    }
night-regulars = Là la dernière fois
night-regulars-help = Ces personnes peuvent participer avec leur téléphone, ou vous pouvez les ajouter.
night-add-regular = Ajouter <bdi>{ $name }</bdi>
