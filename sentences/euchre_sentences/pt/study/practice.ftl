practice-which-player = Qual jogador era você?
practice-only-bots = Só bots jogaram esta partida.
practice-coaching = O treinador está analisando suas mãos…
practice-progress = Mãos analisadas
practice-mistake = Erro { $number } de { $count }
practice-task = Ache uma jogada melhor
practice-in-review = Abrir na revisão

practice-none = O treinador não marcou nenhuma escolha sua. Bem jogado.
practice-solved =
    { $count ->
        [1] Você corrigiu { $solved } de { $count } erro na primeira tentativa.
       *[other] Você corrigiu { $solved } de { $count } erros na primeira tentativa.
    }
practice-total-cost = Na partida, o custo foi de cerca de { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
        [one] ponto
       *[other] pontos
    }.
practice-again = Repetir tudo
