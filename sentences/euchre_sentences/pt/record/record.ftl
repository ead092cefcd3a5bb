record-cannot-open = Não foi possível abrir seu histórico
record-see-own = Ver o histórico deste navegador
record-empty = Nenhuma partida ainda
record-empty-help = Termine uma partida, e suas vitórias, chamadas e parceiros vão aparecer aqui.
record-elsewhere = Jogou em outro navegador? Abra seu link aqui ou cole-o na página inicial.
record-kind =
    { $kind ->
        [four_handed] A quatro
        [two_handed] A dois
        [three_handed] A três
        [six_handed] A seis
        [bid] De leilão
       *[unknown] Tipo desconhecido
    }

record-so-far = Até agora
record-since = <bdi>{ $name }</bdi>, desde { $day }
record-you-since = Você, desde { $day }
record-games = Partidas
record-win-rate = Taxa de vitória
record-last-tied = Sua última partida deu empate.
record-last-won =
    { $count ->
        [1] Você venceu a última partida.
       *[other] Você venceu as últimas { $count } partidas.
    }
record-last-lost =
    { $count ->
        [1] Você perdeu a última partida.
       *[other] Você perdeu as últimas { $count } partidas.
    }
record-streaks =
    Maiores sequências: { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [1] { $losses } derrota
       *[other] { $losses } derrotas
    }.

record-trends = Evolução
record-margins =
    { $count ->
        [1] Saldo da última partida
       *[other] Saldo das últimas { $count } partidas
    }
record-games-won = Partidas ganhas
record-game-number = Partida { $number }
record-more-charts = Depois de dez partidas aparecem mais gráficos.
record-dots = Cada bolinha são dez partidas. A vazada ainda tem menos.
record-chart-spoken = A partir da mais antiga: { $figures }

record-calls = Suas chamadas
record-kind-label = Tipo de jogo
record-all-kinds = Todos
record-calls-from =
    Com base em { $deals ->
        [1] { $deals } mão
       *[other] { $deals } mãos
    } de { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }.
record-called = Você chamou o trunfo <small>das suas mãos</small>
record-made = Você cumpriu <small>das suas chamadas</small>
record-euchred = Você levou euchre <small>das suas chamadas</small>
record-marched = Você deu capote <small>das suas chamadas</small>
record-alone = Você jogou solo <small>das suas chamadas</small>
record-marched-alone = Você deu capote solo <small>dos seus solos</small>
record-euchres = Você deu euchre <small>das suas mãos</small>

record-by-kind = Vitórias por tipo de jogo
record-with-people = Com outras pessoas
record-with-bots = Só com bots
record-companions = Parceiros e adversários
record-your-wins = Suas vitórias
record-as-partner = Com
record-as-opponent = Contra
record-show-fewer = Ver menos
record-show-all = Ver tudo ({ $count })

record-opponents = contra { $names }
record-uncounted = Os totais não incluem partidas de antes do início do seu histórico.
record-learn = Aprender<unseen>com seus erros</unseen>

record-data = Seus dados
record-private = Só você vê seu histórico.
record-expires = Ele será apagado em { $day }, a menos que você jogue de novo.
record-download = Baixar
record-file-name = historico-de-euchre
record-forget = Esquecer meus dados
record-erase-title = Apagar seu histórico?
record-erase-help = Seu histórico, seu link e suas mensagens são apagados para sempre, e seus outros aparelhos são desconectados. Seu nome sai de todas as mesas, revisões, rankings, ligas e históricos.
record-erase = Apagar
record-erasing = Apagando…
record-erased = Seu histórico e seu nome foram apagados.
