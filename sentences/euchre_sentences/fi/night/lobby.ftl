night-players-so-far =
    { $count ->
        [one] Mukana { $count } pelaaja.
       *[other] Mukana { $count } pelaajaa.
    }
night-start = Aloita ilta
night-enrolled = Olet mukana. Odotetaan, että <bdi>{ $host }</bdi> aloittaa.
night-enrol = Tulen mukaan
night-evening = Illan ohjelma
night-reopen = Korjaa edellistä iltaa

night-cards = Kortit
night-cards-virtual = Näytöllä
night-cards-real = Oikeat kortit
night-cards-help =
    { $cards ->
        [real] Kortit jaetaan oikeissa pöydissä. Sivu kertoo, kuka istuu missä, ja laskee pisteet.
       *[virtual] Jokainen pelaa omalla puhelimellaan tai tietokoneellaan.
    }
night-deals = Jakoja kierroksella
night-game-ends = Peli päättyy
night-ends-by-deals = Jakojen jälkeen
night-ends-by-target = Pisterajaan
night-target = Pisteraja
night-rounds-of =
    { $rounds ->
        [one] { $rounds } kierros
       *[other] { $rounds } kierrosta
    }, { $deals ->
        [one] { $deals } jako
       *[other] { $deals } jakoa
    } kierroksella
night-games-to =
    { $rounds ->
        [one] { $rounds } peli
       *[other] { $rounds } peliä
    } { $target } pisteeseen
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, sitten { $playoff } parhaan pudotuspelit
    }: <strong>noin { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Tapahtuman nimi
night-rank-by = Sijoitusperuste
night-partners-help =
    { $partners ->
        [fixed] Parit pysyvät samoina koko illan ja kohtaavat muut parit vuorotellen.
       *[rotate] Saat joka kierroksella uuden parin ja keräät omat pisteesi.
    }
night-spare = Vajaa pöytä
night-spare-bots = Botit mukaan
night-spare-sit-out = Huilivuorot
night-spare-help =
    { $spare ->
        [bots] Jos viimeinen pöytä jää vajaaksi, botit täydentävät sen.
       *[sit_out] Jos viimeinen pöytä jää vajaaksi, pelaajat huilaavat vuorotellen.
    }
night-count-loners = Laske yksinpelit
night-count-loners-help = Jokainen pöytä kirjaa myös, kuka vei yksin kaikki tikit.
night-real-summary = Pelaatte oikeilla korteilla ja kirjaatte pöytänne tuloksen tänne.

night-pair = Pari { $number }
night-team-name = Joukkueen nimi
night-late-team = Tee joukkue kahdesta odottajasta
night-pair-up = Tee joukkue
night-spelling = Nimi
night-no-phone = Ei puhelinta
night-dropped = Lopettaa
night-away = Poissa
night-bot-name = { $name } (botti)
night-give-place = Anna paikka pelaajalle { $name }
night-give-to-bot = Anna paikka botille
night-give-seat = Anna paikka pelaajalle { $name }
night-step-out = Siirry katsojaksi
night-take-off = Poista listalta
night-drop = Jätä pois ensi kierrokselta
night-host-plays = Pelaan itsekin
night-add-label = Lisää pelaajat, joilla ei ole puhelinta
night-add-teams-help = Kirjoita joka joukkue omalle rivilleen, esimerkiksi ”Ässät: Anna & Pekka”.
night-add =
    { $count ->
        [0] Lisää
        [1] Lisää
       *[other] Lisää { $count } pelaajaa
    }
night-not-added = Ei lisätty: { $names }
night-print = Tulosta kaavio ja pistekortit
night-print-help = Ne pitävät paikkansa vain, jos kukaan ei ole tullut tai lähtenyt illan alettua.

night-claim-title = Oletko jo listalla?
night-claim-yes = Kyllä, olen { $name }
night-claim-no = En, lisää minut uutena
night-claim-label = Olen isännän listalla nimellä
night-claim-choose = Valitse…
night-claim = Tämä olen minä
night-not-me = En ole { $name }
night-undo-claim = Tämä ei ole { $name }

night-league-table = Liigan sarjataulukko
night-league-objection =
    <strong>Tätä iltaa ei lasketa liigaan.</strong> { $objection ->
        [not_organiser] Se lasketaan vain, jos joku liigan järjestäjistä on isäntänä ennen sen alkua.
        [league_full] Liiga on täynnä. Järjestäjät voivat aloittaa uuden kauden tai poistaa vanhan.
        [season_deleted] Sen kausi on poistettu.
       *[league_not_found] Liigaa ei enää ole.
    }
night-regulars = Mukana viimeksi
night-regulars-help = He voivat liittyä puhelimella, tai voit lisätä heidät itse.
night-add-regular = Lisää <bdi>{ $name }</bdi>
