person-name = Ditt namn
person-ask-name = Vad ska vi kalla dig?
person-host = Värd
person-muted = Tystad
person-options = Val för { $name }
person-same = Samma person som
person-same-help = Räknar ihop deras resultat.
person-same-nobody = Ingen annan
person-unmute = Sluta tysta
person-mute = Tysta
person-make-host = Gör till värd
person-remove-ask = Ta bort…
person-remove = Ta bort
person-remove-close = Ta bort och stäng rummet
person-remove-question = Ta bort <bdi>{ $name }</bdi>, och radera meddelandena?
person-may-return = Personen kan komma tillbaka som någon ny, om du inte stänger rummet för nya.
person-cannot-return = Rummet är stängt för nya, så personen kan inte komma tillbaka medan det är stängt.

seating-between-deals = Platser byts bara mellan givarna.
seating-covered = en bot hoppar in
seating-sit-label = Sitt här
seating-sit = Sitt
seating-free = Ledig plats
seating-bot =
    { $level ->
        [casual] Hobbybot
        [expert] Expertbot
       *[strong] Stark bot
    }
seating-named-bot =
    { $level ->
        [casual] Hobbybot { $name }
        [expert] Expertbot { $name }
       *[strong] Stark bot { $name }
    }
seating-incoming = { $name } sitter här nästa giv
seating-draw = Lotta lagen
seating-draw-ask = Lotta lagen…
seating-draw-question = Lotta lagen mitt i partiet? Man byter plats i nästa giv, och tar över poängen för sin nya sida.
seating-draw-yes = Lotta
seating-draw-no = Behåll lagen
seating-level = Botens nivå
seating-stand = Res dig och titta på
seating-vacate = Frigör platsen
seating-swap = Byt med { $name }
seating-give-back = Det är { $name }: ge tillbaka platsen
seating-give = Låt personen ta över efter { $name }

watch-title = Åskådare
watch-screen = Spelar inte
watch-more = och { $count } till
door-leavers = Andra i chatten
door-removed = Borttagna
door-nameless = Borttagen tidigare
door-readmit = Släpp in igen
door-screen = Släpp in en spelare eller en storbild
door-code = Sexsiffrig kod
door-admit = Släpp in
door-six-digits = Skriv de sex siffror som skärmen visar.
door-admitted = Den som har koden kan nu komma in.
