night-round = Kierros { $round }/{ $rounds }
night-tables = Pöydät
night-earlier-rounds = Aiemmat kierrokset
night-sitting-out = Huilivuorossa: { $names }
night-table-finished = Valmis
night-table-playing = Kesken
night-table-deal =
    { $deals ->
        [0] Jako { $deal }
       *[other] Jako { $deal }/{ $deals }
    }

night-table-with = Pöytä { $table }, parina <bdi>{ $partner }</bdi>
night-with = parina <bdi>{ $partner }</bdi>
night-against = vastassa { $names }
night-your-table-done = Pöytäsi on valmis
night-bye = Huilaat tämän kierroksen
night-bye-help = Pelaat seuraavalla kierroksella tai aiemmin, jos paikka vapautuu.
night-last-bye-help = Pääset pelaamaan, jos paikka vapautuu.
night-watching = Olet katsojana
night-keeping-score = Olet kirjurina
night-substituted = Isäntä antoi paikkasi pelaajalle <bdi>{ $name }</bdi>. Tuloksesi jäävät voimaan.
night-replace-bot = Ota botin paikka
night-name-to-replace-bot = Kerro nimesi, niin pääset botin paikalle.
night-name-to-join = Kerro nimesi, niin pääset mukaan.
night-enrol-next = Tulen mukaan ensi kierrokselle
night-your-last-round = Tämä on viimeinen kierroksesi.

night-watch = Katso
night-watch-table = Katso pöytää { $table }
night-caption = { $round } · Tilanne
night-next-deal = Pelaat tässä seuraavasta jaosta alkaen.
night-all-tables = Kaikki pöydät
night-table-done = Pöytä { $table } on valmis
night-leave-table = Tilanne ja muut pöydät
night-goes-on = Kun kaikki pöydät ovat valmiita, ilta jatkuu itsestään.
night-paused-help = Korttisi odottavat tässä, kunnes peli jatkuu.

night-paused = Isäntä pani pelin tauolle
night-countdown = Jako alkaa: { $seconds } s
night-take-seats = Käykää pöytiin
night-needs-four = Seuraavalle kierrokselle tarvitaan neljä pelaajaa
night-time-up = Aika loppui
night-tables-playing =
    { $playing ->
        [0] Kaikki pöydät ovat valmiita
       *[other] Pöytiä kesken: { $playing }/{ $tables }
    }
night-still-playing =
    { $count ->
        [1] Vielä kesken: pöytä { $tables }
       *[other] Vielä kesken: pöydät { $tables }
    }

night-desk = Johda iltaa
night-pause = Tauko
night-pause-all = Kaikki pöydät tauolle
night-resume = Jatka
night-substitute = Vaihda pelaaja
night-change-players = Lisää tai poista pelaaja
night-timer = Kierroksen ajastin
night-timer-minutes = { $minutes } min
night-timer-start = Käynnistä ajastin
night-timer-clear = Poista ajastin
night-end-round-ask = Päätä kierros…
night-end-round = Päätä kierros
night-end-round-warning = Kaikki pöydät lopettavat nyt.
night-finish-ask = Päätä ilta…
night-finish = Päätä ilta
night-finish-warning = Kaikki siirtyvät suoraan lopputuloksiin.
night-cut-short-virtual = Pelatut jaot lasketaan, keskeneräiset mitätöidään.
night-cut-short-real =
    { $count ->
        [0] Kaikilla pöydillä on tulos.
        [1] Pöydällä { $tables } ei ole tulosta. Voit kirjata sen jälkikäteenkin.
       *[other] Pöydillä { $tables } ei ole tulosta. Voit kirjata ne jälkikäteenkin.
    }
night-print-round = Tulosta pöydät ja tilanne
night-broadcast-open = Avaa striimausnäkymä

night-screen-open = Avaa ison näytön näkymä
night-screen-title = Euchre-ilta
night-screen-code = Koodi <strong>{ $code }</strong>
night-screen-scan = Skannaa ja pelaa
night-screen-players =
    { $count ->
        [one] { $count } pelaaja
       *[other] { $count } pelaajaa
    }
