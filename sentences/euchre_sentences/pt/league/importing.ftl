import-link = Importar pontos de uma planilha
import-title = Importar pontos
import-heading = De uma planilha
import-help = Um arquivo do Excel ou CSV, do jeito que você o mantém. Nada é guardado até você confirmar.
import-choose = Escolher arquivo
import-chosen = Escolhido: <bdi>{ $file }</bdi>
import-paste = Ou cole as células
import-example =
    Data, Nome, Pontos
    2026-01-06, Ana, 54
    2026-01-06, Rui, 47
import-sheet = Aba
import-sheets-together =
    { $count ->
        [1] { $count } aba, como uma noite
       *[other] { $count } abas, uma por noite
    }

import-columns = O que é cada coluna
import-columns-help = Mude as que estiverem erradas e desmarque uma linha para deixá-la de fora. Várias colunas de pontos são somadas.
import-cells = Células da planilha
import-role-of = Coluna “{ $column }”
import-role =
    { $role ->
        [date] Data
        [name] Nome
        [first] Primeiro nome
        [last] Sobrenome
        [points] Pontos
        [night-points] Pontos da noite
        [person-points] Pontos do jogador
        [total] Total, a conferir
        [conceded] Sofridos
        [place] Posição
        [byes] Por folga
        [round] Rodada
        [night] Noite
       *[unused] Não usar
    }
import-row-counts = A linha { $row } conta
import-more-rows = Ver mais linhas
import-header = Linha dos títulos
import-no-header = Nenhuma
import-which-names = Qual coluna tem os nomes?
import-which-points = Qual coluna tem os pontos?
import-unsure = Confira os pontos: estas colunas podem ser lidas de outra forma.

import-date = Data da noite
import-date-of = Data de “{ $cell }”
import-year = Ano da primeira data
import-future = Manter as datas futuras
import-repeats = O que são as pontuações a mais na mesma data?
import-repeats-rounds = Rodadas a somar
import-repeats-nights = Outra noite
import-repeats-mistakes = Erros
import-answer-first = Responda primeiro às perguntas acima.
import-order = Que data é 1/6?
import-order-help = Estas datas podem ser lidas das duas formas.
import-month-first = 6 de janeiro
import-day-first = 1º de junho

import-too-large = Isso passa de { $most } MB. Importe uma temporada por vez, só com as colunas necessárias.
import-far-cell = Essa planilha tem linhas ou colunas demais. Copie só os pontos e cole-os aqui.
import-not-text = Não foi possível ler esse arquivo. Salve-o como Excel (.xlsx) ou CSV, ou copie as células e cole-as aqui.
import-stray-quote = A linha { $row } tem aspas sobrando. Remova-as.
import-no-scores = Esse arquivo está vazio.

import-problems = Pontuações ilegíveis
import-problems-count =
    { $count ->
        [1] { $count } pontuação ficará de fora.
       *[other] { $count } pontuações ficarão de fora.
    }
import-problems-more = E mais { $count }.
import-no-name = Linha { $row }: sem nome.
import-long-name = Linha { $row }: “{ $cell }” passa de { $most } caracteres; abrevie.
import-repeated = Linha { $row }: { $name } já tem pontuação nessa data.
import-no-points = Linha { $row }: faltam os pontos de { $name }.
import-bad-points = Linha { $row }: “{ $cell }” não é um número inteiro de pontos.
import-many-points = Linha { $row }: “{ $cell }” passa do limite de { $most } pontos.
import-left-out =
    { $count ->
        [1] A linha { $rows } fica de fora: é um total, não tem pontos ou está desmarcada.
       *[other] As linhas { $rows } ficam de fora: são totais, não têm pontos ou estão desmarcadas.
    }
import-misadded =
    { $count ->
        [1] Na linha { $rows }, a soma dos pontos não bate com o total da planilha.
       *[other] Nas linhas { $rows }, a soma dos pontos não bate com o total da planilha.
    }

import-check = Confira antes de importar
import-summary =
    { $nights ->
        [1] { $nights } noite
       *[other] { $nights } noites
    } e { $people ->
        [1] { $people } pessoa
       *[other] { $people } pessoas
    }, para <bdi>{ $season }</bdi>.
import-known = É a mesma noite ou outra?
import-known-dates = A liga já tem uma noite nestas datas: { $dates }.
import-known-same = A mesma noite
import-skipped = Datas ignoradas, pois a liga já jogou nelas: { $dates }.
import-newcomer = Estreia nesta temporada
import-too-many-nights = Isso daria { $count } noites, e uma temporada comporta { $most }.
import-too-many-people = Isso daria { $count } pessoas, e uma temporada comporta { $most }.
import-scores =
    { $count ->
        [1] { $count } pontuação
       *[other] { $count } pontuações
    }
import-scores-replacing =
    { $count ->
        [1] { $count } pontuação, no lugar da importação anterior
       *[other] { $count } pontuações, no lugar da importação anterior
    }
import-confirm =
    { $count ->
        [1] Importar { $count } noite
       *[other] Importar { $count } noites
    }
import-progress = Importando a noite { $night } de { $nights }…
import-stopped = Parou em { $date }.
import-done =
    { $count ->
        [1] { $count } noite importada.
       *[other] { $count } noites importadas.
    }
