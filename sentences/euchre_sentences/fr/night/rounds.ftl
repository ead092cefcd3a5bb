night-round = Ronde { $round } sur { $rounds }
night-tables = Tables
night-earlier-rounds = Rondes précédentes
night-sitting-out = En congé : { $names }
night-table-finished = Terminé
night-table-playing = En jeu
night-table-deal =
    { $deals ->
        [0] Donne { $deal }
       *[other] Donne { $deal } sur { $deals }
    }

night-table-with = Table { $table }, avec <bdi>{ $partner }</bdi>
night-with = avec <bdi>{ $partner }</bdi>
night-against = contre { $names }
night-your-table-done = Votre table a fini
night-bye = Vous avez congé cette ronde
night-bye-help = Vous jouez à la prochaine ronde, ou avant si une place se libère.
night-last-bye-help = Vous jouez si une place se libère.
night-watching = Vous regardez
night-keeping-score = Vous tenez le pointage
night-substituted = L’hôte a donné votre place à <bdi>{ $name }</bdi>. Vos résultats restent au classement.
night-replace-bot = Remplacer un robot
night-name-to-replace-bot = Donnez votre nom pour remplacer un robot.
night-name-to-join = Donnez votre nom pour participer.
night-enrol-next = J’en suis pour la prochaine ronde
night-your-last-round = C’est votre dernière ronde.

night-watch = Regarder
night-watch-table = Regarder la table { $table }
night-caption = { $round } · Classement
night-next-deal = Vous jouez ici dès la prochaine donne.
night-all-tables = Toutes les tables
night-table-done = La table { $table } a fini
night-leave-table = Classement et autres tables
night-goes-on = Quand toutes les tables auront fini, la soirée continuera d’elle-même.
night-paused-help = Vos cartes seront là à la reprise.

night-paused = Mis en pause par l’hôte
night-countdown = On donne dans { $seconds } s
night-take-seats = Prenez vos places
night-needs-four = Il faut quatre joueurs pour la prochaine ronde
night-time-up = Le temps est écoulé
night-tables-playing =
    { $playing ->
        [0] Toutes les tables ont fini
       *[other] Tables encore en jeu : { $playing } sur { $tables }
    }
night-still-playing =
    { $count ->
        [1] Encore en jeu : table { $tables }
       *[other] Encore en jeu : tables { $tables }
    }

night-desk = Diriger la soirée
night-pause = Pause
night-pause-all = Tout mettre en pause
night-resume = Reprendre
night-substitute = Remplacer un joueur
night-change-players = Modifier les joueurs
night-timer = Minuterie
night-timer-minutes = { $minutes } min
night-timer-start = Lancer la minuterie
night-timer-clear = Annuler la minuterie
night-end-round-ask = Finir cette ronde…
night-end-round = Finir cette ronde
night-end-round-warning = Toutes les tables s’arrêtent maintenant.
night-finish-ask = Finir la soirée…
night-finish = Finir la soirée
night-finish-warning = Tout le monde va droit au podium.
night-cut-short-virtual = Les donnes finies comptent, et celles en cours sont annulées.
night-cut-short-real =
    { $count ->
        [0] Chaque table a un résultat.
        [1] La table { $tables } n’a pas de résultat. Vous pourrez l’entrer après.
       *[other] Les tables { $tables } n’ont pas de résultat. Vous pourrez les entrer après.
    }
night-print-round = Imprimer tables et classement
night-broadcast-open = Ouvrir la vue pour diffusion

night-screen-open = Ouvrir la vue grand écran
night-screen-title = Soirée d’Euchre
night-screen-code = Code <strong>{ $code }</strong>
night-screen-scan = Balayez pour jouer
night-screen-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
