tip-title = Consejos
tip-discard = Si repartes, descarta para quedarte sin un palo. Así podrás matarlo con triunfo.
tip-no-partner = No tienes compañero, así que cuenta solo las bazas de tus propias cartas.
tip-undealt = Muchas cartas no se reparten, así que un rey o un triunfo bajo ganan más a menudo que entre cuatro.
tip-dealer = Fíjate en quién reparte. Si aceptas la muestra, le das un triunfo.
tip-lead = Si cantaste, sal pronto con triunfo. Así sacas los triunfos que matarían tus ases.
tip-count = Cuenta tus bazas seguras, suma una o dos por tu equipo y no apuestes más de lo necesario para ganar la subasta.
tip-run = Sale quien más apostó, así que varias cartas altas seguidas de un palo son varias bazas seguidas.
tip-low = Los ases piden jugar sin triunfo, y con nueves y dieces puede convenir apostar a la baja.
tip-bid-lead = Si tu equipo ganó la subasta, sal pronto con triunfo. Así sacas los triunfos que matarían tus ases.
tip-defend = La defensa suma cada baza que gana, así que sigue peleando aunque la apuesta ya esté cumplida.

guide-house-title = Reglas de la casa
guide-house = En cada lugar se juega un poco distinto. El anfitrión puede cambiar cualquiera de estas reglas.
guide-example = Por ejemplo: { $meaning }
guide-either = { $first } O bien: { $second }

guide-night = De 4 a 64 personas juegan con un mismo enlace. Cada ronda es una partida, y cada punto de tu equipo se suma a tu total. Las parejas fijas se clasifican como equipos. Entre rondas ves la clasificación, y la página te lleva a tu siguiente mesa y compañero.
guide-night-late = Si llegas tarde, ocupas el lugar de un bot; si tienes que irte, un bot ocupa el tuyo.

question-title = Preguntas frecuentes
question-peek = ¿Los bots miran mis cartas?
question-peek-answer = No. Un bot solo sabe lo que sabría una persona en su asiento. Los espectadores tampoco ven las cartas de nadie.
question-lock = ¿Y si se bloquea mi teléfono o cierro la página?
question-lock-answer = Conservas tu asiento. Abre el mismo enlace en el mismo navegador y sigue. Si los demás esperan, un bot puede jugar por ti hasta que vuelvas.
