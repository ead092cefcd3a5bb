save = Spara
save-csv = Ladda ner som kalkylark (CSV)
save-workbook = Spara som Excel-fil
no-answer = Servern svarar inte än. Försöker igen…
input-cut-short = Bara { $limit } tecken får plats, så slutet klipptes.
session-lost = Anslutningen bröts. Försök igen.
session-closed = Analysen stängdes.

share-link = Länk
share-copy = Kopiera länk
share-button = Dela
share-qr-code = QR-kod
share-qr-picture = Länkens QR-kod
share-copied =
    { $what ->
        [text] Texten kopierad
       *[link] Länken kopierad
    }
share-selected =
    { $what ->
        [text] Texten är markerad. Kopiera den därifrån.
       *[link] Länken är markerad. Kopiera den därifrån.
    }
share-local-only = Länken fungerar bara på den här datorn. Starta servern med <code>euchre serve --lan</code> för telefoner på ditt wifi, och med <code>--share</code> för vänner var som helst.
