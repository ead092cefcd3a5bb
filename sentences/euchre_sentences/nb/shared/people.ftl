person-name = Navnet ditt
person-ask-name = Hva skal vi kalle deg?
person-host = Vert
person-muted = Dempet
person-options = Valg for { $name }
person-same = Samme person som
person-same-help = Teller resultatene deres sammen.
person-same-nobody = Ingen andre
person-unmute = Opphev demping
person-mute = Demp
person-make-host = Gjør til vert
person-remove-ask = Fjern…
person-remove = Fjern
person-remove-close = Fjern og steng rommet
person-remove-question = Fjerne <bdi>{ $name }</bdi> og slette chatmeldingene?
person-may-return = Personen kan komme tilbake som ny, hvis du ikke stenger rommet for nye.
person-cannot-return = Rommet er stengt for nye, så personen kommer ikke tilbake så lenge det er stengt.

seating-between-deals = Plasser byttes bare mellom spillene.
seating-covered = en robot vikarierer
seating-sit-label = Sitt her
seating-sit = Sitt
seating-free = Ledig plass
seating-bot =
    { $level ->
        [casual] Lett robot
        [expert] Ekspertrobot
       *[strong] Sterk robot
    }
seating-named-bot =
    { $level ->
        [casual] Lett robot { $name }
        [expert] Ekspertrobot { $name }
       *[strong] Sterk robot { $name }
    }
seating-incoming = { $name } sitter her fra neste spill
seating-draw = Trekk makkere
seating-draw-ask = Trekk makkere…
seating-draw-question = Trekke makkere midt i partiet? Folk bytter plass fra neste spill og overtar poengene til laget de kommer til.
seating-draw-yes = Trekk
seating-draw-no = Behold makkerne
seating-level = Robotens nivå
seating-stand = Reis deg og se på
seating-vacate = Frigjør plassen
seating-swap = Bytt med { $name }
seating-give-back = Dette er { $name }: gi plassen tilbake
seating-give = La personen ta over for { $name }

watch-title = Ser på
watch-screen = Ikke spiller
watch-more = og { $count } til
door-leavers = Andre i chatten
door-removed = Fjernet
door-nameless = Fjernet tidligere
door-readmit = Slipp inn igjen
door-screen = Slipp inn en spiller eller en storskjerm
door-code = Sekssifret kode
door-admit = Slipp inn
door-six-digits = Tast inn de seks sifrene på skjermen.
door-admitted = Den som har koden, slipper nå inn.
