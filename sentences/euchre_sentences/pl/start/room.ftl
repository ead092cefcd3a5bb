tool-heading = Stół do Euchre
tool-menu = Menu
tool-chat = Czat
tool-last-trick = Ostatnia lewa
tool-scores = Zapis
tool-hint = Rada
tool-unread =
    { $count }<unseen>{ $count ->
        [one] nieprzeczytana
        [few] nieprzeczytane
       *[many] nieprzeczytanych
    }</unseen>
tool-warming-up = Boty się rozgrzewają.
tool-bots-hurried = Serwer jest zajęty, więc grają słabsze boty.
shortcut-claim = Reszta moja
shortcut-next = Rozdaj
shortcut-skip = Przewiń
cover-button = Niech gra bot
cover-away = <bdi>{ $name }</bdi> poza stołem.
cover-clock = Bot zagra za { $seconds } s.
turn-clock = { $seconds } s

watch-sit = Usiądź
watch-name = Podaj imię
watch-next-deal = Grasz od następnego rozdania.
watch-only = Oglądasz grę.
watch-count = Widzów: { $count }

call-join = Do rozmowy
talk-line = { $name }: { $text }
react-nice = 👏 Ładnie!
react-thanks = 🙏 Dzięki!
react-oops = 🙈 Ups!
react-wow = 😮 Wow!
react-laugh = 😄 Ha ha!
react-good-game = 🤝 Dobra gra!

over-announced = Koniec partii.
over-rematch = Rewanż
over-losers-out = Przegrani schodzą
over-partners = Zmień pary
over-rules = Nowe zasady
over-review = Analiza partii
over-learn = Ucz się na błędach
over-sheet = Zapis
evening-title = Dziś wieczór
evening-won = Wygr.
evening-played = Partie

menu-label = Stół
menu-host = Panel gospodarza
menu-invite = Zaproś znajomych
menu-people = Gracze i miejsca
menu-earlier = Dawne wyniki
menu-settings = Ustawienia
menu-home = Strona główna (miejsce czeka)
menu-abandon = Przerwij partię
menu-leave = Odejdź na dobre
menu-standings = Klasyfikacja
menu-new-rules = Zasady następnej partii

leave-title = Odejść na dobre?
leave-yes = Odejdź
leave-no = Zostań
leave-seat = Zwalniasz miejsce, a partię dokończy za ciebie bot.
leave-place = Zwalniasz swoje miejsce przy tym stole.
abandon-title = Przerwać partię?
abandon-yes = Przerwij
abandon-no = Graj dalej
abandon-effect = Wynik przepadnie, a wszyscy wrócą do poczekalni, by zacząć od nowa.
again-title = Kolejny wieczór?
again-yes = Zacznij od nowa
again-no = Zostaw wyniki
again-effect = Pod tym samym linkiem zacznie się nowy wieczór z pustą klasyfikacją. Dzisiejsza zostanie w tej przeglądarce: Menu → Dawne wyniki.

enter-screen = Gospodarz wpisuje go w Menu → Gracze i miejsca.
enter-finding = Szukam twojego stołu…
enter-silent = Serwer jeszcze nie odpowiada.
enter-trying = Próbujemy dalej.
enter-reconnecting = Łączę ponownie… miejsce czeka.
enter-moved = Jeśli adres się zmienił, poproś gospodarza o nowy link.

out-replaced = Ten stół jest otwarty gdzie indziej
out-play-here = Graj tutaj
out-signed-out = To urządzenie wylogowano
out-join-anew = Dołącz jako ktoś nowy
out-switched = W tej przeglądarce gra teraz ktoś inny
out-open = Otwórz stół
out-removed = Gospodarz cię usunął
out-left = Nie ma cię już przy stole
out-no-spectators = Ten stół jest zamknięty dla widzów
out-damaged = Nie można otworzyć tego stołu
out-closed = Ten stół jest zamknięty dla gości
out-full = Ten pokój jest pełny
out-expired = Ten link już nie działa
out-open-anyway = Mimo to otwórz stół
out-other = Nie udało się otworzyć stołu
