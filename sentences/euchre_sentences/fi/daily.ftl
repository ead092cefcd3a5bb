daily-title = Päivän jaot
daily-challenge-title = Haaste
daily-fetching = Haetaan jakoja…
daily-cannot-open = Näitä jakoja ei voi avata
daily-today = Tämän päivän jaot
daily-earlier-board = Tuloslista: { $day }

daily-new = Haasta kaveri
daily-new-title = Sinä pelaat ensin
daily-new-help = Lähetä sitten linkki. Kaverisi saavat samat kortit ja yrittävät päihittää tuloksesi.
daily-deals = Jaot
daily-dare = Päihitätkö tuloksen { $margin }?
daily-set-score = Aseta rima muille
daily-help = Kaikki saavat samat kortit. Parinasi on mestari ja vastassa kaksi mestaria. Yrityksiä on yksi, eikä vihjeitä saa.
daily-open-until = Päättyy { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } päivä putkeen. Jatka samaan malliin.
       *[other] { $days } päivää putkeen. Jatka samaan malliin.
    }
daily-attempt-used = Olet jo käyttänyt yrityksesi näihin jakoihin. Sen tulos ei ole tallessa.
daily-resume = Takaisin peliisi
daily-closed = Nämä jaot on suljettu.
daily-show-me = Näytä minut tuloslistalla
daily-name = Nimi
daily-anonymous = Nimetön
daily-play = Pelaa

daily-compare = Vertaa ja jaa
daily-result = Tuloksesi
daily-margin-help = Omat pisteet miinus vastustajien pisteet
daily-streak =
    { $days ->
        [one] { $days } päivä putkeen
       *[other] { $days } päivää putkeen
    }
daily-late = Pelattu loppuun tuloslistan sulkeuduttua
daily-first = Ensimmäisenä maalissa
daily-only = Ainoana tuloslistalla
daily-place =
    { $tied ->
        [0] { ordinal } sija ({ $players } pelaajaa)
       *[other] Jaettu { ordinal } sija ({ $players } pelaajaa)
    }
daily-unlisted-place =
    { $tied ->
        [0] Olisit { ordinal } sijalla
       *[other] Olisit jaetulla { ordinal } sijalla
    }

daily-share-label = Jaettava teksti
daily-copy = Kopioi
daily-share-challenge = Euchre-haaste. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre, päivän jaot ({ $day }). { daily-share-dare }
        [1] Euchre, päivän jaot ({ $day }). { daily-share-dare }
       *[other] Euchre, päivän jaot ({ $day }). { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Päihitä tulokseni { $margin } samoilla korteilla:

daily-board = Tuloslista
daily-board-empty = Listalla ei ole vielä ketään.
daily-rank = Sija
daily-players =
    { $count ->
        [one] { $count } pelaaja
       *[other] { $count } pelaajaa
    }
daily-margin = Ero
daily-own-row = <bdi>{ $name }</bdi> (sinä)
daily-show-more = Näytä lisää
daily-trust = Tilejä ei ole, joten tuloslista perustuu luottamukseen.

daily-deal-by-deal = Jako jaolta
daily-expert = Mestari paikallasi
daily-expert-margin = Mestari paikallasi: <margin></margin>
daily-expert-playing = Mestari pelaa korteillasi…
daily-deal = Jako { $number }
daily-cards = Korttisi
daily-upcard = Avokortti
daily-up = Avo
daily-crowd =
    { $count ->
        [one] { $count } muu keskimäärin
       *[other] { $count } muuta keskimäärin
    }
daily-open-coach = Avaa valmentaja siinä kohdassa.
daily-thrown-in = Roskakäsi: jakoa ei pelattu.
daily-all-passed = Kaikki passasivat.
daily-call-made =
    { $who ->
        [you] Huusit { TRUMP($trump, form: "par") } ja veit pelin kotiin.
        [partner] Parisi huusi { TRUMP($trump, form: "par") } ja vei pelin kotiin.
       *[other] { $name } huusi { TRUMP($trump, form: "par") } ja vei pelin kotiin.
    }
daily-call-marched =
    { $who ->
        [you] Huusit { TRUMP($trump, form: "par") } ja teit slammin.
        [partner] Parisi huusi { TRUMP($trump, form: "par") } ja teki slammin.
       *[other] { $name } huusi { TRUMP($trump, form: "par") } ja teki slammin.
    }
daily-call-euchred =
    { $who ->
        [you] Huusit { TRUMP($trump, form: "par") } ja kaaduit.
        [partner] Parisi huusi { TRUMP($trump, form: "par") } ja kaatui.
       *[other] { $name } huusi { TRUMP($trump, form: "par") } ja kaatui.
    }
daily-loner-made =
    { $who ->
        [you] Huusit yksin { TRUMP($trump, form: "par") } ja veit pelin kotiin.
        [partner] Parisi huusi yksin { TRUMP($trump, form: "par") } ja vei pelin kotiin.
       *[other] { $name } huusi yksin { TRUMP($trump, form: "par") } ja vei pelin kotiin.
    }
daily-loner-marched =
    { $who ->
        [you] Huusit yksin { TRUMP($trump, form: "par") } ja teit slammin.
        [partner] Parisi huusi yksin { TRUMP($trump, form: "par") } ja teki slammin.
       *[other] { $name } huusi yksin { TRUMP($trump, form: "par") } ja teki slammin.
    }
daily-loner-euchred =
    { $who ->
        [you] Huusit yksin { TRUMP($trump, form: "par") } ja kaaduit.
        [partner] Parisi huusi yksin { TRUMP($trump, form: "par") } ja kaatui.
       *[other] { $name } huusi yksin { TRUMP($trump, form: "par") } ja kaatui.
    }

daily-same-moves = Samat siirrot kuin sinulla.
daily-no-majority = Mikään siirto ei ollut omaasi suositumpi.
daily-parting = { CAPITAL($theirs) }; sinun valintasi oli { $yours }.
daily-majority =
    { $who ->
        [person] Yhden pelaajan valinta oli { $theirs }, sinun { $yours }.
        [most] Enemmistön valinta oli { $theirs }, sinun { $yours }.
       *[more] Suositumpi valinta oli { $theirs }, sinun { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Yhden pelaajan valinta oli { $theirs }, sinun { $yours }, ja kaaduit.
        [most] Enemmistön valinta oli { $theirs }, sinun { $yours }, ja kaaduit.
       *[more] Suositumpi valinta oli { $theirs }, sinun { $yours }, ja kaaduit.
    }
# Nouns, which need not agree with whoever moved.
daily-move =
    { $move ->
        [play] { CARD($cards) }
        [discard] { CARD($cards, form: "gen") } poisto
        [give] { CARD($cards, form: "gen") } antaminen
        [swap] { CARD($cards, form: "gen") } vaihto
        [order] valtin määräys
        [order-alone] valtin määräys yksin
        [take] kortin nosto
        [take-alone] kortin nosto yksin
        [call] { TRUMP($trump) }huuto
        [call-alone] { TRUMP($trump) }huuto yksin
        [alone] yksinpeli
        [defend] yksinpuolustus
        [partner] peli parin kanssa
        [redeal] uusi jako
       *[pass] passi
    }
