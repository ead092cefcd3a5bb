study-cannot-open = Não foi possível abrir esta partida
study-no-deals = Esta partida não tem mãos.
study-file-help = Abra uma partida (.egn) ou uma série (.emn) em Euchre Game Notation para revê-la com o treinador.
study-choose-file = Escolher arquivo
study-file-unreadable = Não foi possível ler esse arquivo. Escolha-o de novo.
study-file-too-large = Este arquivo passa de 1 MB, mais do que uma partida precisa.
study-match-games = Partidas da série
study-back-to-match = Voltar à série

study-table = Mesa
study-leave-label = Sair da revisão
study-summary = Resumo
study-summary-title = Resumo da partida
study-share-label = Enviar este momento
study-link-title = Link para este momento
study-panel = Revisão e treinador
study-deal = Mão
study-deal-number = Mão { $number }
study-coach = Avaliar
study-progress = Avaliou { $done } de { $total }
study-next-flagged = { $count }<unseen>com marca nesta mão: ir para a próxima</unseen>
study-moves = Jogadas
study-flags = Marcadas: { $count }
study-score = { $first } : { $second }
study-score-of-three = { $first } : { $second } : { $third }
study-step-back = Voltar um passo
study-step-forward = Avançar um passo

study-choice-made = <player>{ $name }</player><b>:</b> { $choice }.
study-if-experts = Se mestres continuarem:
study-file-alternative = A alternativa do arquivo:
study-file-stops = O arquivo termina aqui.
study-guessed = As cartas desconhecidas foram sorteadas.
study-cost = Custa { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) } { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) ->
        [one] ponto
       *[other] pontos
    }.
study-real-deal = Voltar à mão real
study-see-alternative = Ver a alternativa
study-not-judged = Sem avaliação: nem todas as cartas que este jogador tinha são conhecidas.
study-kitty = Monte
study-discards = Descarte
study-pile = { $name }: { $cards }
study-unknown = desconhecida
study-whole-game = Ver a partida inteira

study-try = Testar
study-try-choice = Testar: { $choice }
study-try-swap = Trocar:
study-bid-tricks =
    { $tricks ->
        [moon] Lua
       *[other] { $tricks }
    }
study-choices = Teste uma escolha
study-expected = Pontos esperados
study-hindsight = Vendo tudo
study-chosen = escolhida
study-all-bids = Ver os { $count } lances
study-expected-help = Os pontos esperados usam só o que este jogador podia saber.
study-hindsight-help = “Vendo tudo” é o jogo perfeito com todas as cartas abertas.

study-ask-coach = Consultar o treinador
study-download = Baixar a partida
study-versus = x
study-chances = Chance de vitória: <bdi>{ $team }</bdi>
study-chance-after = Após a mão { $number }: { $chance }
study-chances-spoken = Mão a mão: { $chances }
study-margin =
    { $side ->
        [player] O saldo de { $margin } desse jogador foi <b>{ $luck } pelas cartas</b> e <b>{ $play } pelo jogo</b>.
       *[team] O saldo de { $margin } dessa equipe foi <b>{ $luck } pelas cartas</b> e <b>{ $play } pelo jogo</b>.
    }
study-flagged-title = Escolhas marcadas
study-flagged =
    { $flagged ->
        [0] <player>{ $name }</player>: nenhuma escolha marcada em { $choices }
        [1] <player>{ $name }</player>: { $flagged } escolha marcada em { $choices }
       *[other] <player>{ $name }</player>: { $flagged } escolhas marcadas em { $choices }
    }
study-mistake = Mão { $number }: { $choice }
study-lesser-mistakes = E mais { $count } de custo menor.
