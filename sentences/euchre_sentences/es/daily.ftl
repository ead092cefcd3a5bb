daily-title = Las manos del día
daily-challenge-title = Un reto
daily-fetching = Cargando las manos…
daily-cannot-open = Estas manos no se pueden abrir
daily-today = Las manos de hoy
daily-earlier-board = Clasificación del { $day }

daily-new = Retar a un amigo
daily-new-title = Primero juegas tú
daily-new-help = Luego envía el enlace. Tus amigos reciben las mismas cartas e intentan superarte.
daily-deals = Manos
daily-dare = ¿Puedes superar un { $margin }?
daily-set-score = Pon la marca a superar
daily-help = Todos reciben las mismas cartas, con un compañero experto y contra dos expertos. Tienes un solo intento, sin pistas.
daily-open-until = Hasta el { $day }
daily-keep-streak =
    { $days ->
        [one] Llevas { $days } día. Sigue la racha.
       *[other] { $days } días seguidos. Sigue la racha.
    }
daily-attempt-used = Ya usaste tu intento en estas manos. El resultado no se conserva.
daily-resume = Volver a tu partida
daily-closed = Estas manos ya están cerradas.
daily-show-me = Aparecer en la clasificación
daily-name = Nombre
daily-anonymous = Anónimo
daily-play = Jugar

daily-compare = Comparar y compartir
daily-result = Tu resultado
daily-margin-help = Tus puntos menos los de tus rivales
daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-late = Terminaste con la clasificación ya cerrada
daily-first = Terminaste antes que nadie
daily-only = Solo tú en la clasificación
daily-place =
    { $tied ->
        [0] Puesto { ordinal } de { $players }
       *[other] Empate en el puesto { ordinal } de { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Tu puesto sería el { ordinal }
       *[other] Empatarías en el puesto { ordinal }
    }

daily-share-label = Texto para compartir
daily-copy = Copiar
daily-share-challenge = Un reto de Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre, manos del día: { $day }. { daily-share-dare }
        [1] Euchre, manos del día: { $day }. { daily-share-dare }
       *[other] Euchre, manos del día: { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Supera mi { $margin } con las mismas cartas:

daily-board = Clasificación
daily-board-empty = Aún no hay nadie.
daily-rank = Pos.
daily-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
daily-margin = Margen
daily-own-row = <bdi>{ $name }</bdi> (tú)
daily-show-more = Ver más
daily-trust = No hay cuentas, así que la clasificación se basa en la confianza.

daily-deal-by-deal = Mano por mano
daily-expert = Un experto en tu lugar
daily-expert-margin = Un experto en tu lugar: <margin></margin>
daily-expert-playing = Un experto está jugando tus cartas…
daily-deal = Mano { $number }
daily-cards = Tus cartas
daily-upcard = Muestra
daily-up = Muestra
daily-crowd =
    { $count ->
        [one] { $count } persona más, en promedio
       *[other] Otras { $count } personas, en promedio
    }
daily-open-coach = Abrir ahí el entrenador.
daily-thrown-in = Mano pobre: se anuló.
daily-all-passed = Todos pasaron.
daily-call-made =
    { $who ->
        [you] Cantaste { TRUMP($trump) } y cumpliste.
        [partner] Tu compañero cantó { TRUMP($trump) } y cumplió.
       *[other] { $name } cantó { TRUMP($trump) } y cumplió.
    }
daily-call-marched =
    { $who ->
        [you] Cantaste { TRUMP($trump) } e hiciste capote.
        [partner] Tu compañero cantó { TRUMP($trump) } e hizo capote.
       *[other] { $name } cantó { TRUMP($trump) } e hizo capote.
    }
daily-call-euchred =
    { $who ->
        [you] Cantaste { TRUMP($trump) } y te hicieron euchre.
        [partner] Tu compañero cantó { TRUMP($trump) } y le hicieron euchre.
       *[other] { $name } cantó { TRUMP($trump) } y sufrió un euchre.
    }
daily-loner-made =
    { $who ->
        [you] Cantaste { TRUMP($trump) } a solas y cumpliste.
        [partner] Tu compañero cantó { TRUMP($trump) } a solas y cumplió.
       *[other] { $name } cantó { TRUMP($trump) } a solas y cumplió.
    }
daily-loner-marched =
    { $who ->
        [you] Cantaste { TRUMP($trump) } a solas e hiciste capote.
        [partner] Tu compañero cantó { TRUMP($trump) } a solas e hizo capote.
       *[other] { $name } cantó { TRUMP($trump) } a solas e hizo capote.
    }
daily-loner-euchred =
    { $who ->
        [you] Cantaste { TRUMP($trump) } a solas y te hicieron euchre.
        [partner] Tu compañero cantó { TRUMP($trump) } a solas y le hicieron euchre.
       *[other] { $name } cantó { TRUMP($trump) } a solas y sufrió un euchre.
    }

daily-same-moves = Las mismas jugadas que tú.
daily-no-majority = Ninguna jugada fue más popular que la tuya.
daily-parting = Eligió { $theirs }; tú, { $yours }.
daily-majority =
    { $who ->
        [person] Aquí una persona eligió { $theirs }; tú, { $yours }.
        [most] Aquí la mayoría eligió { $theirs }; tú, { $yours }.
       *[more] Aquí más gente eligió { $theirs }; tú, { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Aquí una persona eligió { $theirs }; tú, { $yours }, y te hicieron euchre.
        [most] Aquí la mayoría eligió { $theirs }; tú, { $yours }, y te hicieron euchre.
       *[more] Aquí más gente eligió { $theirs }; tú, { $yours }, y te hicieron euchre.
    }
# Infinitives, which need not agree with their subject.
daily-move =
    { $move ->
        [play] jugar { CARD($cards, form: "el") }
        [discard] descartar { CARD($cards, form: "el") }
        [give] dar { CARD($cards, form: "el") }
        [swap] cambiar { CARD($cards, form: "el") }
        [order] aceptar la muestra
        [order-alone] aceptar la muestra a solas
        [take] tomar la muestra
        [take-alone] tomar la muestra a solas
        [call] cantar { TRUMP($trump) }
        [call-alone] cantar { TRUMP($trump) } a solas
        [alone] ir a solas
        [defend] defender a solas
        [partner] jugar en equipo
        [redeal] pedir otro reparto
       *[pass] pasar
    }
