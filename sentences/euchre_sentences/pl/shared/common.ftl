save = Zapisz
save-csv = Pobierz jako arkusz (CSV)
save-workbook = Zapisz jako skoroszyt Excela
no-answer = Serwer jeszcze nie odpowiada. Próbujemy dalej…
input-cut-short = Limit znaków to { $limit }, więc koniec został ucięty.
session-lost = Połączenie zostało przerwane. Spróbuj ponownie.
session-closed = Analiza została zamknięta.

share-link = Link
share-copy = Kopiuj link
share-button = Wyślij
share-qr-code = Kod QR
share-qr-picture = Kod QR linku
share-copied =
    { $what ->
        [text] Tekst skopiowany
       *[link] Link skopiowany
    }
share-selected =
    { $what ->
        [text] Tekst jest zaznaczony. Skopiuj go.
       *[link] Link jest zaznaczony. Skopiuj go.
    }
share-local-only = Ten link działa tylko na tym komputerze. Dla telefonów w twojej sieci Wi-Fi uruchom serwer poleceniem <code>euchre serve --lan</code>, a dla znajomych z daleka z opcją <code>--share</code>.
