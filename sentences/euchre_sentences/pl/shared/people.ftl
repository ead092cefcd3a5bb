person-name = Twoje imię
person-ask-name = Jak się do ciebie zwracać?
person-host = Gospodarz
person-muted = Wyciszono
person-options = Opcje: { $name }
person-same = Ta sama osoba co
person-same-help = Ich wyniki liczą się razem.
person-same-nobody = Nikt inny
person-unmute = Przywróć głos
person-mute = Wycisz
person-make-host = Mianuj gospodarzem
person-remove-ask = Usuń…
person-remove = Usuń
person-remove-close = Usuń i zamknij pokój
person-remove-question = Usunąć tę osobę (<bdi>{ $name }</bdi>) i jej wiadomości?
person-may-return = Może wrócić jako ktoś nowy, chyba że zamkniesz pokój dla nowych osób.
person-cannot-return = Pokój jest zamknięty dla nowych osób, więc nie wróci, dopóki go nie otworzysz.

seating-between-deals = Miejsca zmienia się tylko między rozdaniami.
seating-covered = zastępuje bot
seating-sit-label = Usiądź tutaj
seating-sit = Usiądź
seating-free = Wolne
seating-bot =
    { $level ->
        [casual] Bot amator
        [expert] Bot ekspert
       *[strong] Mocny bot
    }
seating-named-bot =
    { $level ->
        [casual] Bot amator { $name }
        [expert] Bot ekspert { $name }
       *[strong] Mocny bot { $name }
    }
seating-incoming = { $name } siada tu po rozdaniu
seating-draw = Losuj pary
seating-draw-ask = Losuj pary…
seating-draw-question = Losować pary w środku partii? Gracze przesiądą się od następnego rozdania i przejmą wynik strony, do której trafią.
seating-draw-yes = Losuj
seating-draw-no = Zostaw te pary
seating-level = Poziom bota
seating-stand = Wstań i oglądaj
seating-vacate = Zwolnij to miejsce
seating-swap = Zamień miejscami: { $name }
seating-give-back = To { $name }: oddaj miejsce
seating-give = Daj miejsce, które ma { $name }

watch-title = Widzowie
watch-screen = Nie gra
watch-more = i jeszcze { $count }
door-leavers = Inni na czacie
door-removed = Usunięci
door-nameless = Ktoś usunięty wcześniej
door-readmit = Wpuść znów
door-screen = Wpuść gracza lub duży ekran
door-code = Sześć cyfr
door-admit = Wpuść
door-six-digits = Wpisz sześć cyfr widocznych na ekranie.
door-admitted = Kto ma ten kod, może już wejść.
