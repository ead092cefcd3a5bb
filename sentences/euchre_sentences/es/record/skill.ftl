skill-title = ¿Qué tal juego?
skill-none = Termina una partida de cuatro jugadores. Poco después, el entrenador habrá evaluado tus decisiones.
skill-loss =
    Tus decisiones te cuestan { $loss } puntos por mano, según { $count ->
        [one] { $count } mano evaluada
       *[other] { $count } manos evaluadas
    }.
skill-early = La cifra es aproximada hasta que juegues unas cinco partidas.
skill-scale = Frente a los bots: cuanto menos, mejor
skill-kinds = Por tipo de decisión
skill-weeks = Semana a semana
skill-method = Es el criterio de un programa, y ± es su error estándar. No cuentan las jugadas tras una pista. Si el servidor está ocupado, omite algunas partidas.

skill-habit-title = Tu costumbre más cara
skill-habit =
    { $habit ->
        [orders_too_seldom] Pasas cuando deberías aceptar la muestra.
        [orders_too_often] Aceptas la muestra cuando deberías pasar.
        [calls_too_seldom] Pasas cuando deberías cantar un palo.
        [calls_too_often] Cantas un palo cuando deberías pasar.
        [calls_wrong_suit] Cantas el palo equivocado.
        [alone_too_seldom] Dejas pasar ocasiones de ir a solas.
        [alone_too_often] Vas a solas cuando necesitas a tu compañero.
        [discards_wrong_card] Descartas la carta equivocada.
        [leads_trump_too_seldom] Guardas el triunfo cuando deberías salir con él.
        [leads_trump_too_often] Sales con triunfo cuando deberías guardarlo.
        [leads_wrong_card] Sales con la carta equivocada.
        [takes_too_seldom] Juegas bajo cuando deberías pelear la baza.
        [takes_too_often] Peleas la baza cuando deberías jugar bajo.
       *[follows_with_wrong_card] Sueltas la carta equivocada cuando sale otro jugador.
    }
skill-habit-cost = Te cuesta { $loss } puntos por mano.
skill-deal = { $day }, mano { $number }
skill-deal-cost = { $loss } puntos
skill-practise = Practicar
skill-mistakes = Mis errores ({ $count })
