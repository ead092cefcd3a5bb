import-link = Importar resultados de una hoja de cálculo
import-title = Importar
import-heading = De una hoja de cálculo
import-help = Un libro de Excel o un archivo CSV, tal como lo tengas. No se guarda nada hasta que confirmes.
import-choose = Elegir un archivo
import-chosen = Elegido: <bdi>{ $file }</bdi>
import-paste = O pega las celdas
import-example =
    Fecha, Nombre, Puntos
    2026-01-06, Ana, 54
    2026-01-06, Luis, 47
import-sheet = Hoja
import-sheets-together =
    { $count ->
        [one] { $count } hoja, como una velada
       *[other] { $count } hojas, una por velada
    }

import-columns = Qué es cada columna
import-columns-help = Cambia las que estén mal y desmarca una fila para omitirla. Si hay varias columnas de puntos, se suman.
import-cells = Las celdas de la hoja
import-role-of = Columna «{ $column }»
import-role =
    { $role ->
        [date] Fecha
        [name] Nombre
        [first] Nombre de pila
        [last] Apellidos
        [points] Puntos
        [night-points] Puntos de velada
        [person-points] Puntos de jugador
        [total] Total, a cotejar
        [conceded] En contra
        [place] Puesto
        [byes] Por descansar
        [round] Ronda
        [night] Velada
       *[unused] Sin usar
    }
import-row-counts = La fila { $row } cuenta
import-more-rows = Ver más filas
import-header = Fila de encabezados
import-no-header = Ninguna
import-which-names = ¿Qué columna tiene los nombres?
import-which-points = ¿Qué columna tiene los puntos?
import-unsure = Revisa los puntos: estas columnas podrían leerse de otra forma.

import-date = Fecha de la velada
import-date-of = Fecha de «{ $cell }»
import-year = Año de la primera fecha
import-future = Conservar las fechas futuras
import-repeats = ¿Qué son los resultados de más en una misma fecha?
import-repeats-rounds = Rondas que sumar
import-repeats-nights = Otra velada
import-repeats-mistakes = Errores
import-answer-first = Responde antes a las preguntas de arriba.
import-order = ¿Qué fecha es 1/6?
import-order-help = Estas fechas se pueden leer de las dos formas.
import-month-first = 6 de enero
import-day-first = 1 de junio

import-too-large = Eso ocupa más de { $most } MB. Importa las temporadas de una en una, solo con las columnas necesarias.
import-far-cell = Esa hoja tiene demasiadas filas o columnas. Copia solo los resultados y pégalos aquí.
import-not-text = Ese archivo no se puede leer. Guárdalo como libro de Excel (.xlsx) o CSV, o copia las celdas y pégalas aquí.
import-stray-quote = La fila { $row } tiene unas comillas sueltas. Quítalas.
import-no-scores = Ese archivo está vacío.

import-problems = Resultados que no se pueden leer
import-problems-count =
    { $count ->
        [one] Se omitirá { $count } resultado.
       *[other] Se omitirán { $count } resultados.
    }
import-problems-more = Y { $count } más.
import-no-name = Fila { $row }: falta el nombre.
import-long-name = Fila { $row }: «{ $cell }» tiene más de { $most } caracteres; acórtalo.
import-repeated = Fila { $row }: { $name } ya tiene un resultado en esa fecha.
import-no-points = Fila { $row }: faltan los puntos de { $name }.
import-bad-points = Fila { $row }: «{ $cell }» no es un número entero de puntos.
import-many-points = Fila { $row }: «{ $cell }» supera el límite de { $most } puntos.
import-left-out =
    { $count ->
        [one] Se omite la fila { $rows }: es un total, no tiene resultado o está desmarcada.
       *[other] Se omiten las filas { $rows }: son totales, no tienen resultado o están desmarcadas.
    }
import-misadded =
    { $count ->
        [one] En la fila { $rows }, los puntos no suman el total que da la hoja.
       *[other] En las filas { $rows }, los puntos no suman el total que da la hoja.
    }

import-check = Revisa antes de importar
import-summary =
    { $nights ->
        [one] { $nights } velada
       *[other] { $nights } veladas
    } y { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }, para <bdi>{ $season }</bdi>.
import-known = ¿Es la misma velada u otra?
import-known-dates = La liga ya tiene una velada en estas fechas: { $dates }.
import-known-same = La misma velada
import-skipped = Se omite lo de estas fechas, en que la liga ya jugó una velada: { $dates }.
import-newcomer = Debuta esta temporada
import-too-many-nights = Serían { $count } veladas, y en una temporada caben { $most }.
import-too-many-people = Serían { $count } personas, y en una temporada caben { $most }.
import-scores =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
import-scores-replacing =
    { $count ->
        [one] { $count } resultado, que sustituye lo anterior
       *[other] { $count } resultados, que sustituyen lo anterior
    }
import-confirm =
    { $count ->
        [one] Importar { $count } velada
       *[other] Importar { $count } veladas
    }
import-progress = Importando la velada { $night } de { $nights }…
import-stopped = Se detuvo en la del { $date }.
import-done =
    { $count ->
        [one] { $count } velada importada.
       *[other] { $count } veladas importadas.
    }
