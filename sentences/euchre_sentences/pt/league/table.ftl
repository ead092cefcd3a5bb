league-cannot-open = Não foi possível abrir esta liga
league-current-season = Ver a temporada atual
league-share = Enviar
league-share-help = Qualquer pessoa com este link pode ver. Só os organizadores mudam algo.
league-season = Temporada
league-season-closed =
    Esta já foi encerrada. { $count ->
        [0] { "" }
        [1] { $names } venceu.
       *[other] { $names } empataram em primeiro.
    }
league-no-scores = Nenhuma noite conta ainda. A tabela aparece quando uma chegar ao pódio.

league-join-tonight = Entrar na noite de jogo de hoje
league-go-to-tonight = Ir para a noite de jogo de hoje
league-opened-at = Abertura da noite: { $time }
league-open-night = Abrir uma noite de jogo
league-open-another = Abrir outra noite

league-player = Jogador
league-place = Posição
league-points = Pontos
league-conceded = Sofridos
league-total = Total
league-average = Média
league-best = Melhor
league-night = Noite
league-nights = Noites
league-wins = Vitórias
league-nights-won = Noites ganhas

league-ranking =
    { $by ->
        [best]
            { $nights ->
                [1] Classificação pela melhor noite de cada um.
               *[other] Classificação pelas { $nights } melhores noites de cada um.
            }
        [average]
            { $nights ->
                [1] Classificação pela média de pontos por noite.
               *[other] Classificação pela média de pontos por noite. É preciso ter { $nights } noites para entrar nela.
            }
       *[total] Classificação pelo total de pontos.
    }
league-bye-points = Inclui { $points } por folga
league-byes-help = Uma rodada de folga obrigatória vale a média da pessoa naquela noite.
league-race = A corrida
league-race-runner = { $name }, de { $first } a { $last }

league-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
league-won-by =
    { $count ->
        [0] Vitória de um bot
       *[other] Vitória de { $names }
    }
league-won-by-many = Vitória de { $names } e mais { $more }
league-left-out = Não conta
league-all-nights = Ver as { $count } noites
league-no-such-night = Essa noite não é desta temporada.
league-scores = Pontuações
league-source =
    { $source ->
        [real] Cartas reais
        [imported] De uma planilha
       *[virtual] Na tela
    }
league-night-counts = Conta para a tabela
league-night-left-out = Esta noite não conta para a tabela.

league-no-such-person = Essa pessoa não tem noites nesta temporada.
league-none-counts = Nenhuma noite dessa pessoa conta.
league-nights-played = { $played } de { $held }
league-own-nights = Noite a noite

league-download-table = A tabela
league-download-scores = Todas as pontuações
league-csv-table-file = { $title }-tabela
league-csv-scores-file = { $title }-pontos
league-csv-date = Data
league-csv-name = Nome
league-csv-score = Pontuação
league-csv-bye-points = Dos pontos, por folga
