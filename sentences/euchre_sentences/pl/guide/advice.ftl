tip-title = Wskazówki
tip-discard = Jako rozdający odłóż kartę tak, by pozbyć się całego koloru. Potem przebijesz go atutem.
tip-no-partner = Nie masz partnera, więc licz tylko lewy z własnej ręki.
tip-undealt = Wiele kart nie trafia do gry, więc król albo niski atut bierze częściej niż w grze we czworo.
tip-dealer = Uważaj, kto rozdaje. Przyjmując atu, dajesz rozdającemu atut.
tip-lead = Jeśli to twoje atu, wyjdź w nie wcześnie. Ściągniesz atuty, które przebiłyby twoje asy.
tip-count = Policz pewne lewy, dodaj jedną lub dwie na drużynę i nie licytuj więcej, niż trzeba.
tip-run = Wychodzi zwycięzca licytacji, więc sekwens najstarszych kart w kolorze to seria lew.
tip-low = Asy są dobre do gry bez atu, a dziewiątki i dziesiątki mogą się nadać do gry w dół.
tip-bid-lead = Jeśli twoja strona wygrała licytację, wyjdź wcześnie w atu. Ściągniesz atuty, które przebiłyby twoje asy.
tip-defend = Obrońcy punktują za każdą lewę, więc walcz dalej, nawet gdy kontrakt jest już ugrany.

guide-house-title = Zasady domowe
guide-house = Co kraj, to obyczaj. Gospodarz może zmienić każdą z tych zasad.
guide-example = Na przykład: { $meaning }
guide-either = { $first } Albo: { $second }

guide-night = Od 4 do 64 osób gra z jednego linku. Każda runda to jedna partia, a każdy punkt twojej strony dolicza się do twojego wyniku. Stałe pary są klasyfikowane jako drużyny. Między rundami widzisz klasyfikację, a serwis prowadzi cię do następnego stołu i partnera.
guide-night-late = Jeśli się spóźnisz, zajmiesz miejsce bota, a jeśli musisz wyjść, bot zajmie twoje.

question-title = Częste pytania
question-peek = Czy boty podglądają?
question-peek-answer = Nie. Bot wie tylko to, co wiedziałby człowiek na jego miejscu. Widzowie też nie widzą kart graczy.
question-lock = Co, jeśli telefon się zablokuje albo zamknę stronę?
question-lock-answer = Twoje miejsce czeka. Otwórz ten sam link w tej samej przeglądarce i graj dalej. Jeśli inni czekają, do twojego powrotu może grać za ciebie bot.
