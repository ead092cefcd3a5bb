night-standings = Tabela
night-final-standings = Classificação final
night-per-round = Por rodada
night-feat =
    { $feat ->
        [loners] { party-loners }
       *[euchres] Euchres
    }
night-namesake = { $name } ({ $number })
night-team = Dupla
night-wins = Vitórias
night-played = Jogos
night-team-ranking =
    { $by ->
        [wins] As duplas são classificadas por vitórias, depois por pontos, depois pelo confronto direto.
       *[points] As duplas são classificadas por pontos por rodada jogada.
    }
night-team-byes = Uma rodada de folga vale a média da própria dupla.
night-your-place = Sua posição: <strong>{ $rank }</strong> de { $count }.
night-print-results = Imprimir os resultados
night-correct-name = Corrigir um nome
night-another = Marcar outra noite

night-bot-played = Um bot jogou em seu lugar
night-under-half = Jogou menos da metade
night-tie-break =
    { $by ->
        [points] Desempate: mais pontos
        [head_to_head] Desempate: confronto direto
        [loners] Desempate: mais solos
        [euchres] Desempate: mais euchres
       *[conceded] Desempate: menos pontos sofridos
    }
night-tied = Empate

night-winners =
    { $count ->
        [0] A noite acabou
        [1] { $names } venceu!
       *[other] { $names } venceram!
    }
night-champions = Dupla campeã: { $team }
night-no-winner-yet = Só há vencedor com todos os placares
night-many-winners = { $count } empatam em primeiro
night-podium = Pódio
night-podium-points = { $points } por rodada
night-podium-wins =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }

night-games = Todas as partidas
night-no-games = Nenhuma mão foi terminada.
night-games-round = Rodada { $round }
night-score-missing = { $round } · falta um placar
night-missing =
    { $count ->
        [1] Falta { $count } placar
       *[other] Faltam { $count } placares
    }
night-no-score = Sem placar

night-file = noite-de-euchre
night-csv-place = Posição
night-csv-name = Nome
night-csv-per-round = Pontos por rodada
night-csv-conceded = Sofridos
night-csv-deals = Mãos
night-csv-note = Observações
