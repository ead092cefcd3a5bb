night-standings = Classement
night-final-standings = Classement final
night-per-round = Par ronde
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
night-namesake = { $name } ({ $number })
night-team = Équipe
night-wins = Vict.
night-played = Jouées
night-team-ranking =
    { $by ->
        [wins] Les équipes sont classées par victoires, puis par points, puis selon leur partie l’une contre l’autre.
       *[points] Les équipes sont classées par points par ronde jouée.
    }
night-team-byes = Une ronde de congé vaut à l’équipe sa propre moyenne.
night-your-place = Votre rang : <strong>{ $rank }</strong> sur { $count }.
night-print-results = Imprimer les résultats
night-correct-name = Corriger un nom
night-another = Préparer une autre soirée

night-bot-played = Un robot a joué à sa place
night-under-half = A joué moins de la moitié
night-tie-break =
    { $by ->
        [points] Départage : plus de points
        [head_to_head] Départage : a gagné leur duel
        [loners] Départage : plus de solos
        [euchres] Départage : plus d’euchres
       *[conceded] Départage : moins de points accordés
    }
night-tied = Ex æquo

night-winners =
    { $count ->
        [0] La soirée est finie
        [1] { $names } gagne!
       *[other] { $names } gagnent!
    }
night-champions = Champions : { $team }
night-no-winner-yet = Pas de gagnant tant qu’il manque un résultat
night-many-winners = { $count } ex æquo en tête
night-podium = Podium
night-podium-points = { $points } par ronde
night-podium-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }

night-games = Toutes les parties
night-no-games = Aucune donne n’a été finie.
night-games-round = Ronde { $round }
night-score-missing = { $round } · un résultat manque
night-missing =
    { $count ->
        [one] { $count } résultat manque
       *[other] { $count } résultats manquent
    }
night-no-score = Aucun résultat

night-file = soiree-euchre
night-csv-place = Rang
night-csv-name = Nom
night-csv-per-round = Points par ronde
night-csv-conceded = Accordés
night-csv-deals = Donnes
night-csv-note = Note
