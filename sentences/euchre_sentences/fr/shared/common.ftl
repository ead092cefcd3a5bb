save = Enregistrer
save-csv = Télécharger pour tableur (CSV)
save-workbook = Enregistrer pour Excel
no-answer = Le serveur ne répond pas encore. On réessaie…
input-cut-short = La limite est de { $limit } caractères : la fin a été coupée.
session-lost = La connexion a été perdue. Réessayez.
session-closed = L’analyse a été fermée.

share-link = Lien
share-copy = Copier le lien
share-button = Partager
share-qr-code = Code QR
share-qr-picture = Code QR du lien
share-copied =
    { $what ->
        [text] Texte copié
       *[link] Lien copié
    }
share-selected =
    { $what ->
        [text] Le texte est sélectionné. Copiez-le de là.
       *[link] Le lien est sélectionné. Copiez-le de là.
    }
share-local-only = Ce lien ne fonctionne que sur cet ordinateur. Pour les téléphones de votre Wi-Fi, lancez le serveur avec <code>euchre serve --lan</code>, et pour des amis n’importe où avec <code>--share</code>.
