### Words that many later screens share.

save = Save
save-csv = Download as a spreadsheet (CSV)
save-workbook = Save as an Excel workbook
no-answer = The server is not answering yet. Still trying…
input-cut-short = Only { $limit } characters fit, so the end was cut.
session-lost = The connection was lost. Try again.
session-closed = The review was closed.

## Passing a link on

share-link = Link
share-copy = Copy link
share-button = Share
share-qr-code = QR code
share-qr-picture = QR code of the link
share-copied =
    { $what ->
        [text] Text copied
       *[link] Link copied
    }
share-selected =
    { $what ->
        [text] The text is selected. Copy it from there.
       *[link] The link is selected. Copy it from there.
    }
share-local-only = This link only works on this computer. For phones on your Wi-Fi, start the server with <code>euchre serve --lan</code>, and for friends anywhere with <code>--share</code>.
