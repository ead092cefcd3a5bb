exercise-task = Encontre a melhor jogada.
exercise-skip = Pular
exercise-answer = Resposta
exercise-options = Temas
exercise-first-to-bid = Você fala primeiro.
exercise-not-allowed = Essa carta não vale aqui.
exercise-thinking = O treinador está pensando…
exercise-same-move = Foi isso que você fez na partida.
exercise-worse-move = Há uma jogada melhor.
exercise-cost = { CAPITAL($choice) } custa { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) } { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) ->
        [one] ponto
       *[other] pontos
    }.
exercise-see-why = Ver por quê
exercise-best-move = Sim, essa é a melhor jogada.
exercise-sound-move = Sim, essa é uma boa jogada.
exercise-solution = A melhor jogada é { $choice }.
exercise-next = Próximo
exercise-in-game = Na partida
exercise-your-try = Sua tentativa
exercise-link-title = Link para este problema
exercise-link-help = Ele abre a posição sem mostrar a resposta.

puzzle-caption = { $theme } · Dificuldade { $difficulty } de 5
puzzle-own-task = De uma partida sua. Encontre uma jogada melhor.
puzzle-any-theme = Qualquer tema
puzzle-new = Tentar outro problema
puzzle-level = Seu nível: { $level } de 5.
puzzle-tally = Problemas resolvidos: { $solved } de { $tried }.
puzzle-mistakes-due = Meus erros ({ $count })
puzzle-learnt = Este você já aprendeu, então ele não volta mais.
puzzle-comes-back = Esta posição volta em { $date }.
