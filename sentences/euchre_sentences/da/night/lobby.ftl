night-players-so-far =
    { $count ->
        [one] { $count } spiller indtil nu.
       *[other] { $count } spillere indtil nu.
    }
night-start = Start aftenen
night-enrolled = Du er med. Venter på, at <bdi>{ $host }</bdi> starter.
night-enrol = Jeg er med
night-evening = Aftenen
night-reopen = Ret forrige aften
night-cards = Kort
night-cards-virtual = På skærmen
night-cards-real = Rigtige kort
night-cards-help =
    { $cards ->
        [real] I giver selv kort ved rigtige borde. Siden viser, hvem der sidder hvor, og tæller point sammen.
       *[virtual] Alle spiller på deres egen telefon eller computer.
    }
night-deals = Spil pr. runde
night-game-ends = Et parti slutter
night-ends-by-deals = Efter antal spil
night-ends-by-target = Ved et pointmål
night-target = Først til
night-rounds-of =
    { $rounds ->
        [one] { $rounds } runde
       *[other] { $rounds } runder
    } a { $deals } spil
night-games-to =
    { $rounds ->
        [one] { $rounds } parti
       *[other] { $rounds } partier
    } til { $target } point
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length } og så slutspil for de { $playoff } bedste
    }: <strong>ca. { $hours ->
        [0] { $minutes } min.
       *[other]
            { $minutes ->
                [0] { $hours } t.
               *[other] { $hours } t. { $minutes } min.
            }
    }</strong>
night-event-title = Turneringens navn
night-rank-by = Placer hold efter
night-partners-help =
    { $partners ->
        [fixed] Parrene holder sammen hele aftenen og møder de andre par på skift.
       *[rotate] Du får en ny makker i hver runde og samler dine egne point.
    }
night-spare = Skævt antal
night-spare-bots = Botter træder til
night-spare-sit-out = Stå over på skift
night-spare-help =
    { $spare ->
        [bots] Mangler der folk ved sidste bord, fylder botter op.
       *[sit_out] Mangler der folk ved sidste bord, skiftes man til at stå over.
    }
night-count-loners = Tæl soloer
night-count-loners-help = Hvert bord indtaster også, hvem der tog alle stik solo.
night-real-summary = I spiller med rigtige kort og indtaster bordets resultat her.
night-pair = Par { $number }
night-team-name = Holdnavn
night-late-team = Lav et hold af to, der venter
night-pair-up = Lav holdet
night-spelling = Navn
night-no-phone = Uden telefon
night-dropped = Sidste runde
night-away = Væk
night-bot-name = { $name } (bot)
night-give-place = Giv pladsen til { $name }
night-give-to-bot = Giv pladsen til en bot
night-give-seat = Giv pladsen til { $name }
night-step-out = Træd ud, og se på
night-take-off = Fjern fra listen
night-drop = Tag ud fra næste runde
night-host-plays = Jeg spiller også med
night-add-label = Tilføj spillere uden telefon
night-add-teams-help = Skriv ét hold på hver linje, fx »Esserne: Anne & Bo«.
night-add =
    { $count ->
        [0] Tilføj
        [1] Tilføj
       *[other] Tilføj { $count } spillere
    }
night-not-added = Ikke tilføjet: { $names }
night-print = Udskriv bordplan og pointkort
night-print-help = De passer kun, hvis ingen er kommet eller gået, siden aftenen begyndte.
night-claim-title = Står du allerede på listen?
night-claim-yes = Ja, jeg er { $name }
night-claim-no = Nej, tilføj mig som ny
night-claim-label = Værten har skrevet mig på som
night-claim-choose = Vælg…
night-claim = Det er mig
night-not-me = Jeg er ikke { $name }
night-undo-claim = Det er ikke { $name }
night-league-table = Ligaens stilling
night-league-objection =
    <strong>Denne aften tæller ikke med i ligaen.</strong> { $objection ->
        [not_organiser] Den tæller kun, hvis en af ligaens arrangører er vært, før den starter.
        [league_full] Ligaen er fyldt. Arrangørerne kan begynde en ny sæson eller slette en gammel.
        [season_deleted] Sæsonen er slettet.
       *[league_not_found] Ligaen findes ikke længere.
    }
night-regulars = Med sidste gang
night-regulars-help = De kan melde sig til på telefonen, eller du kan tilføje dem.
night-add-regular = Tilføj <bdi>{ $name }</bdi>
