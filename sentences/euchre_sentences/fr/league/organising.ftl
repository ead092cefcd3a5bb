league-start-title = Créer une ligue
league-start-heading = Un seul lien pour toute la saison
league-start-help = Jouez vos soirées à l’écran ou avec de vraies cartes, et la ligue les additionne. Vous pouvez importer d’anciens résultats d’un tableur.
league-start-name = Nom de la ligue
league-start-example = Euchre du mardi
league-start = Créer la ligue

league-organise = Organiser
league-organise-help = Pour renommer, fusionner ou scinder quelqu’un, corriger un résultat ou omettre une soirée, choisissez la personne ou la soirée sur la page de la ligue.
league-rank-by = Classer par
league-nights-that-count = Soirées qui comptent
league-nights-needed = Soirées requises
league-names = Noms
league-own-name = La ligue
league-season-name = Cette saison
league-rename = Renommer
league-seasons = Saisons
league-close-season = Clore cette saison, et commencer
league-begin = Commencer
league-close-title = Clore { $season }?
league-close-warning = Son classement reste consultable, et { $season } commence à vide.
league-close-during-night = Une soirée est encore ouverte. Elle comptera dans { $season }, sauf si vous la laissez finir d’abord.
league-close-yes = La clore
league-next-season = Saison { $number }
league-delete-season = Supprimer cette saison
league-delete-title = Supprimer { $season }?
league-delete-warning =
    { $count ->
        [one] Cela efface { $count } soirée pour de bon.
       *[other] Cela efface { $count } soirées pour de bon.
    }
league-reopened = { $season } redevient la saison en cours.
league-delete-yes = La supprimer

league-correct-hint = Choisissez les points ou le nom de quelqu’un pour les corriger.
league-correct-points = Corriger les points pour { $name } : { $points }
league-correct-title = { $name } : son résultat
league-correct-help = Si les rangs de cette soirée suivent ses points, ils sont recalculés, sauf si vous changez le rang.
league-correct-save = Enregistrer la correction

league-organisers = Organisateurs
league-organiser-you = { $name } (vous)
league-step-down = Se retirer
league-step-down-title = Se retirer?
league-remove = Retirer
league-remove-title = Retirer { $name }?
league-remove-warning = Seule une nouvelle invitation rend ce rôle. Les invitations en attente expirent.
league-remove-yes = Oui
league-only-organiser = Seul ce navigateur sait que vous organisez, et il peut l’oublier. Invitez une deuxième personne, ou <link>gardez le lien de votre fiche</link>.
league-invite = Inviter un autre organisateur
league-invite-help = Envoyez ce lien à une seule personne. Il sert une fois, pendant une semaine.
league-invited = On vous invite à organiser
league-invited-help = Les organisateurs ouvrent chaque soirée, et peuvent modifier le classement.
league-accept = Accepter

league-who-is-who = Qui est qui
league-person-name = Nom dans cette ligue
league-erase = Effacer son nom
league-erase-title = Effacer son nom?
league-erase-warning = Cela efface pour de bon tous les noms portés par <bdi>{ $name }</bdi> dans cette ligue. Ses résultats restent, sous « Ancien joueur ».
league-erase-yes = L’effacer
league-merge-summary = Fusionner avec quelqu’un d’autre
league-merge-into = Même personne que
league-merge-choose = Choisir…
league-merge-other = Ou quelqu’un d’une autre saison
league-merge = Fusionner
league-merge-title = Fusionner deux personnes?
league-merge-warning = Tous les résultats obtenus par <bdi>{ $name }</bdi>, dans toutes les saisons, passent à <bdi>{ $into }</bdi>. Vous pourrez les séparer plus tard.
league-merge-yes = Les fusionner
league-merged = Les résultats obtenus par { $name } comptent maintenant pour { $into }.
league-split-summary = Scinder en deux personnes
league-split-off = Détacher
league-split-nights = Certaines soirées
league-split-phone = Le téléphone utilisé par { $name }
league-split-entered = Les résultats inscrits sous { $name }
league-split-which = Quelles soirées étaient celles d’une autre personne?
league-split-name = Nom de l’autre personne
league-split = Scinder
league-split-done = { $name } est maintenant au classement.
