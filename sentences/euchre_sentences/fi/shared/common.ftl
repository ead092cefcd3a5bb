save = Tallenna
save-csv = Lataa taulukkona (CSV)
save-workbook = Tallenna Excel-työkirjana
no-answer = Palvelin ei vielä vastaa. Yritetään yhä…
input-cut-short = Tilaa on vain { $limit } merkille, joten loppu jäi pois.
session-lost = Yhteys katkesi. Yritä uudelleen.
session-closed = Analyysi suljettiin.

share-link = Linkki
share-copy = Kopioi linkki
share-button = Jaa
share-qr-code = QR-koodi
share-qr-picture = Linkin QR-koodi
share-copied =
    { $what ->
        [text] Teksti kopioitu
       *[link] Linkki kopioitu
    }
share-selected =
    { $what ->
        [text] Teksti on valittu. Kopioi se siitä.
       *[link] Linkki on valittu. Kopioi se siitä.
    }
share-local-only = Linkki toimii vain tällä tietokoneella. Samassa wifi-verkossa olevia puhelimia varten käynnistä palvelin komennolla <code>euchre serve --lan</code>, ja muualla olevia kavereita varten valitsimella <code>--share</code>.
