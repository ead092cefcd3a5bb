tool-heading = Euchre-tafel
tool-menu = Menu
tool-chat = Chat
tool-last-trick = Vorige slag
tool-scores = Scores
tool-hint = Hint
tool-unread = { $count }<unseen>ongelezen</unseen>
tool-warming-up = De bots warmen zich op.
tool-bots-hurried = De server heeft het druk, dus zwakkere bots vallen in.
shortcut-claim = De rest is van mij
shortcut-next = Volgend spel
shortcut-skip = Doorspoelen
cover-button = Laat bot invallen
cover-away = <bdi>{ $name }</bdi> is weg.
cover-clock = Bot valt in over { $seconds } s.
turn-clock = { $seconds } s

watch-sit = Schuif aan
watch-name = Vul je naam in
watch-next-deal = Volgend spel krijg je een plek.
watch-only = Je kijkt mee.
watch-count =
    { $count ->
        [one] { $count } kijker
       *[other] { $count } kijkers
    }

call-join = Bel mee
talk-line = { $name }: { $text }
react-nice = 👏 Mooi!
react-thanks = 🙏 Bedankt!
react-oops = 🙈 Oeps!
react-wow = 😮 Wauw!
react-laugh = 😄 Haha!
react-good-game = 🤝 Leuk potje!

over-announced = De partij is uit.
over-rematch = Revanche
over-losers-out = Verliezers eruit
over-partners = Wissel van maat
over-rules = Regels
over-review = Partij analyseren
over-learn = Leer van je fouten
over-sheet = Scoreblad
evening-title = Vanavond
evening-won = Winst
evening-played = Gespeeld

menu-label = Tafel
menu-host = Hostopties
menu-invite = Nodig vrienden uit
menu-people = Spelers en plekken
menu-earlier = Eerdere uitslagen
menu-settings = Instellingen
menu-home = Home (je houdt je plek)
menu-abandon = Breek de partij af
menu-leave = Vertrek voorgoed
menu-standings = Stand
menu-new-rules = Regels voor de volgende partij

leave-title = Voorgoed vertrekken?
leave-yes = Vertrek
leave-no = Blijf
leave-seat = Je geeft je plek op, en een bot speelt je partij uit.
leave-place = Je geeft je plek aan deze tafel op.
abandon-title = Partij afbreken?
abandon-yes = Breek af
abandon-no = Speel door
abandon-effect = De score vervalt, en iedereen gaat terug naar de lobby om opnieuw te beginnen.
again-title = Nog een avond plannen?
again-yes = Wis en begin opnieuw
again-no = Houd de uitslag
again-effect = Met dezelfde link begint een nieuwe avond, met een lege stand. Deze browser bewaart die van vanavond, onder Menu → Eerdere uitslagen.

enter-screen = De host typt hem in bij Menu → Spelers en plekken.
enter-finding = Je tafel zoeken…
enter-silent = De server antwoordt nog niet.
enter-trying = We blijven het proberen.
enter-reconnecting = Opnieuw verbinden… je plek is veilig.
enter-moved = Is het adres veranderd? Vraag de host dan om een nieuwe link.

out-replaced = Deze tafel is ergens anders open
out-play-here = Speel hier
out-signed-out = Dit apparaat is afgemeld
out-join-anew = Doe mee als nieuwe speler
out-switched = Deze browser is nu een andere speler
out-open = Open de tafel
out-removed = De host heeft je verwijderd
out-left = Je bent van tafel gegaan
out-no-spectators = Deze tafel is gesloten voor kijkers
out-damaged = Deze tafel kan niet worden geopend
out-closed = Deze tafel is gesloten voor bezoekers
out-full = Deze kamer is vol
out-expired = Deze link werkt niet meer
out-open-anyway = Open de tafel toch
out-other = De tafel kon niet worden geopend
