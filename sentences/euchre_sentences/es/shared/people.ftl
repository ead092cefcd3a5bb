person-name = Tu nombre
person-ask-name = ¿Cómo te llamas?
person-host = Anfitrión
person-muted = En silencio
person-options = Opciones para { $name }
person-same = La misma persona que
person-same-help = Suma sus resultados.
person-same-nobody = Nadie más
person-unmute = No silenciar
person-mute = Silenciar
person-make-host = Hacer anfitrión
person-remove-ask = Expulsar…
person-remove = Expulsar
person-remove-close = Expulsar y cerrar la sala
person-remove-question = ¿Expulsar a <bdi>{ $name }</bdi> y borrar sus mensajes?
person-may-return = Podría volver como otra persona, salvo que cierres la sala a gente nueva.
person-cannot-return = La sala no admite gente nueva, así que no podrá volver mientras siga cerrada.

seating-between-deals = Los asientos solo cambian entre mano y mano.
seating-covered = juega un bot
seating-sit-label = Sentarme aquí
seating-sit = Sentarme
seating-free = Asiento libre
seating-bot =
    { $level ->
        [casual] Bot aficionado
        [expert] Bot experto
       *[strong] Bot fuerte
    }
seating-named-bot =
    { $level ->
        [casual] { $name }, bot aficionado
        [expert] { $name }, bot experto
       *[strong] { $name }, bot fuerte
    }
seating-incoming = { $name } se sienta aquí en la próxima mano
seating-draw = Sortear parejas
seating-draw-ask = Sortear parejas…
seating-draw-question = ¿Sortear parejas en plena partida? Los asientos cambian en la próxima mano, y cada cual sigue con los puntos de su nuevo equipo.
seating-draw-yes = Sortear
seating-draw-no = Dejar estas parejas
seating-level = Nivel del bot
seating-stand = Levantarme y mirar
seating-vacate = Liberar este asiento
seating-swap = Cambiar con { $name }
seating-give-back = Es { $name }: devolverle el asiento
seating-give = Darle el asiento de { $name }

watch-title = Mirando
watch-screen = No juega
watch-more = y { $count } más
door-leavers = Otros en el chat
door-removed = Expulsados
door-nameless = Alguien expulsado antes
door-readmit = Readmitir
door-screen = Admitir a un jugador o una pantalla grande
door-code = Seis cifras
door-admit = Admitir
door-six-digits = Escribe las seis cifras que muestra la pantalla.
door-admitted = Quien tenga ese código ya puede entrar.
