skill-title = Qual é o meu nível?
skill-none = Termine uma partida a quatro. Logo depois, o treinador avalia suas escolhas.
skill-loss =
    Suas escolhas custam { $loss } ponto por mão, em { $count ->
        [1] { $count } mão avaliada
       *[other] { $count } mãos avaliadas
    }.
skill-early = É um número aproximado, até você jogar umas cinco partidas.
skill-scale = Ao lado dos bots: menos é melhor
skill-kinds = Por tipo de escolha
skill-weeks = Semana a semana
skill-method = É a avaliação de um computador, e ± é o erro padrão. Jogadas feitas após uma dica não contam. Quando ocupado, o servidor pula algumas partidas.

skill-habit-title = Seu hábito mais caro
skill-habit =
    { $habit ->
        [orders_too_seldom] Você passa quando deveria mandar pegar.
        [orders_too_often] Você manda pegar quando deveria passar.
        [calls_too_seldom] Você passa quando deveria chamar um naipe.
        [calls_too_often] Você chama um naipe quando deveria passar.
        [calls_wrong_suit] Você chama o naipe errado.
        [alone_too_seldom] Você perde chances de jogar solo.
        [alone_too_often] Você joga solo quando precisa do parceiro.
        [discards_wrong_card] Você descarta a carta errada.
        [leads_trump_too_seldom] Você segura o trunfo quando deveria puxá-lo.
        [leads_trump_too_often] Você puxa trunfo quando deveria guardá-lo.
        [leads_wrong_card] Você puxa a carta errada.
        [takes_too_seldom] Você joga baixo quando deveria disputar a vaza.
        [takes_too_often] Você disputa a vaza quando deveria jogar baixo.
       *[follows_with_wrong_card] Você solta a carta errada quando outro jogador puxa.
    }
skill-habit-cost = Isso custa { $loss } ponto por mão.
skill-deal = { $day }, mão { $number }
skill-deal-cost = { $loss } pt
skill-practise = Treinar isso
skill-mistakes = Meus erros ({ $count })
