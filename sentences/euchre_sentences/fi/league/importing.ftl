import-link = Tuo tuloksia taulukosta
import-title = Tuo tuloksia
import-heading = Taulukosta
import-help = Excel-työkirja tai CSV-tiedosto sellaisena kuin sitä pidät. Mitään ei tallenneta ennen kuin vahvistat.
import-choose = Valitse tiedosto
import-chosen = Valittu: <bdi>{ $file }</bdi>
import-paste = Tai liitä solut
import-example =
    Päivä, Nimi, Pisteet
    2026-01-06, Anna, 54
    2026-01-06, Pekka, 47
import-sheet = Taulukko
import-sheets-together =
    { $count ->
        [one] { $count } taulukko yhtenä iltana
       *[other] { $count } taulukkoa, kukin omana iltanaan
    }

import-columns = Mitä sarakkeissa on
import-columns-help = Korjaa väärät. Jätä rivi pois poistamalla sen valinta. Useat pistesarakkeet lasketaan yhteen.
import-cells = Taulukon solut
import-role-of = Sarake ”{ $column }”
import-role =
    { $role ->
        [date] Päivä
        [name] Nimi
        [first] Etunimi
        [last] Sukunimi
        [points] Pisteet
        [night-points] Illan pisteet
        [person-points] Pelaajan pisteet
        [total] Summa tarkistukseen
        [conceded] Päästetyt
        [place] Sija
        [byes] Huilipisteet
        [round] Kierros
        [night] Ilta
       *[unused] Ei käytetä
    }
import-row-counts = Rivi { $row } lasketaan
import-more-rows = Näytä lisää rivejä
import-header = Otsikkorivi
import-no-header = Ei ole
import-which-names = Missä sarakkeessa nimet ovat?
import-which-points = Missä sarakkeessa pisteet ovat?
import-unsure = Tarkista pisteet: nämä sarakkeet voisi lukea toisinkin.

import-date = Illan päivämäärä
import-date-of = Päivämäärä kohdalle ”{ $cell }”
import-year = Ensimmäisen päivämäärän vuosi
import-future = Säilytä tulevaisuudessa olevat päivämäärät
import-repeats = Mitä saman päivän ylimääräiset tulokset ovat?
import-repeats-rounds = Kierroksia, laske yhteen
import-repeats-nights = Toinen ilta
import-repeats-mistakes = Virheitä
import-answer-first = Vastaa ensin yllä oleviin kysymyksiin.
import-order = Mikä päivä on 1/6?
import-order-help = Nämä päivämäärät voi lukea kummin päin tahansa.
import-month-first = 6. tammikuuta
import-day-first = 1. kesäkuuta

import-too-large = Tietoa on yli { $most } Mt. Tuo yksi kausi kerrallaan ja vain tarvittavat sarakkeet.
import-far-cell = Taulukossa on liikaa rivejä tai sarakkeita. Kopioi pelkät tulokset ja liitä ne tähän.
import-not-text = Tiedostoa ei voi lukea. Tallenna se Excel-työkirjana (.xlsx) tai CSV-muodossa, tai kopioi solut ja liitä ne tähän.
import-stray-quote = Rivillä { $row } on ylimääräinen lainausmerkki. Poista se.
import-no-scores = Tiedosto on tyhjä.

import-problems = Tulokset, joita ei voi lukea
import-problems-count =
    { $count ->
        [one] { $count } tulos jää pois.
       *[other] { $count } tulosta jää pois.
    }
import-problems-more = Ja { $count } lisää.
import-no-name = Rivi { $row }: nimi puuttuu.
import-long-name = Rivi { $row }: ”{ $cell }” on yli { $most } merkkiä, joten lyhennä sitä.
import-repeated = Rivi { $row }: pelaajalla { $name } on jo tulos siltä päivältä.
import-no-points = Rivi { $row }: pelaajan { $name } pisteet puuttuvat.
import-bad-points = Rivi { $row }: pistemäärä ”{ $cell }” ei ole kokonaisluku.
import-many-points = Rivi { $row }: ”{ $cell }” ylittää { $most } pisteen rajan.
import-left-out =
    { $count ->
        [one] Rivi { $rows } jää pois: se on summa, siltä puuttuu tulos tai sitä ei ole valittu.
       *[other] Rivit { $rows } jäävät pois: ne ovat summia, niiltä puuttuu tulos tai niitä ei ole valittu.
    }
import-misadded =
    { $count ->
        [one] Rivillä { $rows } pisteet eivät täsmää taulukon omaan summaan.
       *[other] Riveillä { $rows } pisteet eivät täsmää taulukon omaan summaan.
    }

import-check = Tarkista ennen tuontia
import-summary =
    { $nights ->
        [one] { $nights } ilta
       *[other] { $nights } iltaa
    } ja { $people ->
        [one] { $people } henkilö
       *[other] { $people } henkilöä
    } kaudelle ”<bdi>{ $season }</bdi>”.
import-known = Onko tämä sama ilta vai toinen?
import-known-dates = Liigalla on jo ilta näinä päivinä: { $dates }
import-known-same = Sama ilta
import-skipped = Ohitetaan, koska liigalla oli silloin jo ilta: { $dates }
import-newcomer = Uusi tällä kaudella
import-too-many-nights = Iltoja tulisi { $count }, mutta kauteen mahtuu { $most }.
import-too-many-people = Henkilöitä tulisi { $count }, mutta kauteen mahtuu { $most }.
import-scores =
    { $count ->
        [one] { $count } tulos
       *[other] { $count } tulosta
    }
import-scores-replacing =
    { $count ->
        [one] { $count } tulos, korvaa aiemmat
       *[other] { $count } tulosta, korvaa aiemmat
    }
import-confirm =
    { $count ->
        [one] Tuo { $count } ilta
       *[other] Tuo { $count } iltaa
    }
import-progress = Tuodaan iltaa { $night }/{ $nights }…
import-stopped = Tuonti pysähtyi päivän { $date } kohdalla.
import-done =
    { $count ->
        [one] { $count } ilta tuotu.
       *[other] { $count } iltaa tuotu.
    }
