league-cannot-open = Impossible d’ouvrir cette ligue
league-current-season = Voir la saison en cours
league-share = Partager
league-share-help = Quiconque a ce lien peut regarder. Seuls les organisateurs modifient quoi que ce soit.
league-season = Saison
league-season-closed =
    Celle-ci est close. { $count ->
        [0] { "" }
        [1] { $names } l’a gagnée.
       *[other] { $names } ont fini ex æquo en tête.
    }
league-no-scores = Aucune soirée ne compte encore. Le classement paraît dès qu’une soirée arrive à son podium.

league-join-tonight = Rejoindre la soirée
league-go-to-tonight = Aller à la soirée
league-opened-at = La soirée a ouvert à { $time }
league-open-night = Ouvrir une soirée
league-open-another = Ouvrir une autre soirée

league-player = Joueur
league-place = Rang
league-points = Points
league-conceded = Accordés
league-total = Total
league-average = Moyenne
league-best = Meilleure
league-night = Soirée
league-nights = Soirées
league-wins = Vict.
league-nights-won = Soirées gagnées

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Classement selon la meilleure soirée de chacun.
               *[other] Classement selon les { $nights } meilleures soirées de chacun.
            }
        [average]
            { $nights ->
                [1] Classement selon la moyenne par soirée.
               *[other] Classement selon la moyenne par soirée. Il faut { $nights } soirées pour y figurer.
            }
       *[total] Classement selon le total des points.
    }
league-bye-points = Dont { $points } pour un congé
league-byes-help = Une ronde de congé imposé compte comme la ronde moyenne de la personne ce soir-là.
league-race = La course
league-race-runner = { $name } de { $first } à { $last }

league-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
league-won-by =
    { $count ->
        [0] Gagnée par un robot
       *[other] Gagnée par { $names }
    }
league-won-by-many = Gagnée par { $names } et { $more } de plus
league-left-out = Omise
league-all-nights = Voir les { $count } soirées
league-no-such-night = Cette soirée n’est pas dans cette saison.
league-scores = Résultats
league-source =
    { $source ->
        [real] Vraies cartes
        [imported] Depuis un tableur
       *[virtual] À l’écran
    }
league-night-counts = Compte au classement
league-night-left-out = Cette soirée est omise du classement.

league-no-such-person = Cette personne n’a aucune soirée dans cette saison.
league-none-counts = Aucune de ses soirées ne compte.
league-nights-played = { $played } sur { $held }
league-own-nights = Soirée par soirée

league-download-table = Le classement
league-download-scores = Tous les résultats
league-csv-table-file = { $title }-classement
league-csv-scores-file = { $title }-resultats
league-csv-date = Date
league-csv-name = Nom
league-csv-score = Résultat
league-csv-bye-points = Dont points de congé
