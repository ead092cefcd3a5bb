save = Lagre
save-csv = Last ned som regneark (CSV)
save-workbook = Lagre som Excel-fil
no-answer = Serveren svarer ikke ennå. Prøver fortsatt…
input-cut-short = Det er bare plass til { $limit } tegn, så slutten ble kuttet.
session-lost = Forbindelsen ble brutt. Prøv igjen.
session-closed = Analysen ble lukket.

share-link = Lenke
share-copy = Kopier lenke
share-button = Del
share-qr-code = QR-kode
share-qr-picture = QR-kode for lenken
share-copied =
    { $what ->
        [text] Teksten er kopiert
       *[link] Lenken er kopiert
    }
share-selected =
    { $what ->
        [text] Teksten er markert. Kopier den derfra.
       *[link] Lenken er markert. Kopier den derfra.
    }
share-local-only = Lenken virker bare på denne maskinen. Start serveren med <code>euchre serve --lan</code> for telefoner på ditt wifi, og med <code>--share</code> for venner hvor som helst.
