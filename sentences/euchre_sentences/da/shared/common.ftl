save = Gem
save-csv = Hent som regneark (CSV)
save-workbook = Gem som Excel-fil
no-answer = Serveren svarer ikke endnu. Prøver stadig…
input-cut-short = Der er kun plads til { $limit } tegn, så resten er skåret fra.
session-lost = Forbindelsen blev afbrudt. Prøv igen.
session-closed = Gennemgangen blev lukket.
share-link = Link
share-copy = Kopiér link
share-button = Del
share-qr-code = QR-kode
share-qr-picture = QR-kode til linket
share-copied =
    { $what ->
        [text] Tekst kopieret
       *[link] Link kopieret
    }
share-selected =
    { $what ->
        [text] Teksten er markeret. Kopiér den derfra.
       *[link] Linket er markeret. Kopiér det derfra.
    }
share-local-only = Linket virker kun på denne computer. Start serveren med <code>euchre serve --lan</code> til telefoner på dit wi-fi, eller med <code>--share</code> til venner hvor som helst.
