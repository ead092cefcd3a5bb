league-start-title = Perusta liiga
league-start-heading = Yksi linkki koko kaudelle
league-start-help = Pelatkaa peli-illat näytöllä tai oikeilla korteilla, niin liiga laskee ne yhteen. Aiemmat tulokset voi tuoda taulukosta.
league-start-name = Liigan nimi
league-start-example = Tiistain Euchre
league-start = Perusta liiga

league-organise = Hallinnoi
league-organise-help = Jos haluat muuttaa nimeä, yhdistää tai erottaa henkilöitä, korjata tuloksen tai jättää illan pois, valitse henkilö tai ilta liigan sivulta.
league-rank-by = Sijoitusperuste
league-nights-that-count = Laskettavia iltoja
league-nights-needed = Iltoja vähintään
league-names = Nimet
league-own-name = Liiga
league-season-name = Tämä kausi
league-rename = Muuta
league-seasons = Kaudet
league-close-season = Päätä tämä kausi ja aloita
league-begin = Aloita
league-close-title = Päätetäänkö { $season }?
league-close-warning = Sen sarjataulukko jää luettavaksi, ja { $season } alkaa tyhjänä.
league-close-during-night = Yksi ilta on vielä kesken. Se lasketaan kaudelle ”{ $season }”, ellet anna sen päättyä ensin.
league-close-yes = Päätä kausi
league-next-season = Kausi { $number }
league-delete-season = Poista tämä kausi
league-delete-title = Poistetaanko { $season }?
league-delete-warning =
    { $count ->
        [one] { $count } ilta poistetaan lopullisesti.
       *[other] { $count } iltaa poistetaan lopullisesti.
    }
league-reopened = { $season } on taas nykyinen kausi.
league-delete-yes = Poista

league-correct-hint = Valitse pisteet tai nimi, jota haluat korjata.
league-correct-points = Korjaa pelaajan { $name } pisteet: { $points }
league-correct-title = Tulos: { $name }
league-correct-help = Jos illan sijat määräytyvät pisteistä, ne lasketaan uudelleen, ellet muuta sijaa itse.
league-correct-save = Tallenna korjaus

league-organisers = Järjestäjät
league-organiser-you = { $name } (sinä)
league-step-down = Luovu tehtävästä
league-step-down-title = Luovutko tehtävästä?
league-remove = Poista
league-remove-title = Poistetaanko { $name }?
league-remove-warning = Roolin saa takaisin vain uudella kutsulla. Avoimet kutsut raukeavat.
league-remove-yes = Kyllä
league-only-organiser = Vain tämä selain tietää, että olet järjestäjä, ja se voi unohtaa. Kutsu toinen järjestäjä tai <link>ota tilastojesi linkki talteen</link>.
league-invite = Kutsu toinen järjestäjä
league-invite-help = Lähetä linkki yhdelle henkilölle. Se toimii kerran, viikon sisällä.
league-invited = Sinut on kutsuttu järjestäjäksi
league-invited-help = Järjestäjät avaavat illat ja voivat muuttaa sarjataulukkoa.
league-accept = Hyväksy

league-who-is-who = Kuka on kuka
league-person-name = Nimi tässä liigassa
league-erase = Poista hänen nimensä
league-erase-title = Poistetaanko nimi?
league-erase-warning = Kaikki nimet, joilla <bdi>{ $name }</bdi> on ollut tässä liigassa, poistetaan lopullisesti. Tulokset säilyvät nimellä ”Entinen pelaaja”.
league-erase-yes = Poista
league-merge-summary = Yhdistä toiseen henkilöön
league-merge-into = Sama henkilö kuin
league-merge-choose = Valitse…
league-merge-other = Tai joku toiselta kaudelta
league-merge = Yhdistä
league-merge-title = Yhdistetäänkö kaksi henkilöä?
league-merge-warning = Pelaajan <bdi>{ $name }</bdi> tulokset kaikilta kausilta siirtyvät pelaajalle <bdi>{ $into }</bdi>. Voit erottaa heidät myöhemmin.
league-merge-yes = Yhdistä
league-merged = Pelaajan { $name } tulokset lasketaan nyt pelaajalle { $into }.
league-split-summary = Erota kahdeksi henkilöksi
league-split-off = Erotetaan
league-split-nights = Osa illoista
league-split-phone = Pelaajan { $name } puhelin
league-split-entered = Nimellä { $name } kirjatut tulokset
league-split-which = Mitkä illat olivat jonkun muun?
league-split-name = Toisen henkilön nimi
league-split = Erota
league-split-done = { $name } on nyt sarjataulukossa.
