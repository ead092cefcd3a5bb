record-cannot-open = Statistikken din kan ikke åpnes
record-see-own = Se denne nettleserens statistikk
record-empty = Ingen partier ennå
record-empty-help = Fullfør et parti, så samles seire, meldinger og makkere her.
record-elsewhere = Spilt i en annen nettleser? Åpne lenken din her, eller lim den inn på forsiden.
record-kind =
    { $kind ->
        [four_handed] For fire
        [two_handed] For to
        [three_handed] For tre
        [six_handed] For seks
        [bid] Bud-Euchre
       *[unknown] Ukjent variant
    }

record-so-far = Så langt
record-since = <bdi>{ $name }</bdi>, siden { $day }
record-you-since = Du, siden { $day }
record-games = Partier
record-win-rate = Seiersandel
record-last-tied = Det siste partiet ditt endte uavgjort.
record-last-won =
    { $count ->
        [1] Du vant det siste partiet.
       *[other] Du vant de { $count } siste partiene.
    }
record-last-lost =
    { $count ->
        [1] Du tapte det siste partiet.
       *[other] Du tapte de { $count } siste partiene.
    }
record-streaks =
    Flest på rad: { $wins ->
        [one] { $wins } seier
       *[other] { $wins } seire
    }, { $losses } tap.

record-trends = Utvikling
record-margins =
    { $count ->
        [1] Margin i det siste partiet
       *[other] Margin i de { $count } siste partiene
    }
record-games-won = Partier vunnet
record-game-number = Parti { $number }
record-more-charts = Flere grafer kommer etter ti partier.
record-dots = Hver prikk er ti partier. En hul prikk er færre, foreløpig.
record-chart-spoken = Eldste først: { $figures }

record-calls = Dine meldinger
record-kind-label = Variant
record-all-kinds = Alle
record-calls-from =
    Fra { $deals } spill i { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    }.
record-called = Du meldte trumf <small>av spillene dine</small>
record-made = Du klarte det <small>av meldingene dine</small>
record-euchred = Du gikk bet <small>av meldingene dine</small>
record-marched = Du fikk slem <small>av meldingene dine</small>
record-alone = Du spilte alene <small>av meldingene dine</small>
record-marched-alone = Du fikk soloslem <small>av soloene dine</small>
record-euchres = Du betet dem <small>av spillene dine</small>

record-by-kind = Seire per variant
record-with-people = Med andre mennesker
record-with-bots = Bare med roboter
record-companions = Makkere og motstandere
record-your-wins = Dine seire
record-as-partner = Med
record-as-opponent = Mot
record-show-fewer = Vis færre
record-show-all = Vis alle { $count }

record-opponents = mot { $names }
record-uncounted = Partier fra før statistikken begynte, er ikke med i tallene.
record-learn = Lær<unseen>av feilene dine</unseen>

record-data = Dine data
record-private = Statistikken din er privat.
record-expires = Den slettes { $day } hvis du ikke spiller igjen.
record-download = Last ned
record-file-name = euchre-statistikk
record-forget = Glem meg
record-erase-title = Slette statistikken din?
record-erase-help = Statistikken, lenken og chatmeldingene dine slettes for godt, og de andre enhetene dine logges ut. Navnet ditt fjernes fra alle bord, repriser, resultatlister, ligaer og statistikker.
record-erase = Slett
record-erasing = Sletter…
record-erased = Statistikken og navnet ditt er slettet.
