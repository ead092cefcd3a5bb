league-start-title = Crear una liga
league-start-heading = Un enlace para toda la temporada
league-start-help = Juega tus veladas en pantalla o con cartas reales, y la liga las va sumando. Puedes traer resultados anteriores de una hoja de cálculo.
league-start-name = Nombre de la liga
league-start-example = Euchre de los martes
league-start = Crear la liga

league-organise = Organizar
league-organise-help = Para renombrar, unir o separar a alguien, corregir un resultado o excluir una velada, elige a la persona o la velada en la página de la liga.
league-rank-by = Clasificar por
league-nights-that-count = Veladas que cuentan
league-nights-needed = Mínimo de veladas
league-names = Nombres
league-own-name = La liga
league-season-name = Esta temporada
league-rename = Renombrar
league-seasons = Temporadas
league-close-season = Cerrar esta temporada y empezar
league-begin = Empezar
league-close-title = ¿Cerrar «{ $season }»?
league-close-warning = Su clasificación se podrá consultar, y «{ $season }» empieza de cero.
league-close-during-night = Aún hay una velada abierta. Contará en «{ $season }», salvo que esperes a que termine.
league-close-yes = Cerrarla
league-next-season = Temporada { $number }
league-delete-season = Eliminar esta temporada
league-delete-title = ¿Eliminar «{ $season }»?
league-delete-warning =
    { $count ->
        [one] Esto borra { $count } velada para siempre.
       *[other] Esto borra { $count } veladas para siempre.
    }
league-reopened = «{ $season }» vuelve a ser la temporada actual.
league-delete-yes = Eliminarla

league-correct-hint = Elige los puntos o el nombre de alguien para corregirlos.
league-correct-points = Corregir los puntos de { $name }: { $points }
league-correct-title = Resultado de { $name }
league-correct-help = Si los puestos de esta velada van por puntos, se recalculan, salvo que cambies el puesto.
league-correct-save = Guardar la corrección

league-organisers = Organizadores
league-organiser-you = { $name } (tú)
league-step-down = Renunciar
league-step-down-title = ¿Renunciar?
league-remove = Quitar
league-remove-title = ¿Quitar a { $name }?
league-remove-warning = El cargo solo se recupera con otra invitación. Las invitaciones pendientes caducan.
league-remove-yes = Sí
league-only-organiser = Solo este navegador sabe que organizas la liga, y puede olvidarlo. Invita a otro organizador o <link>guarda el enlace de tu historial</link>.
league-invite = Invitar a otro organizador
league-invite-help = Envía este enlace a una sola persona. Sirve una vez, durante una semana.
league-invited = Te invitan a organizar
league-invited-help = Los organizadores abren cada velada y pueden cambiar la clasificación.
league-accept = Aceptar

league-who-is-who = Quién es quién
league-person-name = Nombre en esta liga
league-erase = Borrar su nombre
league-erase-title = ¿Borrar su nombre?
league-erase-warning = Esto borra para siempre todos los nombres que <bdi>{ $name }</bdi> ha tenido en esta liga. Sus resultados quedan como «Exjugador».
league-erase-yes = Borrarlo
league-merge-summary = Unir con otra persona
league-merge-into = La misma persona que
league-merge-choose = Elige…
league-merge-other = O alguien de otra temporada
league-merge = Unir
league-merge-title = ¿Unir a dos personas?
league-merge-warning = Todos los resultados de <bdi>{ $name }</bdi>, de todas las temporadas, pasan a <bdi>{ $into }</bdi>. Podrás volver a separarlos.
league-merge-yes = Unirlas
league-merged = Los resultados de { $name } ahora cuentan para { $into }.
league-split-summary = Separar en dos personas
league-split-off = Separar
league-split-nights = Algunas veladas
league-split-phone = El teléfono de { $name }
league-split-entered = Lo anotado como { $name }
league-split-which = ¿Qué veladas eran de otra persona?
league-split-name = Nombre de la otra persona
league-split = Separar
league-split-done = { $name } ya está en la clasificación.
