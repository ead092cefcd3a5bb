person-name = Nimesi
person-ask-name = Millä nimellä pelaat?
person-host = Isäntä
person-muted = Mykistetty
person-options = Valinnat: { $name }
person-same = Sama henkilö kuin
person-same-help = Laskee tulokset yhteen.
person-same-nobody = Ei kukaan muu
person-unmute = Poista mykistys
person-mute = Mykistä
person-make-host = Tee isännäksi
person-remove-ask = Poista…
person-remove = Poista
person-remove-close = Poista ja sulje huone
person-remove-question = Poistetaanko <bdi>{ $name }</bdi> ja hänen viestinsä?
person-may-return = Hän voi palata uutena pelaajana, ellet sulje huonetta uusilta tulijoilta.
person-cannot-return = Huone on suljettu uusilta tulijoilta, joten hän ei pääse takaisin niin kauan kuin se pysyy suljettuna.

seating-between-deals = Paikkoja vaihdetaan vain jakojen välissä.
seating-covered = botti tuuraa
seating-sit-label = Istu tähän
seating-sit = Istu
seating-free = Vapaa paikka
seating-bot =
    { $level ->
        [casual] Rento botti
        [expert] Mestaribotti
       *[strong] Vahva botti
    }
seating-named-bot =
    { $level ->
        [casual] Rento botti { $name }
        [expert] Mestaribotti { $name }
       *[strong] Vahva botti { $name }
    }
seating-incoming = { $name } istuu tähän ensi jaossa
seating-draw = Arvo parit
seating-draw-ask = Arvo parit…
seating-draw-question = Arvotaanko parit kesken pelin? Paikat vaihtuvat seuraavassa jaossa, ja jokainen jatkaa uuden joukkueensa pisteistä.
seating-draw-yes = Arvo
seating-draw-no = Pidä nämä parit
seating-level = Botin taso
seating-stand = Siirry katsojaksi
seating-vacate = Vapauta paikka
seating-swap = Vaihda paikkaa: { $name }
seating-give-back = Tämä on { $name }: palauta paikka
seating-give = Anna hänelle pelaajan { $name } paikka

watch-title = Katsojat
watch-screen = Ei pelaaja
watch-more = ja { $count } lisää
door-leavers = Muut keskustelijat
door-removed = Poistetut
door-nameless = Poistettu aiemmin
door-readmit = Salli paluu
door-screen = Päästä pelaaja tai iso näyttö sisään
door-code = Kuusi numeroa
door-admit = Päästä
door-six-digits = Kirjoita näytöllä näkyvät kuusi numeroa.
door-admitted = Koodin haltija pääsee nyt sisään.
