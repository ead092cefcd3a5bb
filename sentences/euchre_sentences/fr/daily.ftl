daily-title = Les donnes du jour
daily-challenge-title = Un défi
daily-fetching = Chargement des donnes…
daily-cannot-open = Impossible d’ouvrir ces donnes
daily-today = Les donnes d’aujourd’hui
daily-earlier-board = Le classement du { $day }

daily-new = Défier un ami
daily-new-title = Vous jouez en premier
daily-new-help = Envoyez ensuite le lien. Vos amis auront les mêmes cartes, et tenteront de faire mieux.
daily-deals = Donnes
daily-dare = Pouvez-vous battre { $margin }?
daily-set-score = Fixez le résultat à battre
daily-help = Tout le monde a les mêmes cartes, avec un partenaire expert contre deux experts. Un seul essai, sans conseils.
daily-open-until = Ouvert jusqu’au { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } jour de suite. Continuez.
       *[other] { $days } jours de suite. Continuez.
    }
daily-attempt-used = Vous avez eu votre essai à ces donnes. Son résultat n’est pas conservé.
daily-resume = Retour à votre partie
daily-closed = Ces donnes sont closes.
daily-show-me = Me montrer au classement
daily-name = Nom
daily-anonymous = Anonyme
daily-play = Jouer

daily-compare = Comparer et partager
daily-result = Votre résultat
daily-margin-help = Vos points, moins ceux de vos adversaires
daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-late = Terminé après la clôture du classement
daily-first = Premier résultat
daily-only = Seul résultat au classement
daily-place =
    { $tied ->
        [0] { ordinal } rang sur { $players }
       *[other] { ordinal } rang sur { $players }, ex æquo
    }
daily-unlisted-place =
    { $tied ->
        [0] Vous seriez au { ordinal } rang
       *[other] Vous seriez au { ordinal } rang, ex æquo
    }

daily-share-label = Texte à partager
daily-copy = Copier
daily-share-challenge = Un défi d’Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Donnes du jour d’Euchre, { $day }. { daily-share-dare }
        [1] Donnes du jour d’Euchre, { $day }. { daily-share-dare }
       *[other] Donnes du jour d’Euchre, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Battez mon { $margin } avec les mêmes cartes :

daily-board = Le classement
daily-board-empty = Personne n’y figure encore.
daily-rank = Rang
daily-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
daily-margin = Écart
daily-own-row = <bdi>{ $name }</bdi> (vous)
daily-show-more = Voir plus
daily-trust = Il n’y a pas de comptes; le classement repose sur la confiance.

daily-deal-by-deal = Donne par donne
daily-expert = Un expert à votre place
daily-expert-margin = Un expert à votre place : <margin></margin>
daily-expert-playing = Un expert joue vos cartes…
daily-deal = Donne { $number }
daily-cards = Vos cartes
daily-upcard = Retourne
daily-up = Ret.
daily-crowd =
    { $count ->
        [one] { $count } autre, en moyenne
       *[other] { $count } autres, en moyenne
    }
daily-open-coach = Ouvrir le coach à cet endroit.
daily-thrown-in = Main de fermier : donne annulée.
daily-all-passed = Tout le monde a passé.
daily-call-made =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } et réussi.
        [partner] Votre partenaire a choisi { TRUMP($trump) } et réussi.
       *[other] { $name } a choisi { TRUMP($trump) } et réussi.
    }
daily-call-marched =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } et fait capot.
        [partner] Votre partenaire a choisi { TRUMP($trump) } et fait capot.
       *[other] { $name } a choisi { TRUMP($trump) } et fait capot.
    }
daily-call-euchred =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } et subi un euchre.
        [partner] Votre partenaire a choisi { TRUMP($trump) } et subi un euchre.
       *[other] { $name } a choisi { TRUMP($trump) } et subi un euchre.
    }
daily-loner-made =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } en solo et réussi.
        [partner] Votre partenaire a choisi { TRUMP($trump) } en solo et réussi.
       *[other] { $name } a choisi { TRUMP($trump) } en solo et réussi.
    }
daily-loner-marched =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } en solo et fait capot.
        [partner] Votre partenaire a choisi { TRUMP($trump) } en solo et fait capot.
       *[other] { $name } a choisi { TRUMP($trump) } en solo et fait capot.
    }
daily-loner-euchred =
    { $who ->
        [you] Vous avez choisi { TRUMP($trump) } en solo et subi un euchre.
        [partner] Votre partenaire a choisi { TRUMP($trump) } en solo et subi un euchre.
       *[other] { $name } a choisi { TRUMP($trump) } en solo et subi un euchre.
    }

daily-same-moves = Les mêmes coups que vous.
daily-no-majority = Aucun coup n’a été plus populaire que le vôtre.
daily-parting = A { $theirs }; vous avez { $yours }.
daily-majority =
    { $who ->
        [person] Ici, une personne a { $theirs }; vous avez { $yours }.
        [most] Ici, la plupart ont { $theirs }; vous avez { $yours }.
       *[more] Ici, plus de gens ont { $theirs }; vous avez { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Ici, une personne a { $theirs }; vous avez { $yours } et subi un euchre.
        [most] Ici, la plupart ont { $theirs }; vous avez { $yours } et subi un euchre.
       *[more] Ici, plus de gens ont { $theirs }; vous avez { $yours } et subi un euchre.
    }
daily-move =
    { $move ->
        [play] joué { CARD($cards, form: "le") }
        [discard] écarté { CARD($cards, form: "le") }
        [give] donné { CARD($cards, form: "le") }
        [swap] échangé { CARD($cards, form: "le") }
        [order] fait ramasser
        [order-alone] fait ramasser en solo
        [take] ramassé
        [take-alone] ramassé en solo
        [call] choisi { TRUMP($trump) }
        [call-alone] choisi { TRUMP($trump) } en solo
        [alone] joué en solo
        [defend] défendu en solo
        [partner] joué en équipe
        [redeal] demandé une nouvelle donne
       *[pass] passé
    }
