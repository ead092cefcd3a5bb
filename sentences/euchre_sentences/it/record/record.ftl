record-cannot-open = Impossibile aprire il tuo storico
record-see-own = Vedi lo storico di questo browser
record-empty = Ancora nessuna partita
record-empty-help = Finisci una partita e qui troverai vittorie, chiamate e compagni.
record-elsewhere = Hai giocato in un altro browser? Apri qui il tuo link o incollalo nella home.
record-kind =
    { $kind ->
        [four_handed] In quattro
        [two_handed] In due
        [three_handed] In tre
        [six_handed] In sei
        [bid] Bid Euchre
       *[unknown] Tipo ignoto
    }
record-so-far = Finora
record-since = <bdi>{ $name }</bdi>, dal giorno { $day }
record-you-since = Tu, dal giorno { $day }
record-games = Partite
record-win-rate = Vittorie
record-last-tied = Hai pareggiato l’ultima partita.
record-last-won =
    { $count ->
        [1] Hai vinto l’ultima partita.
       *[other] Hai vinto le ultime { $count } partite.
    }
record-last-lost =
    { $count ->
        [1] Hai perso l’ultima partita.
       *[other] Hai perso le ultime { $count } partite.
    }
record-streaks =
    Serie più lunghe: { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }, { $losses ->
        [one] { $losses } sconfitta
       *[other] { $losses } sconfitte
    }.
record-trends = Andamento
record-margins =
    { $count ->
        [1] Margine nell’ultima partita
       *[other] Margine nelle ultime { $count } partite
    }
record-games-won = Partite vinte
record-game-number = Partita { $number }
record-more-charts = Dopo dieci partite compaiono altri grafici.
record-dots = Ogni pallino vale dieci partite. Se è vuoto, per ora sono meno.
record-chart-spoken = Dal dato più vecchio: { $figures }
record-calls = Le tue chiamate
record-kind-label = Tipo di gioco
record-all-kinds = Tutti
record-calls-from =
    Su { $deals ->
        [one] { $deals } mano
       *[other] { $deals } mani
    } in { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }.
record-called = Hai chiamato briscola <small>sulle tue mani</small>
record-made = Ce l’hai fatta <small>sulle tue chiamate</small>
record-euchred = Hai subìto l’euchre <small>sulle tue chiamate</small>
record-marched = Hai fatto cappotto <small>sulle tue chiamate</small>
record-alone = Hai giocato in solitaria <small>sulle tue chiamate</small>
record-marched-alone = Cappotto in solitaria <small>sulle tue solitarie</small>
record-euchres = Hai fatto euchre <small>sulle tue mani</small>
record-by-kind = Vittorie per tipo di gioco
record-with-people = Con altre persone
record-with-bots = Solo con i bot
record-companions = Compagni e avversari
record-your-wins = Le tue vittorie
record-as-partner = Con
record-as-opponent = Contro
record-show-fewer = Mostra meno
record-show-all = Mostra tutto ({ $count })
record-opponents = contro { $names }
record-uncounted = I totali escludono le partite giocate prima che iniziasse il tuo storico.
record-learn = Impara<unseen>dagli errori</unseen>
record-data = I tuoi dati
record-private = Il tuo storico lo vedi solo tu.
record-expires = Sarà cancellato in data { $day }, se non giochi più.
record-download = Scarica
record-file-name = storico-euchre
record-forget = Dimenticami
record-erase-title = Cancellare il tuo storico?
record-erase-help = Lo storico, il link e i tuoi messaggi sono cancellati per sempre e gli altri tuoi dispositivi vengono disconnessi. Il tuo nome sparisce da ogni tavolo, partita salvata, classifica, campionato e storico.
record-erase = Cancellalo
record-erasing = Cancellazione…
record-erased = Il tuo storico e il tuo nome sono stati cancellati.
