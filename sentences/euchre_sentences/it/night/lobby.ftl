night-players-so-far =
    { $count ->
        [one] Finora { $count } giocatore.
       *[other] Finora { $count } giocatori.
    }
night-start = Inizia la serata
night-enrolled = Ci sei. Aspettiamo che <bdi>{ $host }</bdi> dia il via.
night-enrol = Gioco anch’io
night-evening = La serata
night-reopen = Correggi l’ultima serata
night-cards = Carte
night-cards-virtual = Su schermo
night-cards-real = Carte vere
night-cards-help =
    { $cards ->
        [real] Si gioca a tavoli veri. La pagina dice chi siede dove e somma i punti.
       *[virtual] Ognuno gioca sul proprio telefono o computer.
    }
night-deals = Mani per turno
night-game-ends = La partita finisce
night-ends-by-deals = Dopo le mani
night-ends-by-target = A punteggio
night-target = Partita a
night-rounds-of =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    } da { $deals ->
        [one] { $deals } mano
       *[other] { $deals } mani
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } partita
       *[other] { $rounds } partite
    } a { $target } punti
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, poi playoff tra le prime { $playoff }
    }: <strong>circa { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Nome dell’evento
night-rank-by = Classifica per
night-partners-help =
    { $partners ->
        [fixed] Le coppie restano unite tutta la sera e incontrano le altre a turno.
       *[rotate] A ogni turno cambi compagno e tieni il tuo punteggio.
    }
night-spare = Tavolo incompleto
night-spare-bots = Entrano i bot
night-spare-sit-out = Riposo a turno
night-spare-help =
    { $spare ->
        [bots] Se l’ultimo tavolo è incompleto, lo completano i bot.
       *[sit_out] Se l’ultimo tavolo è incompleto, si riposa a turno.
    }
night-count-loners = Conta le solitarie
night-count-loners-help = Ogni tavolo segna anche chi ha fatto cappotto in solitaria.
night-real-summary = Giochi con carte vere e inserisci qui il punteggio del tuo tavolo.
night-pair = Coppia { $number }
night-team-name = Nome della squadra
night-late-team = Forma una squadra con due persone in attesa
night-pair-up = Forma la squadra
night-spelling = Nome
night-no-phone = Senza telefono
night-dropped = Ultimo turno
night-away = Assente
night-bot-name = { $name } (bot)
night-give-place = Dai questo posto a { $name }
night-give-to-bot = Dai questo posto a un bot
night-give-seat = Fai sedere qui { $name }
night-step-out = Ritirati e guarda
night-take-off = Togli dall’elenco
night-drop = Togli dal prossimo turno
night-host-plays = Gioco anch’io
night-add-label = Aggiungi giocatori senza telefono
night-add-teams-help = Una squadra per riga, come «Gli Assi: Anna e Ugo».
night-add =
    { $count ->
        [0] Aggiungi
        [1] Aggiungi
       *[other] Aggiungi { $count } giocatori
    }
night-not-added = Nomi non aggiunti: { $names }
night-print = Stampa tabellone e segnapunti
night-print-help = Corrispondono alla serata solo se dall’inizio nessuno è arrivato o andato via.
night-claim-title = Sei già in elenco?
night-claim-yes = Sì, sono { $name }
night-claim-no = No, aggiungimi
night-claim-label = In elenco sono
night-claim-choose = Scegli…
night-claim = Sono io
night-not-me = Non sono { $name }
night-undo-claim = Non è { $name }
night-league-table = Classifica del campionato
night-league-objection =
    <strong>Questa serata non vale per il campionato.</strong> { $objection ->
        [not_organiser] Vale solo se, prima dell’inizio, l’host è uno degli organizzatori.
        [league_full] Il campionato è pieno. Gli organizzatori possono iniziare una nuova stagione o eliminarne una vecchia.
        [season_deleted] La sua stagione è stata eliminata.
       *[league_not_found] Il campionato non esiste più.
    }
night-regulars = Presenti l’ultima volta
night-regulars-help = Possono entrare dal telefono, o puoi aggiungerli tu.
night-add-regular = Aggiungi <bdi>{ $name }</bdi>
