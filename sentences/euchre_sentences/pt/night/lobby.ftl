night-players-so-far =
    { $count ->
        [1] { $count } jogador até agora.
       *[other] { $count } jogadores até agora.
    }
night-start = Começar a noite
night-enrolled = Você está na lista. Esperando <bdi>{ $host }</bdi> começar.
night-enrol = Quero jogar
night-evening = A noite
night-reopen = Corrigir a última noite

night-cards = Cartas
night-cards-virtual = Na tela
night-cards-real = Cartas reais
night-cards-help =
    { $cards ->
        [real] Vocês jogam em mesas de verdade. A página diz quem fica onde e soma os pontos.
       *[virtual] Cada um joga no próprio celular ou computador.
    }
night-deals = Mãos por rodada
night-game-ends = A partida termina
night-ends-by-deals = Por mãos
night-ends-by-target = Por pontos
night-target = Partida até
night-rounds-of =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    } de { $deals ->
        [1] { $deals } mão
       *[other] { $deals } mãos
    }
night-games-to =
    { $rounds ->
        [1] { $rounds } partida
       *[other] { $rounds } partidas
    } até { $target } pontos
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, depois mata-mata entre as { $playoff } melhores duplas
    }: <strong>cerca de { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }</strong>
night-event-title = Nome do evento
night-rank-by = Classificar duplas por
night-partners-help =
    { $partners ->
        [fixed] As duplas ficam juntas a noite toda e enfrentam as outras, uma a uma.
       *[rotate] Você muda de parceiro a cada rodada e soma seus próprios pontos.
    }
night-spare = Se sobrar gente
night-spare-bots = Entram bots
night-spare-sit-out = Revezar a folga
night-spare-help =
    { $spare ->
        [bots] Se faltar gente na última mesa, os bots completam.
       *[sit_out] Se faltar gente na última mesa, as pessoas se revezam na folga.
    }
night-count-loners = Contar solos
night-count-loners-help = Cada mesa também anota quem fez todas as vazas em solo.
night-real-summary = Você joga com cartas reais e anota aqui o placar da sua mesa.

night-pair = Dupla { $number }
night-team-name = Nome da dupla
night-late-team = Formar uma dupla com quem está esperando
night-pair-up = Formar a dupla
night-spelling = Nome
night-no-phone = Sem celular
night-dropped = Última rodada
night-away = Ausente
night-bot-name = { $name } (bot)
night-give-place = Dar esta vaga a { $name }
night-give-to-bot = Dar esta vaga a um bot
night-give-seat = Dar este lugar a { $name }
night-step-out = Sair e assistir
night-take-off = Tirar da lista
night-drop = Tirar a partir da próxima rodada
night-host-plays = Eu também jogo
night-add-label = Incluir jogadores sem celular
night-add-teams-help = Uma linha por dupla, como em “Ases: Ana & Rui”.
night-add =
    { $count ->
        [0] Incluir
        [1] Incluir
       *[other] Incluir { $count } jogadores
    }
night-not-added = Ficaram de fora: { $names }
night-print = Imprimir quadro e fichas
night-print-help = Só correspondem à noite se ninguém entrou nem saiu desde o começo.

night-claim-title = Já está na lista?
night-claim-yes = Sim, sou { $name }
night-claim-no = Não, sou outra pessoa
night-claim-label = O anfitrião me listou como
night-claim-choose = Escolher…
night-claim = Sou eu
night-not-me = Não sou { $name }
night-undo-claim = Não é { $name }

night-league-table = Tabela da liga
night-league-objection =
    <strong>Esta noite não conta para a liga.</strong> { $objection ->
        [not_organiser] Ela só conta se um organizador da liga for o anfitrião antes do começo.
        [league_full] A liga está cheia. Os organizadores podem começar uma nova temporada ou apagar uma antiga.
        [season_deleted] A temporada dela foi apagada.
       *[league_not_found] A liga não existe mais.
    }
night-regulars = Vieram da última vez
night-regulars-help = Podem entrar pelo celular, ou você pode incluí-los.
night-add-regular = Incluir <bdi>{ $name }</bdi>
