skill-title = Quanto gioco bene?
skill-none = Finisci una partita in quattro. Un attimo dopo il coach avrà valutato le tue scelte.
skill-loss =
    Le tue scelte ti costano { $loss } punti a mano, su { $count ->
        [one] { $count } mano valutata
       *[other] { $count } mani valutate
    }.
skill-early = È una stima approssimativa, finché non avrai giocato circa cinque partite.
skill-scale = A confronto con i bot: meno è meglio
skill-kinds = Per tipo di scelta
skill-weeks = Settimana per settimana
skill-method = È il giudizio di un computer, e ± è il suo errore standard. Le mosse dopo un aiuto sono escluse. Se il server è occupato, salta qualche partita.
skill-habit-title = Il vizio che ti costa di più
skill-habit =
    { $habit ->
        [orders_too_seldom] Passi quando dovresti ordinare.
        [orders_too_often] Ordini quando dovresti passare.
        [calls_too_seldom] Passi quando dovresti chiamare un seme.
        [calls_too_often] Chiami un seme quando dovresti passare.
        [calls_wrong_suit] Chiami il seme sbagliato.
        [alone_too_seldom] Perdi occasioni di giocare in solitaria.
        [alone_too_often] Giochi in solitaria quando ti serve il compagno.
        [discards_wrong_card] Scarti la carta sbagliata.
        [leads_trump_too_seldom] Tieni la briscola quando dovresti usarla per aprire.
        [leads_trump_too_often] Apri a briscola quando dovresti tenerla.
        [leads_wrong_card] Apri con la carta sbagliata.
        [takes_too_seldom] Vai liscio quando dovresti tentare la presa.
        [takes_too_often] Tenti la presa quando dovresti andare liscio.
       *[follows_with_wrong_card] Ti privi della carta sbagliata quando apre un altro.
    }
skill-habit-cost = Ti costa { $loss } punti a mano.
skill-deal = { $day }, mano { $number }
skill-deal-cost = { $loss } punti
skill-practise = Allenati
skill-mistakes = I miei errori ({ $count })
