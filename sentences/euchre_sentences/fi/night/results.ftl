night-standings = Tilanne
night-final-standings = Lopputulokset
night-per-round = Keskiarvo
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Kaadot
    }
night-namesake = { $name } ({ $number })
night-team = Joukkue
night-wins = Voitot
night-played = Pelit
night-team-ranking =
    { $by ->
        [wins] Joukkueiden järjestyksen ratkaisevat voitot, sitten pisteet ja sitten keskinäinen peli.
       *[points] Joukkueiden järjestyksen ratkaisevat pisteet pelattua kierrosta kohti.
    }
night-team-byes = Huilikierroksesta joukkue saa oman keskiarvonsa.
night-your-place = Sijasi: <strong>{ $rank }</strong>/{ $count }.
night-print-results = Tulosta tulokset
night-correct-name = Korjaa nimi
night-another = Järjestä uusi ilta

night-bot-played = Botti tuurasi
night-under-half = Pelasi alle puolet
night-tie-break =
    { $by ->
        [points] Ratkaisi: enemmän pisteitä
        [head_to_head] Ratkaisi: keskinäisen pelin voitto
        [loners] Ratkaisi: enemmän yksinpelejä
        [euchres] Ratkaisi: enemmän kaatoja
       *[conceded] Ratkaisi: vähemmän päästettyjä pisteitä
    }
night-tied = Tasoissa

night-winners =
    { $count ->
        [0] Ilta on päättynyt
        [1] { $names } voitti!
       *[other] { $names } voittivat!
    }
night-champions = Mestarit: { $team }
night-no-winner-yet = Voittaja selviää, kun kaikki tulokset on kirjattu
night-many-winners = Ykkössijan jakajia on { $count }
night-podium = Palkintokoroke
night-podium-points = { $points }/kierros
night-podium-wins =
    { $wins ->
        [one] { $wins } voitto
       *[other] { $wins } voittoa
    }

night-games = Kaikki pelit
night-no-games = Yhtään jakoa ei pelattu loppuun.
night-games-round = Kierros { $round }
night-score-missing = { $round } · tulos puuttuu
night-missing =
    { $count ->
        [one] { $count } tulos puuttuu
       *[other] { $count } tulosta puuttuu
    }
night-no-score = Ei tulosta

night-file = euchre-ilta
night-csv-place = Sija
night-csv-name = Nimi
night-csv-per-round = Pisteiden keskiarvo
night-csv-conceded = Päästetyt
night-csv-deals = Jaot
night-csv-note = Huomautus
