record-cannot-open = Din statistik går inte att öppna
record-see-own = Se den här webbläsarens statistik
record-empty = Inga partier än
record-empty-help = Spela klart ett parti, så samlas dina vinster, bud och medspelare här.
record-elsewhere = Spelat i en annan webbläsare? Öppna din länk här, eller klistra in den på startsidan.
record-kind =
    { $kind ->
        [four_handed] För fyra
        [two_handed] För två
        [three_handed] För tre
        [six_handed] För sex
        [bid] Budeuchre
       *[unknown] Okänd sort
    }

record-so-far = Hittills
record-since = <bdi>{ $name }</bdi>, sedan { $day }
record-you-since = Du, sedan { $day }
record-games = Partier
record-win-rate = Vinstandel
record-last-tied = Ditt senaste parti blev oavgjort.
record-last-won =
    { $count ->
        [1] Du vann ditt senaste parti.
       *[other] Du vann dina { $count } senaste partier.
    }
record-last-lost =
    { $count ->
        [1] Du förlorade ditt senaste parti.
       *[other] Du förlorade dina { $count } senaste partier.
    }
record-streaks =
    Längsta sviter: { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }, { $losses ->
        [one] { $losses } förlust
       *[other] { $losses } förluster
    }.

record-trends = Trender
record-margins =
    { $count ->
        [1] Marginal i ditt senaste parti
       *[other] Marginal i dina { $count } senaste partier
    }
record-games-won = Vunna partier
record-game-number = Parti { $number }
record-more-charts = Fler diagram visas efter tio partier.
record-dots = Varje prick är tio partier. En ihålig är färre, än så länge.
record-chart-spoken = Äldst först: { $figures }

record-calls = Dina bud
record-kind-label = Sorts spel
record-all-kinds = Alla
record-calls-from =
    Från { $deals ->
        [one] { $deals } giv
       *[other] { $deals } givar
    } i { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    }.
record-called = Du valde trumf <small>av dina givar</small>
record-made = Du gick hem <small>av dina bud</small>
record-euchred = Du gick bet <small>av dina bud</small>
record-marched = Du gjorde slam <small>av dina bud</small>
record-alone = Du spelade solo <small>av dina bud</small>
record-marched-alone = Du gjorde soloslam <small>av dina solon</small>
record-euchres = Du straffade dem <small>av dina givar</small>

record-by-kind = Vinster per sorts spel
record-with-people = Med andra människor
record-with-bots = Med bara bottar
record-companions = Medspelare och motståndare
record-your-wins = Dina vinster
record-as-partner = Med
record-as-opponent = Mot
record-show-fewer = Visa färre
record-show-all = Visa alla { $count }

record-opponents = mot { $names }
record-uncounted = Summorna utelämnar partier från innan din statistik började.
record-learn = Lär dig<unseen>av dina misstag</unseen>

record-data = Dina data
record-private = Bara du ser din statistik.
record-expires = Den raderas { $day }, om du inte spelar igen.
record-download = Ladda ner
record-file-name = euchre-statistik
record-forget = Glöm mig
record-erase-title = Radera din statistik?
record-erase-help = Din statistik, din länk och din chatt raderas för gott, och dina andra enheter loggas ut. Ditt namn försvinner från alla bord, repriser, topplistor, serier och all statistik.
record-erase = Radera den
record-erasing = Raderar…
record-erased = Din statistik och ditt namn har raderats.
