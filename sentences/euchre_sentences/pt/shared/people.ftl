person-name = Seu nome
person-ask-name = Como podemos chamar você?
person-host = Anfitrião
person-muted = Sem chat
person-options = Opções para { $name }
person-same = Mesma pessoa que
person-same-help = Junta os resultados.
person-same-nobody = Mais ninguém
person-unmute = Deixar falar
person-mute = Silenciar
person-make-host = Tornar anfitrião
person-remove-ask = Remover…
person-remove = Remover
person-remove-close = Remover e fechar a sala
person-remove-question = Remover <bdi>{ $name }</bdi> e apagar o que escreveu no chat?
person-may-return = A pessoa pode voltar com outro nome, a menos que você feche a sala a gente nova.
person-cannot-return = A sala está fechada a gente nova. Enquanto ficar assim, a pessoa não pode voltar.

seating-between-deals = Os lugares só mudam entre uma mão e outra.
seating-covered = um bot está jogando
seating-sit-label = Sentar aqui
seating-sit = Sentar
seating-free = Lugar livre
seating-bot =
    { $level ->
        [casual] Bot casual
        [expert] Bot mestre
       *[strong] Bot forte
    }
seating-named-bot =
    { $level ->
        [casual] { $name }, bot casual
        [expert] { $name }, bot mestre
       *[strong] { $name }, bot forte
    }
seating-incoming = { $name } entra aqui na próxima mão
seating-draw = Sortear parceiros
seating-draw-ask = Sortear parceiros…
seating-draw-question = Sortear parceiros no meio da partida? As pessoas mudam de lugar na próxima mão e ficam com os pontos do lado para onde forem.
seating-draw-yes = Sortear
seating-draw-no = Manter os parceiros
seating-level = Nível do bot
seating-stand = Levantar e assistir
seating-vacate = Liberar este lugar
seating-swap = Trocar com { $name }
seating-give-back = É { $name }: devolver o lugar
seating-give = Dar-lhe o lugar de { $name }

watch-title = Assistindo
watch-screen = Não joga
watch-more = e mais { $count }
door-leavers = Outros no chat
door-removed = Removidos
door-nameless = Pessoa removida
door-readmit = Readmitir
door-screen = Deixar um jogador ou um telão entrar
door-code = Seis números
door-admit = Admitir
door-six-digits = Digite os seis números que a tela mostra.
door-admitted = Quem tem esse código já pode entrar.
