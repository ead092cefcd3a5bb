tool-heading = Mesa de Euchre
tool-menu = Menu
tool-chat = Chat
tool-last-trick = Última vaza
tool-scores = Placar
tool-hint = Dica
tool-unread =
    { $count ->
        [1] { $count }<unseen>não lida</unseen>
       *[other] { $count }<unseen>não lidas</unseen>
    }
tool-warming-up = Os bots estão aquecendo.
tool-bots-hurried = O servidor está ocupado, então jogam bots mais fracos.
shortcut-claim = O resto é meu
shortcut-next = Próxima mão
shortcut-skip = Adiantar
cover-button = Pôr um bot
cover-away = <bdi>{ $name }</bdi> está ausente.
cover-clock = Um bot assume em { $seconds } s.
turn-clock = { $seconds } s

watch-sit = Sentar à mesa
watch-name = Pôr seu nome
watch-next-deal = Você entra na próxima mão.
watch-only = Você está assistindo.
watch-count = { $count } assistindo

call-join = Entrar na ligação
talk-line = { $name }: { $text }
react-nice = 👏 Boa!
react-thanks = 🙏 Valeu!
react-oops = 🙈 Ops!
react-wow = 😮 Uau!
react-laugh = 😄 Haha!
react-good-game = 🤝 Belo jogo!

over-announced = Fim de partida.
over-rematch = Revanche
over-losers-out = Quem perde sai
over-partners = Trocar parceiros
over-rules = Novas regras
over-review = Rever a partida
over-learn = Aprender com os erros
over-sheet = Placar
evening-title = Esta noite
evening-won = Venceu
evening-played = Jogou

menu-label = Mesa
menu-host = Controles
menu-invite = Convidar amigos
menu-people = Jogadores e lugares
menu-earlier = Resultados antigos
menu-settings = Ajustes
menu-home = Início (guarda o lugar)
menu-abandon = Abandonar a partida
menu-leave = Sair de vez
menu-standings = Tabela
menu-new-rules = Regras da próxima partida

leave-title = Sair de vez?
leave-yes = Sair
leave-no = Ficar
leave-seat = Você deixa seu lugar, e um bot joga o resto da sua partida.
leave-place = Você deixa sua vaga nesta mesa.
abandon-title = Abandonar a partida?
abandon-yes = Abandonar
abandon-no = Continuar
abandon-effect = O placar é apagado, e todos voltam à sala de espera para recomeçar.
again-title = Marcar outra noite?
again-yes = Limpar e recomeçar
again-no = Manter resultados
again-effect = O mesmo link abre uma nova noite, com a tabela zerada. Este navegador guarda a de hoje em Menu → Resultados antigos.

enter-screen = O anfitrião digita o código em Menu → Jogadores e lugares.
enter-finding = Procurando sua mesa…
enter-silent = O servidor ainda não respondeu.
enter-trying = Vamos continuar tentando.
enter-reconnecting = Reconectando… seu lugar está guardado.
enter-moved = Se o endereço mudou, peça um novo link ao anfitrião.

out-replaced = Esta mesa está aberta em outro lugar
out-play-here = Jogar aqui
out-signed-out = Este aparelho foi desconectado
out-join-anew = Entrar como outra pessoa
out-switched = Este navegador agora é outro jogador
out-open = Abrir a mesa
out-removed = O anfitrião removeu você
out-left = Você saiu da mesa
out-no-spectators = Esta mesa não aceita espectadores
out-damaged = Esta mesa não pode ser aberta
out-closed = Esta mesa não aceita visitas
out-full = Esta sala está cheia
out-expired = Este link não funciona mais
out-open-anyway = Abrir mesmo assim
out-other = Não foi possível abrir a mesa
