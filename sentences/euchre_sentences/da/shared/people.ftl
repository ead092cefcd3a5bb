person-name = Dit navn
person-ask-name = Hvad skal vi kalde dig?
person-host = Vært
person-muted = Chat skjult
person-options = Valg for { $name }
person-same = Samme person som
person-same-help = Tæller resultaterne sammen.
person-same-nobody = Ingen anden
person-unmute = Vis chat
person-mute = Skjul chat
person-make-host = Gør til vært
person-remove-ask = Fjern…
person-remove = Fjern
person-remove-close = Fjern, og luk rummet
person-remove-question = Vil du fjerne <bdi>{ $name }</bdi> og slette personens beskeder?
person-may-return = Personen kan komme igen som ny spiller, medmindre du lukker rummet for nye.
person-cannot-return = Rummet er lukket for nye, så personen kan ikke komme igen, så længe det er lukket.
seating-between-deals = Der skiftes kun plads mellem to spil.
seating-covered = en bot afløser
seating-sit-label = Sid her
seating-sit = Sid
seating-free = Ledig plads
seating-bot =
    { $level ->
        [casual] Hyggebot
        [expert] Ekspertbot
       *[strong] Stærk bot
    }
seating-named-bot =
    { $level ->
        [casual] Hyggebot { $name }
        [expert] Ekspertbot { $name }
       *[strong] Stærk bot { $name }
    }
seating-incoming = { $name } sidder her fra næste spil
seating-draw = Træk lod om makkere
seating-draw-ask = Træk lod om makkere…
seating-draw-question = Vil du trække lod om makkere midt i partiet? Folk skifter plads ved næste spil og overtager deres nye holds point.
seating-draw-yes = Træk lod
seating-draw-no = Behold makkerne
seating-level = Bottens niveau
seating-stand = Rejs dig, og se på
seating-vacate = Frigiv pladsen
seating-swap = Byt med { $name }
seating-give-back = Det er { $name }: giv pladsen tilbage
seating-give = Giv personen pladsen efter { $name }
watch-title = Tilskuere
watch-screen = Ikke en spiller
watch-more = og { $count } mere
door-leavers = Andre i chatten
door-removed = Fjernet
door-nameless = Fjernet tidligere
door-readmit = Luk ind igen
door-screen = Luk en spiller eller en storskærm ind
door-code = Sekscifret kode
door-admit = Luk ind
door-six-digits = Tast de seks cifre, som skærmen viser.
door-admitted = Den, der har koden, kan nu komme ind.
