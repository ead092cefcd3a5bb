import-link = Importa i punteggi da un foglio di calcolo
import-title = Importa punteggi
import-heading = Da un foglio di calcolo
import-help = Un file Excel o CSV, così come lo tieni tu. Non si salva nulla finché non confermi.
import-choose = Scegli un file
import-chosen = File scelto: <bdi>{ $file }</bdi>
import-paste = Oppure incolla le celle
import-example =
    Data, Nome, Punti
    2026-01-06, Anna, 54
    2026-01-06, Ugo, 47
import-sheet = Foglio
import-sheets-together =
    { $count ->
        [one] { $count } foglio, come una serata
       *[other] { $count } fogli, uno per serata
    }
import-columns = Che cosa c’è in ogni colonna
import-columns-help = Correggi quelle sbagliate e togli la spunta alle righe da escludere. Più colonne di punti vengono sommate.
import-cells = Le celle del foglio
import-role-of = Colonna «{ $column }»
import-role =
    { $role ->
        [date] Data
        [name] Nome
        [first] Nome proprio
        [last] Cognome
        [points] Punti
        [night-points] Punti di una serata
        [person-points] Punti di un giocatore
        [total] Totale di verifica
        [conceded] Subiti
        [place] Posizione
        [byes] Per il riposo
        [round] Turno
        [night] Serata
       *[unused] Non usata
    }
import-row-counts = La riga { $row } conta
import-more-rows = Mostra altre righe
import-header = Riga dei titoli
import-no-header = Nessuna
import-which-names = In quale colonna sono i nomi?
import-which-points = In quale colonna sono i punti?
import-unsure = Controlla i punti: queste colonne si possono leggere anche in un altro modo.
import-date = Data della serata
import-date-of = Data per «{ $cell }»
import-year = Anno della prima data
import-future = Tieni le date future
import-repeats = Che cosa sono i punteggi in più nella stessa data?
import-repeats-rounds = Turni da sommare
import-repeats-nights = Un’altra serata
import-repeats-mistakes = Errori
import-answer-first = Prima rispondi alle domande qui sopra.
import-order = Che data è 1/6?
import-order-help = Queste date si possono leggere in due modi.
import-month-first = 6 gennaio
import-day-first = 1º giugno
import-too-large = Supera { $most } MB. Importa una stagione alla volta, con le sole colonne che servono.
import-far-cell = Il foglio ha troppe righe o colonne. Copia solo i punteggi e incollali qui.
import-not-text = Il file non si può leggere. Salvalo come Excel (.xlsx) o CSV, oppure copia le celle e incollale qui.
import-stray-quote = La riga { $row } ha una virgoletta di troppo. Toglila.
import-no-scores = Il file è vuoto.
import-problems = Punteggi illeggibili
import-problems-count =
    { $count ->
        [one] { $count } punteggio sarà escluso.
       *[other] { $count } punteggi saranno esclusi.
    }
import-problems-more = E ancora { $count }.
import-no-name = Riga { $row }: manca il nome.
import-long-name = Riga { $row }: «{ $cell }» supera i { $most } caratteri, abbrevia.
import-repeated = Riga { $row }: { $name } ha già un punteggio in quella data.
import-no-points = Riga { $row }: mancano i punti di { $name }.
import-bad-points = Riga { $row }: «{ $cell }» non è un numero intero di punti.
import-many-points = Riga { $row }: «{ $cell }» supera il limite di { $most } punti.
import-left-out =
    { $count ->
        [one] La riga { $rows } è esclusa: è un totale, oppure è senza punteggio o senza spunta.
       *[other] Le righe { $rows } sono escluse: sono totali, oppure sono senza punteggio o senza spunta.
    }
import-misadded =
    { $count ->
        [one] Nella riga { $rows } la somma dei punti non dà il totale del foglio.
       *[other] Nelle righe { $rows } la somma dei punti non dà il totale del foglio.
    }
import-check = Controlla prima di importare
import-summary =
    { $nights ->
        [one] { $nights } serata
       *[other] { $nights } serate
    } e { $people ->
        [one] { $people } persona
       *[other] { $people } persone
    }, per <bdi>{ $season }</bdi>.
import-known = È la stessa serata o un’altra?
import-known-dates = Il campionato ha già una serata in queste date: { $dates }.
import-known-same = La stessa serata
import-skipped = Date saltate, perché il campionato ha già una serata: { $dates }.
import-newcomer = Nome nuovo in questa stagione
import-too-many-nights = Si arriverebbe a { $count } serate, ma una stagione ne contiene { $most }.
import-too-many-people = Si arriverebbe a { $count } persone, ma una stagione ne contiene { $most }.
import-scores =
    { $count ->
        [one] { $count } punteggio
       *[other] { $count } punteggi
    }
import-scores-replacing =
    { $count ->
        [one] { $count } punteggio, al posto dei precedenti
       *[other] { $count } punteggi, al posto dei precedenti
    }
import-confirm =
    { $count ->
        [one] Importa { $count } serata
       *[other] Importa { $count } serate
    }
import-progress = Importazione della serata { $night } di { $nights }…
import-stopped = Interrotta alla data { $date }.
import-done =
    { $count ->
        [one] { $count } serata importata.
       *[other] { $count } serate importate.
    }
