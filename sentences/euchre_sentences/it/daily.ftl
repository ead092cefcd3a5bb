daily-title = Le mani del giorno
daily-challenge-title = Una sfida
daily-fetching = Caricamento delle mani…
daily-cannot-open = Impossibile aprire queste mani
daily-today = Le mani di oggi
daily-earlier-board = Classifica: { $day }
daily-new = Sfida un amico
daily-new-title = Prima giochi tu
daily-new-help = Poi manda il link. I tuoi amici ricevono le stesse carte e provano a batterti.
daily-deals = Mani
daily-dare = Riesci a battere { $margin }?
daily-set-score = Fissa il punteggio da battere
daily-help = Stesse carte per tutti, in coppia con un esperto contro due esperti. Hai un solo tentativo, senza aiuti.
daily-open-until = Scadenza: { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } giorno di fila. Continua così.
       *[other] { $days } giorni di fila. Continua così.
    }
daily-attempt-used = Hai già usato il tuo tentativo per queste mani. Il risultato non è conservato.
daily-resume = Torna alla partita
daily-closed = Queste mani sono chiuse.
daily-show-me = Mostrami in classifica
daily-name = Nome
daily-anonymous = Anonimo
daily-play = Gioca
daily-compare = Confronta e condividi
daily-result = Il tuo risultato
daily-margin-help = I tuoi punti meno quelli degli avversari
daily-streak =
    { $days ->
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }
daily-late = Hai finito a classifica chiusa
daily-first = Hai finito prima di tutti
daily-only = In classifica ci sei solo tu
daily-place =
    { $tied ->
        [0] { ordinal } posto su { $players }
       *[other] { ordinal } posto su { $players }, a pari merito
    }
daily-unlisted-place =
    { $tied ->
        [0] Varrebbe un { ordinal } posto
       *[other] Varrebbe un { ordinal } posto a pari merito
    }
daily-share-label = Testo da condividere
daily-copy = Copia
daily-share-challenge = Una sfida a Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre, mani del giorno, { $day }. { daily-share-dare }
        [1] Euchre, mani del giorno, { $day }. { daily-share-dare }
       *[other] Euchre, mani del giorno, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Batti il mio { $margin } con le stesse carte:
daily-board = La classifica
daily-board-empty = Non c’è ancora nessuno.
daily-rank = Pos.
daily-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
daily-margin = Margine
daily-own-row = <bdi>{ $name }</bdi> (tu)
daily-show-more = Mostra altri
daily-trust = Non ci sono account: la classifica va sulla fiducia.
daily-deal-by-deal = Mano per mano
daily-expert = Un esperto al tuo posto
daily-expert-margin = Un esperto al tuo posto: <margin></margin>
daily-expert-playing = Un esperto sta giocando le tue carte…
daily-deal = Mano { $number }
daily-cards = Le tue carte
daily-upcard = Carta scoperta
daily-up = Scop.
daily-crowd =
    { $count ->
        [one] { $count } altro, in media
       *[other] Altri { $count }, in media
    }
daily-open-coach = Apri il coach in quel punto.
daily-thrown-in = Mano povera: a monte.
daily-all-passed = Hanno passato tutti.
daily-call-made =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } e ce l’hai fatta.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } e ce l’ha fatta.
       *[other] { $name } ha chiamato { TRUMP($trump) } e ce l’ha fatta.
    }
daily-call-marched =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } e fatto cappotto.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } e fatto cappotto.
       *[other] { $name } ha chiamato { TRUMP($trump) } e fatto cappotto.
    }
daily-call-euchred =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } e subìto l’euchre.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } e subìto l’euchre.
       *[other] { $name } ha chiamato { TRUMP($trump) } e subìto l’euchre.
    }
daily-loner-made =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } in solitaria e ce l’hai fatta.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } in solitaria e ce l’ha fatta.
       *[other] { $name } ha chiamato { TRUMP($trump) } in solitaria e ce l’ha fatta.
    }
daily-loner-marched =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } in solitaria e fatto cappotto.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } in solitaria e fatto cappotto.
       *[other] { $name } ha chiamato { TRUMP($trump) } in solitaria e fatto cappotto.
    }
daily-loner-euchred =
    { $who ->
        [you] Hai chiamato { TRUMP($trump) } in solitaria e subìto l’euchre.
        [partner] Il tuo compagno ha chiamato { TRUMP($trump) } in solitaria e subìto l’euchre.
       *[other] { $name } ha chiamato { TRUMP($trump) } in solitaria e subìto l’euchre.
    }
daily-same-moves = Le tue stesse mosse.
daily-no-majority = Nessuna mossa è stata più scelta della tua.
daily-parting = Ha { $theirs }; tu hai { $yours }.
daily-majority =
    { $who ->
        [person] Qui una persona ha { $theirs }; tu hai { $yours }.
        [most] Qui la maggioranza ha { $theirs }; tu hai { $yours }.
       *[more] Qui più persone hanno { $theirs }; tu hai { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Qui una persona ha { $theirs }; tu hai { $yours } e subìto l’euchre.
        [most] Qui la maggioranza ha { $theirs }; tu hai { $yours } e subìto l’euchre.
       *[more] Qui più persone hanno { $theirs }; tu hai { $yours } e subìto l’euchre.
    }
daily-move =
    { $move ->
        [play] giocato { CARD($cards, form: "the") }
        [discard] scartato { CARD($cards, form: "the") }
        [give] dato { CARD($cards, form: "the") }
        [swap] cambiato { CARD($cards, form: "the") }
        [order] ordinato
        [order-alone] ordinato in solitaria
        [take] preso la carta
        [take-alone] preso la carta in solitaria
        [call] chiamato { TRUMP($trump) }
        [call-alone] chiamato { TRUMP($trump) } in solitaria
        [alone] giocato in solitaria
        [defend] difeso in solitaria
        [partner] giocato col compagno
        [redeal] mandato a monte
       *[pass] passato
    }
