night-round = Rodada { $round } de { $rounds }
night-tables = Mesas
night-earlier-rounds = Rodadas anteriores
night-sitting-out = De folga: { $names }
night-table-finished = Terminou
night-table-playing = Jogando
night-table-deal =
    { $deals ->
        [0] Mão { $deal }
       *[other] Mão { $deal } de { $deals }
    }

night-table-with = Mesa { $table }, com <bdi>{ $partner }</bdi>
night-with = com <bdi>{ $partner }</bdi>
night-against = contra { $names }
night-your-table-done = Sua mesa terminou
night-bye = Você folga nesta rodada
night-bye-help = Você joga na próxima rodada, ou antes, se vagar um lugar.
night-last-bye-help = Você joga se vagar um lugar.
night-watching = Você está assistindo
night-keeping-score = Você anota os placares
night-substituted = O anfitrião deu sua vaga a <bdi>{ $name }</bdi>. Seus resultados ficam na tabela.
night-replace-bot = Entrar no lugar de um bot
night-name-to-replace-bot = Diga seu nome para entrar no lugar de um bot.
night-name-to-join = Diga seu nome para participar.
night-enrol-next = Quero jogar a próxima rodada
night-your-last-round = Esta é sua última rodada.

night-watch = Ver
night-watch-table = Ver a mesa { $table }
night-caption = { $round } · Tabela
night-next-deal = Você joga aqui a partir da próxima mão.
night-all-tables = Todas as mesas
night-table-done = A mesa { $table } terminou
night-leave-table = Tabela e outras mesas
night-goes-on = Quando todas as mesas terminarem, a noite segue sozinha.
night-paused-help = Suas cartas estarão aqui quando o jogo voltar.

night-paused = Pausado pelo anfitrião
night-countdown = Começa em { $seconds } s
night-take-seats = Aos seus lugares
night-needs-four = A próxima rodada precisa de quatro jogadores
night-time-up = Acabou o tempo
night-tables-playing =
    { $playing ->
        [0] Todas as mesas terminaram
       *[other] Mesas ainda jogando: { $playing } de { $tables }
    }
night-still-playing =
    { $count ->
        [1] Ainda jogando: mesa { $tables }
       *[other] Ainda jogando: mesas { $tables }
    }

night-desk = Conduzir a noite
night-pause = Pausar
night-pause-all = Pausar todas as mesas
night-resume = Retomar
night-substitute = Substituir um jogador
night-change-players = Incluir ou tirar jogador
night-timer = Tempo da rodada
night-timer-minutes = { $minutes } min
night-timer-start = Iniciar o relógio
night-timer-clear = Tirar o relógio
night-end-round-ask = Encerrar a rodada…
night-end-round = Encerrar a rodada
night-end-round-warning = Todas as mesas param agora.
night-finish-ask = Encerrar a noite…
night-finish = Encerrar a noite
night-finish-warning = Todos vão direto para o pódio.
night-cut-short-virtual = As mãos terminadas contam, e as que estão em jogo são anuladas.
night-cut-short-real =
    { $count ->
        [0] Todas as mesas têm placar.
        [1] A mesa { $tables } está sem placar. Você ainda pode anotá-lo depois.
       *[other] As mesas { $tables } estão sem placar. Você ainda pode anotá-los depois.
    }
night-print-round = Imprimir as mesas e a tabela
night-broadcast-open = Abrir a tela de transmissão

night-screen-open = Abrir o modo telão
night-screen-title = Noite de Euchre
night-screen-code = Código <strong>{ $code }</strong>
night-screen-scan = Escaneie e jogue
night-screen-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
