save = Speichern
save-csv = Als Tabelle laden (CSV)
save-workbook = Als Excel-Mappe speichern
no-answer = Der Server antwortet noch nicht. Wir versuchen es weiter…
input-cut-short = Nur { $limit } Zeichen passen, das Ende wurde abgeschnitten.
session-lost = Die Verbindung ist abgerissen. Versuche es noch einmal.
session-closed = Die Analyse wurde geschlossen.

share-link = Link
share-copy = Link kopieren
share-button = Teilen
share-qr-code = QR-Code
share-qr-picture = QR-Code des Links
share-copied =
    { $what ->
        [text] Text kopiert
       *[link] Link kopiert
    }
share-selected =
    { $what ->
        [text] Der Text ist markiert. Kopiere ihn von dort.
       *[link] Der Link ist markiert. Kopiere ihn von dort.
    }
share-local-only = Dieser Link geht nur auf diesem Computer. Starte den Server für Handys in deinem WLAN mit <code>euchre serve --lan</code> und für Freunde überall mit <code>--share</code>.
