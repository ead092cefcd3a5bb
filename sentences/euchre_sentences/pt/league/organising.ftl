league-start-title = Criar uma liga
league-start-heading = Um link para a temporada inteira
league-start-help = Faça suas noites de jogo na tela ou com cartas reais, e a liga soma tudo. Você pode trazer pontos antigos de uma planilha.
league-start-name = Nome da liga
league-start-example = Euchre de terça
league-start = Criar a liga

league-organise = Organizar
league-organise-help = Para renomear, juntar ou separar alguém, corrigir pontos ou deixar uma noite de fora, escolha a pessoa ou a noite na página da liga.
league-rank-by = Classificar por
league-nights-that-count = Noites que contam
league-nights-needed = Mínimo de noites
league-names = Nomes
league-own-name = A liga
league-season-name = Esta temporada
league-rename = Renomear
league-seasons = Temporadas
league-close-season = Encerrar esta temporada e começar
league-begin = Começar
league-close-title = Encerrar { $season }?
league-close-warning = A tabela fica para consulta, e { $season } começa do zero.
league-close-during-night = Ainda há uma noite aberta. Ela contará para { $season }, a menos que você a deixe terminar antes.
league-close-yes = Encerrar
league-next-season = Temporada { $number }
league-delete-season = Apagar esta temporada
league-delete-title = Apagar { $season }?
league-delete-warning =
    { $count ->
        [1] Isto apaga { $count } noite para sempre.
       *[other] Isto apaga { $count } noites para sempre.
    }
league-reopened = { $season } volta a ser a temporada atual.
league-delete-yes = Apagar

league-correct-hint = Escolha os pontos ou o nome de alguém para corrigir.
league-correct-points = Corrigir os pontos de { $name }: { $points }
league-correct-title = Pontuação de { $name }
league-correct-help = Se as posições desta noite seguem os pontos, elas são recalculadas, a menos que você mude a posição.
league-correct-save = Salvar a correção

league-organisers = Organizadores
league-organiser-you = { $name } (você)
league-step-down = Deixar a função
league-step-down-title = Deixar a função?
league-remove = Remover
league-remove-title = Remover { $name }?
league-remove-warning = Só um novo convite devolve a função. Os convites ainda abertos perdem a validade.
league-remove-yes = Sim
league-only-organiser = Só este navegador sabe que você organiza a liga, e ele pode esquecer. Convide mais alguém ou <link>guarde o link do seu histórico</link>.
league-invite = Convidar outro organizador
league-invite-help = Envie este link a uma pessoa. Ele funciona uma vez, por até uma semana.
league-invited = Convidaram você para organizar
league-invited-help = Os organizadores abrem cada noite e podem alterar a tabela.
league-accept = Aceitar

league-who-is-who = Quem é quem
league-person-name = Nome nesta liga
league-erase = Apagar o nome
league-erase-title = Apagar o nome?
league-erase-warning = Isto apaga para sempre todos os nomes que <bdi>{ $name }</bdi> já teve nesta liga. Os pontos ficam, como “Ex-jogador”.
league-erase-yes = Apagar
league-merge-summary = Juntar com outra pessoa
league-merge-into = A mesma pessoa que
league-merge-choose = Escolher…
league-merge-other = Ou alguém de outra temporada
league-merge = Juntar
league-merge-title = Juntar duas pessoas?
league-merge-warning = Todos os pontos de <bdi>{ $name }</bdi>, em todas as temporadas, vão para <bdi>{ $into }</bdi>. Você pode separá-los depois.
league-merge-yes = Juntar
league-merged = Os pontos de { $name } agora contam para { $into }.
league-split-summary = Separar em duas pessoas
league-split-off = Separar
league-split-nights = Algumas noites
league-split-phone = O celular de { $name }
league-split-entered = Pontos anotados como { $name }
league-split-which = Quais noites eram de outra pessoa?
league-split-name = Nome da outra pessoa
league-split = Separar
league-split-done = { $name } agora está na tabela.
