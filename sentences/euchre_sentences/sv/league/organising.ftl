league-start-title = Starta en serie
league-start-heading = En länk för hela säsongen
league-start-help = Spela era kvällar på skärmen eller med riktiga kort, så räknar serien ihop dem. Du kan hämta tidigare resultat från ett kalkylark.
league-start-name = Seriens namn
league-start-example = Tisdags-Euchre
league-start = Starta serien

league-organise = Hantera
league-organise-help = För att döpa om, slå ihop eller dela upp någon, rätta ett resultat eller utelämna en kväll, välj personen eller kvällen på seriens sida.
league-rank-by = Ranka efter
league-nights-that-count = Kvällar som räknas
league-nights-needed = Kvällar som krävs
league-names = Namn
league-own-name = Serien
league-season-name = Den här säsongen
league-rename = Döp om
league-seasons = Säsonger
league-close-season = Avsluta säsongen, och börja
league-begin = Börja
league-close-title = Avsluta { $season }?
league-close-warning = Dess tabell går fortfarande att läsa, och { $season } börjar tom.
league-close-during-night = En kväll pågår fortfarande. Den räknas i { $season }, om du inte låter den bli klar först.
league-close-yes = Avsluta den
league-next-season = Säsong { $number }
league-delete-season = Radera säsongen
league-delete-title = Radera { $season }?
league-delete-warning =
    { $count ->
        [one] Det raderar { $count } kväll för gott.
       *[other] Det raderar { $count } kvällar för gott.
    }
league-reopened = { $season } blir aktuell säsong igen.
league-delete-yes = Radera den

league-correct-hint = Välj någons poäng eller namn för att rätta dem.
league-correct-points = Rätta poängen för { $name }: { $points }
league-correct-title = Resultat för { $name }
league-correct-help = Om kvällens placeringar följer poängen räknas de om, såvida du inte ändrar placeringen.
league-correct-save = Spara rättelsen

league-organisers = Arrangörer
league-organiser-you = { $name } (du)
league-step-down = Avgå
league-step-down-title = Avgå?
league-remove = Ta bort
league-remove-title = Ta bort { $name }?
league-remove-warning = Bara en ny inbjudan ger rollen tillbaka. Öppna inbjudningar slutar gälla.
league-remove-yes = Ja
league-only-organiser = Bara den här webbläsaren vet att du är arrangör, och den kan glömma. Bjud in en till, eller <link>spara länken till din statistik</link>.
league-invite = Bjud in en arrangör till
league-invite-help = Skicka länken till en person. Den fungerar en gång, inom en vecka.
league-invited = Du är inbjuden som arrangör
league-invited-help = Arrangörer öppnar varje kväll, och kan ändra tabellen.
league-accept = Tacka ja

league-who-is-who = Vem är vem
league-person-name = Namn i serien
league-erase = Radera namnet
league-erase-title = Radera namnet?
league-erase-warning = Det raderar för gott alla namn som <bdi>{ $name }</bdi> har haft i serien. Resultaten står kvar, under ”Tidigare spelare”.
league-erase-yes = Radera det
league-merge-summary = Slå ihop med någon annan
league-merge-into = Samma person som
league-merge-choose = Välj…
league-merge-other = Eller någon från en annan säsong
league-merge = Slå ihop
league-merge-title = Slå ihop två personer?
league-merge-warning = Alla resultat för <bdi>{ $name }</bdi>, i alla säsonger, går till <bdi>{ $into }</bdi>. Du kan dela upp dem igen senare.
league-merge-yes = Slå ihop dem
league-merged = Resultaten för { $name } räknas nu för { $into }.
league-split-summary = Dela upp i två personer
league-split-off = Bryt ut
league-split-nights = Vissa kvällar
league-split-phone = Telefon: { $name }
league-split-entered = Resultat inskrivna som { $name }
league-split-which = Vilka kvällar var någon annans?
league-split-name = Den andra personens namn
league-split = Dela upp
league-split-done = { $name } finns nu i tabellen.
