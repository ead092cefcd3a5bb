import-link = Importer les résultats d’un tableur
import-title = Importer des résultats
import-heading = Depuis un tableur
import-help = Un classeur Excel ou un fichier CSV, disposé à votre façon. Rien n’est enregistré avant votre confirmation.
import-choose = Choisir un fichier
import-chosen = Choisi : <bdi>{ $file }</bdi>
import-paste = Ou collez les cellules
import-example =
    Date, Nom, Points
    2026-01-06, Anne, 54
    2026-01-06, Luc, 47
import-sheet = Feuille
import-sheets-together =
    { $count ->
        [one] { $count } feuille, comme une soirée
       *[other] { $count } feuilles, une par soirée
    }

import-columns = Le rôle de chaque colonne
import-columns-help = Corrigez ce qui est faux, et décochez une ligne pour l’omettre. Plusieurs colonnes de points s’additionnent.
import-cells = Les cellules de la feuille
import-role-of = Colonne « { $column } »
import-role =
    { $role ->
        [date] Date
        [name] Nom
        [first] Prénom
        [last] Nom de famille
        [points] Points
        [night-points] Points d’une soirée
        [person-points] Points d’un joueur
        [total] Total, à vérifier
        [conceded] Accordés
        [place] Rang
        [byes] Pour un congé
        [round] Ronde
        [night] Soirée
       *[unused] Inutilisée
    }
import-row-counts = La ligne { $row } compte
import-more-rows = Voir plus de lignes
import-header = Ligne des en-têtes
import-no-header = Aucune
import-which-names = Quelle colonne a les noms?
import-which-points = Quelle colonne a les points?
import-unsure = Vérifiez les points : ces colonnes pourraient se lire autrement.

import-date = Date de la soirée
import-date-of = Date pour « { $cell } »
import-year = Année de la première date
import-future = Garder les dates futures
import-repeats = Que sont les résultats en trop à une même date?
import-repeats-rounds = Des rondes à additionner
import-repeats-nights = Une autre soirée
import-repeats-mistakes = Des erreurs
import-answer-first = Répondez d’abord aux questions ci-dessus.
import-order = Quelle date est 1/6?
import-order-help = Ces dates se lisent dans les deux sens.
import-month-first = 6 janvier
import-day-first = 1er juin

import-too-large = Cela dépasse { $most } Mo. Importez une saison à la fois, avec les seules colonnes utiles.
import-far-cell = Cette feuille a trop de lignes ou de colonnes. Copiez seulement les résultats, et collez-les ici.
import-not-text = Ce fichier est illisible. Enregistrez-le en classeur Excel (.xlsx) ou en CSV, ou copiez les cellules et collez-les ici.
import-stray-quote = La ligne { $row } a un guillemet en trop. Retirez-le.
import-no-scores = Ce fichier est vide.

import-problems = Résultats illisibles
import-problems-count =
    { $count ->
        [one] { $count } résultat sera omis.
       *[other] { $count } résultats seront omis.
    }
import-problems-more = Et { $count } de plus.
import-no-name = Ligne { $row } : pas de nom.
import-long-name = Ligne { $row } : « { $cell } » dépasse { $most } caractères; raccourcissez-le.
import-repeated = Ligne { $row } : { $name } a déjà un résultat à cette date.
import-no-points = Ligne { $row } : pas de points pour { $name }.
import-bad-points = Ligne { $row } : « { $cell } » n’est pas un nombre entier de points.
import-many-points = Ligne { $row } : « { $cell } » dépasse la limite de { $most } points.
import-left-out =
    { $count ->
        [one] La ligne { $rows } est omise : c’est un total, ou elle est sans résultat ou décochée.
       *[other] Les lignes { $rows } sont omises : ce sont des totaux, ou elles sont sans résultat ou décochées.
    }
import-misadded =
    { $count ->
        [one] À la ligne { $rows }, les points ne donnent pas le total de la feuille.
       *[other] Aux lignes { $rows }, les points ne donnent pas le total de la feuille.
    }

import-check = À vérifier avant d’importer
import-summary =
    { $nights ->
        [one] { $nights } soirée
       *[other] { $nights } soirées
    } et { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }, pour <bdi>{ $season }</bdi>.
import-known = Est-ce la même soirée ou une autre?
import-known-dates = La ligue a déjà une soirée à ces dates : { $dates }.
import-known-same = La même soirée
import-skipped = Dates sautées, car la ligue y a joué une soirée : { $dates }.
import-newcomer = Nouveau cette saison
import-too-many-nights = Cela ferait { $count } soirées, et une saison en contient { $most }.
import-too-many-people = Cela ferait { $count } personnes, et une saison en contient { $most }.
import-scores =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
import-scores-replacing =
    { $count ->
        [one] { $count } résultat, qui remplace le précédent
       *[other] { $count } résultats, qui remplacent les précédents
    }
import-confirm =
    { $count ->
        [one] Importer { $count } soirée
       *[other] Importer { $count } soirées
    }
import-progress = Importation de la soirée { $night } sur { $nights }…
import-stopped = Arrêt au { $date }.
import-done =
    { $count ->
        [one] { $count } soirée importée.
       *[other] { $count } soirées importées.
    }
