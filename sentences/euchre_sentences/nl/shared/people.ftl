person-name = Je naam
person-ask-name = Hoe mogen we je noemen?
person-host = Host
person-muted = Gedempt
person-options = Opties voor { $name }
person-same = Dezelfde persoon als
person-same-help = Telt hun resultaten bij elkaar op.
person-same-nobody = Niemand anders
person-unmute = Dempen uit
person-mute = Demp
person-make-host = Maak host
person-remove-ask = Verwijder…
person-remove = Verwijder
person-remove-close = Verwijder en sluit de kamer
person-remove-question = <bdi>{ $name }</bdi> verwijderen, met alle chatberichten?
person-may-return = Diegene kan als nieuwe speler terugkomen, tenzij je de kamer sluit voor nieuwkomers.
person-cannot-return = De kamer is gesloten voor nieuwkomers. Zolang dat zo blijft, kan diegene niet terugkomen.

seating-between-deals = Van plek wisselen kan alleen tussen twee spellen.
seating-covered = een bot valt in
seating-sit-label = Ga hier zitten
seating-sit = Zitten
seating-free = Vrije plek
seating-bot =
    { $level ->
        [casual] Amateurbot
        [expert] Expertbot
       *[strong] Sterke bot
    }
seating-named-bot =
    { $level ->
        [casual] Amateurbot { $name }
        [expert] Expertbot { $name }
       *[strong] Sterke bot { $name }
    }
seating-incoming = { $name } zit hier volgend spel
seating-draw = Maten loten
seating-draw-ask = Maten loten…
seating-draw-question = Midden in deze partij de maten loten? Bij het volgende spel wisselen de spelers van plek, en nemen ze de score van hun nieuwe team over.
seating-draw-yes = Loten
seating-draw-no = Houd deze maten
seating-level = Niveau van de bot
seating-stand = Sta op en kijk mee
seating-vacate = Maak deze plek vrij
seating-swap = Ruil met { $name }
seating-give-back = Dit is { $name }: geef de plek terug
seating-give = Geef de plek van { $name }

watch-title = Kijkers
watch-screen = Geen speler
watch-more = en nog { $count }
door-leavers = Anderen in de chat
door-removed = Verwijderd
door-nameless = Eerder verwijderd
door-readmit = Laat toe
door-screen = Laat een speler of een groot scherm toe
door-code = Zes cijfers
door-admit = Laat toe
door-six-digits = Typ de zes cijfers die op het scherm staan.
door-admitted = Wie die code heeft, mag nu naar binnen.
