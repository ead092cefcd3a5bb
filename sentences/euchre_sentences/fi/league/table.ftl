league-cannot-open = Tätä liigaa ei voi avata
league-current-season = Katso nykyinen kausi
league-share = Jaa
league-share-help = Tällä linkillä kuka tahansa voi katsoa. Vain järjestäjät voivat tehdä muutoksia.
league-season = Kausi
league-season-closed =
    Tämä kausi on päättynyt. { $count ->
        [0] { "" }
        [1] Sen voitti { $names }.
       *[other] { $names } jakoivat voiton.
    }
league-no-scores = Yhtään iltaa ei ole vielä laskettu. Sarjataulukko ilmestyy, kun ensimmäinen on pelattu loppuun.

league-join-tonight = Liity tämän illan peleihin
league-go-to-tonight = Siirry tämän illan peleihin
league-opened-at = Ilta avattiin klo { $time }
league-open-night = Avaa peli-ilta
league-open-another = Avaa toinen ilta

league-player = Pelaaja
league-place = Sija
league-points = Pisteet
league-conceded = Päästetyt
league-total = Summa
league-average = Keskiarvo
league-best = Paras
league-night = Ilta
league-nights = Illat
league-wins = Voitot
league-nights-won = Voitetut illat

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Järjestyksen ratkaisee kunkin paras ilta.
               *[other] Järjestyksen ratkaisevat kunkin { $nights } parasta iltaa.
            }
        [average]
            { $nights ->
                [1] Järjestyksen ratkaisee iltojen pistekeskiarvo.
               *[other] Järjestyksen ratkaisee iltojen pistekeskiarvo. Sijoitukseen tarvitaan { $nights } iltaa.
            }
       *[total] Järjestyksen ratkaisevat yhteispisteet.
    }
league-bye-points = Huilipisteitä mukana { $points }
league-byes-help = Huilikierroksesta pelaaja saa sen illan kierroskeskiarvonsa.
league-race = Kärkikamppailu
league-race-runner = { $name }: alussa { $first }, lopussa { $last }

league-players =
    { $count ->
        [one] { $count } pelaaja
       *[other] { $count } pelaajaa
    }
league-won-by =
    { $count ->
        [0] Botti voitti
        [1] { $names } voitti
       *[other] { $names } voittivat
    }
league-won-by-many = Voittajat: { $names } ja { $more } lisää
league-left-out = Ei lasketa
league-all-nights = Näytä kaikki { $count } iltaa
league-no-such-night = Ilta ei kuulu tähän kauteen.
league-scores = Tulokset
league-source =
    { $source ->
        [real] Oikeat kortit
        [imported] Taulukosta
       *[virtual] Näytöllä
    }
league-night-counts = Lasketaan sarjataulukkoon
league-night-left-out = Tätä iltaa ei lasketa sarjataulukkoon.

league-no-such-person = Hänellä ei ole iltoja tällä kaudella.
league-none-counts = Yhtään hänen illoistaan ei lasketa.
league-nights-played = { $played }/{ $held }
league-own-nights = Ilta illalta

league-download-table = Sarjataulukko
league-download-scores = Kaikki tulokset
league-csv-table-file = { $title }-sarjataulukko
league-csv-scores-file = { $title }-tulokset
league-csv-date = Päivämäärä
league-csv-name = Nimi
league-csv-score = Tulos
league-csv-bye-points = Joista huilipisteitä
