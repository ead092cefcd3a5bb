record-cannot-open = Tilastojasi ei voi avata
record-see-own = Katso tämän selaimen tilastot
record-empty = Ei vielä pelejä
record-empty-help = Kun pelaat pelin loppuun, voittosi, huutosi ja parisi alkavat kertyä tänne.
record-elsewhere = Pelasitko toisella selaimella? Avaa linkkisi tässä tai liitä se etusivulle.
record-kind =
    { $kind ->
        [four_handed] Nelistään
        [two_handed] Kahdestaan
        [three_handed] Kolmistaan
        [six_handed] Kuudestaan
        [bid] Tarjous-Euchre
       *[unknown] Tuntematon
    }

record-so-far = Tähän asti
record-since = <bdi>{ $name }</bdi>, alkaen { $day }
record-you-since = Sinä, alkaen { $day }
record-games = Pelit
record-win-rate = Voitto-%
record-last-tied = Viimeisin pelisi päättyi tasan.
record-last-won =
    { $count ->
        [1] Voitit viimeisimmän pelisi.
       *[other] Voitit { $count } viimeisintä peliäsi.
    }
record-last-lost =
    { $count ->
        [1] Hävisit viimeisimmän pelisi.
       *[other] Hävisit { $count } viimeisintä peliäsi.
    }
record-streaks =
    Pisimmät putket: { $wins ->
        [one] { $wins } voitto
       *[other] { $wins } voittoa
    }, { $losses ->
        [one] { $losses } tappio
       *[other] { $losses } tappiota
    }.

record-trends = Kehitys
record-margins =
    { $count ->
        [1] Piste-ero viimeisimmässä pelissäsi
       *[other] Piste-ero { $count } viimeisimmässä pelissäsi
    }
record-games-won = Voitetut pelit
record-game-number = Peli { $number }
record-more-charts = Kymmenen pelin jälkeen näet lisää kuvaajia.
record-dots = Kukin piste on kymmenen peliä. Ontossa pisteessä ei ole vielä kymmentä.
record-chart-spoken = Vanhin ensin: { $figures }

record-calls = Huutosi
record-kind-label = Pelimuoto
record-all-kinds = Kaikki
record-calls-from =
    Pohjana { $deals ->
        [one] { $deals } jako
       *[other] { $deals } jakoa
    } ja { $games ->
        [one] { $games } peli
       *[other] { $games } peliä
    }.
record-called = Huusit valtin <small>osuus jaoistasi</small>
record-made = Veit pelin kotiin <small>osuus huudoistasi</small>
record-euchred = Kaaduit <small>osuus huudoistasi</small>
record-marched = Teit slammin <small>osuus huudoistasi</small>
record-alone = Pelasit yksin <small>osuus huudoistasi</small>
record-marched-alone = Teit slammin yksin <small>osuus yksinpeleistäsi</small>
record-euchres = Kaadoit vastustajan <small>osuus jaoistasi</small>

record-by-kind = Voitot pelimuodoittain
record-with-people = Ihmisten kanssa
record-with-bots = Vain bottien kanssa
record-companions = Parit ja vastustajat
record-your-wins = Voittosi
record-as-partner = Parina
record-as-opponent = Vastassa
record-show-fewer = Näytä vähemmän
record-show-all = Näytä kaikki { $count }

record-opponents = vastassa { $names }
record-uncounted = Summissa eivät ole mukana pelit ajalta ennen tilastojesi alkua.
record-learn = Opi<unseen>virheistäsi</unseen>

record-data = Tietosi
record-private = Tilastosi näkyvät vain sinulle.
record-expires = Ne poistetaan { $day }, ellet pelaa uudelleen.
record-download = Lataa
record-file-name = euchre-tilastot
record-forget = Unohda minut
record-erase-title = Poistetaanko tilastosi?
record-erase-help = Tilastosi, linkkisi ja viestisi poistetaan lopullisesti, ja muut laitteesi kirjataan ulos. Nimesi häviää kaikista pöydistä, uusinnoista, tuloslistoilta, liigoista ja tilastoista.
record-erase = Poista
record-erasing = Poistetaan…
record-erased = Tilastosi ja nimesi on poistettu.
