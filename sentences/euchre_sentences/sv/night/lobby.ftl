night-players-so-far =
    { $count ->
        [one] { $count } spelare hittills.
       *[other] { $count } spelare hittills.
    }
night-start = Starta kvällen
night-enrolled = Du är med. Väntar på att <bdi>{ $host }</bdi> startar.
night-enrol = Jag är med
night-evening = Kvällen
night-reopen = Rätta förra kvällen

night-cards = Kort
night-cards-virtual = På skärmen
night-cards-real = Riktiga kort
night-cards-help =
    { $cards ->
        [real] Ni ger vid riktiga bord. Sidan säger vem som sitter var, och räknar ihop poängen.
       *[virtual] Alla spelar på sin egen telefon eller dator.
    }
night-deals = Givar per rond
night-game-ends = Ett parti slutar
night-ends-by-deals = Efter givarna
night-ends-by-target = Vid ett mål
night-target = Spela till
night-rounds-of =
    { $rounds ->
        [one] { $rounds } rond
       *[other] { $rounds } ronder
    } om { $deals ->
        [one] { $deals } giv
       *[other] { $deals } givar
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } parti
       *[other] { $rounds } partier
    } till { $target } poäng
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, sedan slutspel för de { $playoff } bästa
    }: <strong>cirka { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } tim
               *[other] { $hours } tim { $minutes } min
            }
    }</strong>
night-event-title = Evenemangets namn
night-rank-by = Ranka lag efter
night-partners-help =
    { $partners ->
        [fixed] Paren håller ihop hela kvällen, och möter de andra i tur och ordning.
       *[rotate] Du får en ny partner varje rond, och har dina egna poäng.
    }
night-spare = Ojämnt antal
night-spare-bots = Bottar hoppar in
night-spare-sit-out = Turas om att vila
night-spare-help =
    { $spare ->
        [bots] Om sista bordet inte är fullt fyller bottar det.
       *[sit_out] Om sista bordet inte är fullt turas man om att stå över.
    }
night-count-loners = Räkna solon
night-count-loners-help = Varje bord skriver också in vem som tog alla stick solo.
night-real-summary = Ni spelar med riktiga kort, och skriver in bordets resultat här.

night-pair = Par { $number }
night-team-name = Lagnamn
night-late-team = Bilda ett lag av två som väntar
night-pair-up = Bilda laget
night-spelling = Namn
night-no-phone = Utan telefon
night-dropped = Sista ronden
night-away = Borta
night-bot-name = { $name } (bot)
night-give-place = Ge platsen till { $name }
night-give-to-bot = Ge platsen till en bot
night-give-seat = Ge platsen till { $name }
night-step-out = Kliv av och titta på
night-take-off = Stryk från listan
night-drop = Stryk från nästa rond
night-host-plays = Jag spelar också
night-add-label = Lägg till spelare utan telefon
night-add-teams-help = En rad per lag, som ”Essen: Anna & Bo”.
night-add =
    { $count ->
        [0] Lägg till
        [1] Lägg till
       *[other] Lägg till { $count } spelare
    }
night-not-added = Inte tillagda: { $names }
night-print = Skriv ut schema och poängkort
night-print-help = De stämmer med kvällen bara om ingen har kommit eller gått sedan starten.

night-claim-title = Redan på listan?
night-claim-yes = Ja, jag är { $name }
night-claim-no = Nej, lägg till mig som ny
night-claim-label = Värden skrev upp mig som
night-claim-choose = Välj…
night-claim = Det är jag
night-not-me = Jag är inte { $name }
night-undo-claim = Det är inte { $name }

night-league-table = Seriens tabell
night-league-objection =
    <strong>Den här kvällen räknas inte i serien.</strong> { $objection ->
        [not_organiser] Den räknas bara om en av seriens arrangörer är värd innan den börjar.
        [league_full] Serien är full. Arrangörerna kan börja en ny säsong, eller radera en gammal.
        [season_deleted] Dess säsong har raderats.
       *[league_not_found] Serien finns inte längre.
    }
night-regulars = Med förra gången
night-regulars-help = De kan gå med via telefon, eller så lägger du till dem.
night-add-regular = Lägg till <bdi>{ $name }</bdi>
