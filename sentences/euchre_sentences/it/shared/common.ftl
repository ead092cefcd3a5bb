save = Salva
save-csv = Scarica come foglio di calcolo (CSV)
save-workbook = Salva come file Excel
no-answer = Il server non risponde ancora. Riproviamo…
input-cut-short = Ci stanno solo { $limit } caratteri: la fine è stata tagliata.
session-lost = La connessione è caduta. Riprova.
session-closed = L’analisi è stata chiusa.
share-link = Link
share-copy = Copia link
share-button = Condividi
share-qr-code = Codice QR
share-qr-picture = Codice QR del link
share-copied =
    { $what ->
        [text] Testo copiato
       *[link] Link copiato
    }
share-selected =
    { $what ->
        [text] Il testo è selezionato. Copialo da lì.
       *[link] Il link è selezionato. Copialo da lì.
    }
share-local-only = Questo link funziona solo su questo computer. Per i telefoni sul tuo Wi-Fi avvia il server con <code>euchre serve --lan</code>, per gli amici lontani con <code>--share</code>.
