daily-title = As mãos do dia
daily-challenge-title = Um desafio
daily-fetching = Buscando as mãos…
daily-cannot-open = Não foi possível abrir estas mãos
daily-today = Mãos de hoje
daily-earlier-board = Ranking de { $day }

daily-new = Desafiar um amigo
daily-new-title = Você joga primeiro
daily-new-help = Depois envie o link. Seus amigos recebem as mesmas cartas e tentam superar você.
daily-deals = Mãos
daily-dare = Consegue superar { $margin }?
daily-set-score = Defina a marca a bater
daily-help = Todos recebem as mesmas cartas e jogam com um bot mestre contra outros dois. É uma só tentativa, sem dicas.
daily-open-until = Aberto até { $day }
daily-keep-streak =
    { $days ->
        [1] Sequência de { $days } dia. Continue assim.
       *[other] { $days } dias seguidos. Continue assim.
    }
daily-attempt-used = Você já usou sua tentativa nestas mãos. O resultado não ficou guardado.
daily-resume = Voltar à sua partida
daily-closed = Estas mãos estão encerradas.
daily-show-me = Aparecer no ranking
daily-name = Nome
daily-anonymous = Anônimo
daily-play = Jogar

daily-compare = Comparar e enviar
daily-result = Seu resultado
daily-margin-help = Seus pontos, menos os dos adversários
daily-streak =
    { $days ->
        [1] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
daily-late = Terminou depois que o ranking fechou
daily-first = Você terminou primeiro
daily-only = Só você no ranking
daily-place =
    { $tied ->
        [0] { ordinal } lugar entre { $players }
       *[other] Empate em { ordinal } lugar entre { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Você ficaria em { ordinal }
       *[other] Você empataria em { ordinal }
    }

daily-share-label = Texto para enviar
daily-copy = Copiar
daily-share-challenge = Um desafio de Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre, mãos do dia, { $day }. { daily-share-dare }
        [1] Euchre, mãos do dia, { $day }. { daily-share-dare }
       *[other] Euchre, mãos do dia, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Supere meu { $margin } com as mesmas cartas:

daily-board = Ranking
daily-board-empty = Ainda não há ninguém.
daily-rank = Pos.
daily-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
daily-margin = Saldo
daily-own-row = <bdi>{ $name }</bdi> (você)
daily-show-more = Ver mais
daily-trust = Não há contas, então o ranking funciona na confiança.

daily-deal-by-deal = Mão a mão
daily-expert = Um mestre no seu lugar
daily-expert-margin = Um mestre no seu lugar: <margin></margin>
daily-expert-playing = Um mestre está jogando suas cartas…
daily-deal = Mão { $number }
daily-cards = Suas cartas
daily-upcard = Carta virada
daily-up = Vira
daily-crowd =
    { $count ->
        [1] Média de { $count } pessoa
       *[other] Média de outras { $count } pessoas
    }
daily-open-coach = Abrir o treinador nesse ponto.
daily-thrown-in = Mão pobre: anulada.
daily-all-passed = Todos passaram.
daily-call-made = { pt-daily-caller } chamou { TRUMP($trump) } e cumpriu.
daily-call-marched = { pt-daily-caller } chamou { TRUMP($trump) } e deu capote.
daily-call-euchred = { pt-daily-caller } chamou { TRUMP($trump) } e levou euchre.
daily-loner-made = { pt-daily-caller } chamou solo { TRUMP($trump, form: "em") } e cumpriu.
daily-loner-marched = { pt-daily-caller } chamou solo { TRUMP($trump, form: "em") } e deu capote.
daily-loner-euchred = { pt-daily-caller } chamou solo { TRUMP($trump, form: "em") } e levou euchre.
pt-daily-caller =
    { $who ->
        [you] Você
        [partner] Seu parceiro
       *[other] { $name }
    }

daily-same-moves = As mesmas jogadas que você.
daily-no-majority = Nenhuma jogada foi mais popular que a sua.
daily-parting = { CAPITAL($theirs) }; você { $yours }.
daily-majority =
    { $who ->
        [person] Aqui, uma pessoa { $theirs }; você { $yours }.
        [most] Aqui, a maioria { $theirs }; você { $yours }.
       *[more] Aqui, mais gente { $theirs }; você { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Aqui, uma pessoa { $theirs }; você { $yours } e levou euchre.
        [most] Aqui, a maioria { $theirs }; você { $yours } e levou euchre.
       *[more] Aqui, mais gente { $theirs }; você { $yours } e levou euchre.
    }
daily-move =
    { $move ->
        [play] jogou { CARD($cards, form: "o") }
        [discard] descartou { CARD($cards, form: "o") }
        [give] deu { CARD($cards, form: "o") }
        [swap] trocou { CARD($cards, form: "o") }
        [order] mandou pegar
        [order-alone] mandou pegar em solo
        [take] pegou a carta
        [take-alone] pegou a carta em solo
        [call] chamou { TRUMP($trump) }
        [call-alone] chamou solo { TRUMP($trump, form: "em") }
        [alone] jogou solo
        [defend] defendeu solo
        [partner] jogou com o parceiro
        [redeal] pediu novas cartas
       *[pass] passou
    }
