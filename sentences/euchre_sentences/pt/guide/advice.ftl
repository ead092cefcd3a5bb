tip-title = Dicas
tip-discard = Como carteador, descarte para ficar sem um naipe. Assim você pode cortá-lo.
tip-no-partner = Você não tem parceiro, então conte só com as vazas das suas cartas.
tip-undealt = Muitas cartas nem são dadas, então um rei ou um trunfo baixo ganha mais vezes do que no jogo a quatro.
tip-dealer = Repare em quem dá as cartas. Mandar pegar entrega um trunfo ao carteador.
tip-lead = Se você chamou, puxe trunfo cedo. Isso tira os trunfos que cortariam seus ases.
tip-count = Conte suas vazas certas, some uma ou duas pela equipe e não peça mais do que precisa para ganhar o leilão.
tip-run = Quem dá o maior lance puxa, então uma sequência de cartas altas em um naipe é uma sequência de vazas.
tip-low = Ases pedem sem trunfo, e uma mão de noves e dez pode dar um bom lance em baixas.
tip-bid-lead = Se seu lado ganhou o leilão, puxe trunfo cedo. Isso tira os trunfos que cortariam seus ases.
tip-defend = A defesa marca um ponto por vaza, então continue lutando mesmo com o contrato cumprido.

guide-house-title = Regras da casa
guide-house = Cada cidade joga de um jeito. O anfitrião pode mudar qualquer uma destas.
guide-example = Por exemplo: { $meaning }
guide-either = { $first } Ou: { $second }

guide-night = Um grupo de 4 a 64 pessoas joga a partir de um só link. Cada rodada é uma partida, e cada ponto do seu lado entra no seu total. Duplas fixas são classificadas como equipes. Entre as rodadas você vê a tabela, e a página leva você à próxima mesa e ao próximo parceiro.
guide-night-late = Se chegar tarde, você entra no lugar de um bot; se precisar sair, um bot entra no seu.

question-title = Perguntas frequentes
question-peek = Os bots espiam?
question-peek-answer = Não. Um bot só sabe o que uma pessoa saberia no lugar dele. Os espectadores também não veem as cartas de ninguém.
question-lock = E se meu celular bloquear ou eu fechar a página?
question-lock-answer = Seu lugar fica guardado. Abra o mesmo link no mesmo navegador e continue. Se houver gente esperando, um bot pode jogar por você até sua volta.
