skill-title = Kuinka hyvä olen?
skill-none = Pelaa neljän hengen peli loppuun. Hetken päästä valmentaja on arvioinut valintasi.
skill-loss =
    Valintasi maksavat { $loss } pistettä jakoa kohti. Pohjana on { $count ->
        [one] { $count } arvioitu jako
       *[other] { $count } arvioitua jakoa
    }.
skill-early = Luku on suuntaa antava, kunnes olet pelannut noin viisi peliä.
skill-scale = Botteihin verrattuna: pienempi on parempi
skill-kinds = Valinnan tyypin mukaan
skill-weeks = Viikko viikolta
skill-method = Tämä on tietokoneen arvio, ja ± on sen keskivirhe. Vihjeen jälkeisiä siirtoja ei lasketa. Ruuhkassa palvelin ohittaa joitakin pelejä.

skill-habit-title = Kallein tapasi
skill-habit =
    { $habit ->
        [orders_too_seldom] Passaat, kun pitäisi määrätä valtti.
        [orders_too_often] Määräät valtin, kun pitäisi passata.
        [calls_too_seldom] Passaat, kun pitäisi huutaa.
        [calls_too_often] Huudat, kun pitäisi passata.
        [calls_wrong_suit] Huudat väärää maata.
        [alone_too_seldom] Jätät yksinpelin paikkoja käyttämättä.
        [alone_too_often] Pelaat yksin, kun tarvitsisit pariasi.
        [discards_wrong_card] Poistat väärän kortin.
        [leads_trump_too_seldom] Panttaat valttia, kun sitä pitäisi ajaa.
        [leads_trump_too_often] Ajat valttia, kun sitä pitäisi säästää.
        [leads_wrong_card] Aloitat väärällä kortilla.
        [takes_too_seldom] Pelaat pienen, kun pitäisi yrittää tikkiä.
        [takes_too_often] Yrität tikkiä, kun pitäisi pelata pieni.
       *[follows_with_wrong_card] Luovut väärästä kortista, kun joku muu on aloittanut.
    }
skill-habit-cost = Se maksaa sinulle { $loss } pistettä jakoa kohti.
skill-deal = { $day }, jako { $number }
skill-deal-cost = { $loss } pistettä
skill-practise = Harjoittele
skill-mistakes = Virheeni ({ $count })
