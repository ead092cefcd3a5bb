lobby-invite = Envoyez le lien, ou dictez le code
lobby-rules = Règles
lobby-own-title =
    { $occasion ->
        [night] Votre soirée
       *[table] Votre table
    }
lobby-title =
    { $occasion ->
        [night] Soirée chez <bdi>{ $host }</bdi>
       *[table] Chez <bdi>{ $host }</bdi>
    }
lobby-start = Commencer
lobby-seat-free = Il y a une place pour vous.
lobby-sit = S’asseoir
lobby-seats = Places
lobby-full = Toutes les places sont prises.
lobby-lesson = Novice? Apprenez en attendant
lobby-waiting = <bdi>{ $host }</bdi> va lancer la partie.
lobby-screen-waiting = En attente du début de la partie
lobby-bots =
    { $count ->
        [one] { $count } robot jouera aussi.
       *[other] { $count } robots joueront aussi.
    }
lobby-standing =
    { $count ->
        [one] { $count } personne n’a pas pris place.
       *[other] { $count } personnes n’ont pas pris place.
    }

latecomer-welcome = Une partie est en cours. Vous pouvez remplacer un robot à la prochaine donne.
latecomer-watch = Juste regarder

call-title = Appel
call-none = Ajoutez un lien pour parler en jouant
call-label = Adresse de votre appel
call-help = Collez le lien de n’importe quelle appli audio ou vidéo. Seules les personnes assises le verront.
call-pin = Épingler
call-pinned = Toutes les personnes assises peuvent rejoindre l’appel sur { $site }.
call-unpin = Retirer l’appel

outside-title = Une partie est en cours
outside-table = La table
outside-closed = Cette table est fermée au public; ses cartes ne sont donc pas montrées.
outside-full = Toutes les places sont occupées.
outside-sit-with = S’asseoir avec { $names }
outside-sit-for = Remplacer { $name }

chat-log = Messages
chat-empty = Personne n’a rien dit.
chat-reactions = Réactions rapides
chat-label = Votre message
chat-placeholder = Dites un mot
chat-send = Envoyer
chat-unsent = Pas encore envoyé
chat-remove = Exclure { $name }…
chat-unread = Jaser, non lus : { $count }
chat-newest = <bdi>{ $name }</bdi> : <bdi>{ $text }</bdi>
chat-open = Ouvrir la discussion
chat-typing-off = On ne peut pas écrire tant que l’hôte n’ouvre pas la discussion.
