save = Bewaar
save-csv = Download als spreadsheet (CSV)
save-workbook = Bewaar als Excel-werkmap
no-answer = De server antwoordt nog niet. We blijven het proberen…
input-cut-short = Er passen maar { $limit } tekens in, dus het einde is afgeknipt.
session-lost = De verbinding is verbroken. Probeer het opnieuw.
session-closed = De analyse is gesloten.

share-link = Link
share-copy = Kopieer link
share-button = Delen
share-qr-code = QR-code
share-qr-picture = QR-code van de link
share-copied =
    { $what ->
        [text] Tekst gekopieerd
       *[link] Link gekopieerd
    }
share-selected =
    { $what ->
        [text] De tekst is geselecteerd. Kopieer hem zelf.
       *[link] De link is geselecteerd. Kopieer hem zelf.
    }
share-local-only = Deze link werkt alleen op deze computer. Start de server met <code>euchre serve --lan</code> voor telefoons op je wifi, en met <code>--share</code> voor vrienden waar dan ook.
