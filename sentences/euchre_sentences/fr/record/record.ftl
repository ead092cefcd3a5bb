record-cannot-open = Impossible d’ouvrir votre fiche
record-see-own = Voir la fiche de ce navigateur
record-empty = Pas encore de partie
record-empty-help = Finissez une partie, et vos victoires, prises et partenaires s’additionneront ici.
record-elsewhere = Vous avez joué dans un autre navigateur? Ouvrez votre lien ici, ou collez-le sur l’accueil.
record-kind =
    { $kind ->
        [four_handed] À quatre
        [two_handed] À deux
        [three_handed] À trois
        [six_handed] À six
        [bid] Aux enchères
       *[unknown] Type inconnu
    }

record-so-far = Bilan
record-since = <bdi>{ $name }</bdi>, depuis le { $day }
record-you-since = Vous, depuis le { $day }
record-games = Parties
record-win-rate = Réussite
record-last-tied = Votre dernière partie était nulle.
record-last-won =
    { $count ->
        [1] Vous avez gagné votre dernière partie.
       *[other] Vous avez gagné vos { $count } dernières parties.
    }
record-last-lost =
    { $count ->
        [1] Vous avez perdu votre dernière partie.
       *[other] Vous avez perdu vos { $count } dernières parties.
    }
record-streaks =
    Plus longues séries : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }.

record-trends = Tendances
record-margins =
    { $count ->
        [1] Écart de votre dernière partie
       *[other] Écart de vos { $count } dernières parties
    }
record-games-won = Parties gagnées
record-game-number = Partie { $number }
record-more-charts = D’autres graphiques paraissent après dix parties.
record-dots = Chaque point vaut dix parties. Un point creux en a moins, pour l’instant.
record-chart-spoken = Du plus ancien au plus récent : { $figures }

record-calls = Vos prises
record-kind-label = Type de jeu
record-all-kinds = Tous
record-calls-from =
    D’après { $deals ->
        [one] { $deals } donne
       *[other] { $deals } donnes
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
record-called = Vous avez pris <small>sur vos donnes</small>
record-made = Vous avez réussi <small>sur vos prises</small>
record-euchred = Vous avez subi un euchre <small>sur vos prises</small>
record-marched = Vous avez fait capot <small>sur vos prises</small>
record-alone = Vous avez joué en solo <small>sur vos prises</small>
record-marched-alone = Vous avez fait capot en solo <small>sur vos solos</small>
record-euchres = Vous avez infligé un euchre <small>sur vos donnes</small>

record-by-kind = Victoires par type de jeu
record-with-people = Avec d’autres personnes
record-with-bots = Avec des robots seulement
record-companions = Partenaires et adversaires
record-your-wins = Vos victoires
record-as-partner = Avec
record-as-opponent = Contre
record-show-fewer = Voir moins
record-show-all = Voir les { $count }

record-opponents = contre { $names }
record-uncounted = Les totaux omettent les parties d’avant le début de votre fiche.
record-learn = Apprendre<unseen>de vos erreurs</unseen>

record-data = Vos données
record-private = Votre fiche n’est visible que par vous.
record-expires = Elle sera effacée le { $day }, sauf si vous rejouez.
record-download = Télécharger
record-file-name = fiche-euchre
record-forget = M’oublier
record-erase-title = Effacer votre fiche?
record-erase-help = Votre fiche, votre lien et vos messages sont effacés pour de bon, et vos autres appareils sont déconnectés. Votre nom quitte chaque table, reprise, classement, ligue et fiche.
record-erase = L’effacer
record-erasing = Effacement…
record-erased = Votre fiche et votre nom ont été effacés.
