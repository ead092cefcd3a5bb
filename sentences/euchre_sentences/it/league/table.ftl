league-cannot-open = Impossibile aprire questo campionato
league-current-season = Vedi la stagione in corso
league-share = Condividi
league-share-help = Chi ha questo link può guardare. Solo gli organizzatori fanno modifiche.
league-season = Stagione
league-season-closed =
    Questa è chiusa. { $count ->
        [0] { "" }
        [1] L’ha vinta { $names }.
       *[other] L’hanno vinta { $names }, a pari merito.
    }
league-no-scores = Ancora nessuna serata valida. La classifica appare quando una arriva al podio.
league-join-tonight = Partecipa alla serata di oggi
league-go-to-tonight = Vai alla serata di oggi
league-opened-at = Serata aperta alle { $time }
league-open-night = Apri una serata
league-open-another = Apri un’altra serata
league-player = Giocatore
league-place = Posto
league-points = Punti
league-conceded = Subiti
league-total = Totale
league-average = Media
league-best = Migliori
league-night = Serata
league-nights = Serate
league-wins = Vinte
league-nights-won = Serate vinte
league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Conta la serata migliore di ognuno.
               *[other] Contano le { $nights } serate migliori di ognuno.
            }
        [average]
            { $nights ->
                [1] Conta la media punti per serata.
               *[other] Conta la media punti per serata. Per entrare in classifica servono { $nights } serate.
            }
       *[total] Conta il totale dei punti.
    }
league-bye-points = Di cui { $points } per i riposi
league-byes-help = Un turno di riposo obbligato vale quanto la media per turno di quella serata.
league-race = La corsa
league-race-runner = { $name } da { $first } a { $last }
league-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
league-won-by =
    { $count ->
        [0] Vinta da un bot
       *[other] Vinta da { $names }
    }
league-won-by-many =
    Vinta da { $names } e { $more ->
        [1] un’altra persona
       *[other] altre { $more } persone
    }
league-left-out = Esclusa
league-all-nights = Mostra tutte le { $count } serate
league-no-such-night = Quella serata non è in questa stagione.
league-scores = Punteggi
league-source =
    { $source ->
        [real] Carte vere
        [imported] Da un foglio di calcolo
       *[virtual] Su schermo
    }
league-night-counts = Vale per la classifica
league-night-left-out = Questa serata è esclusa dalla classifica.
league-no-such-person = Quella persona non ha serate in questa stagione.
league-none-counts = Nessuna delle sue serate conta.
league-nights-played = { $played } su { $held }
league-own-nights = Serata per serata
league-download-table = La classifica
league-download-scores = Tutti i punteggi
league-csv-table-file = { $title }-classifica
league-csv-scores-file = { $title }-punteggi
league-csv-date = Data
league-csv-name = Nome
league-csv-score = Punteggio
league-csv-bye-points = Di cui per i riposi
