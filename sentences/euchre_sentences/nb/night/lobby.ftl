night-players-so-far =
    { $count ->
        [one] { $count } spiller så langt.
       *[other] { $count } spillere så langt.
    }
night-start = Start kvelden
night-enrolled = Du er med. Venter på at <bdi>{ $host }</bdi> starter.
night-enrol = Jeg blir med
night-evening = Kvelden
night-reopen = Rett forrige kveld

night-cards = Kort
night-cards-virtual = På skjerm
night-cards-real = Ekte kort
night-cards-help =
    { $cards ->
        [real] Dere spiller ved ekte bord. Siden viser hvem som sitter hvor, og summerer poengene.
       *[virtual] Alle spiller på sin egen telefon eller datamaskin.
    }
night-deals = Spill per runde
night-game-ends = Et parti slutter
night-ends-by-deals = Etter antall spill
night-ends-by-target = Ved poengmål
night-target = Først til
night-rounds-of =
    { $rounds ->
        [one] { $rounds } runde
       *[other] { $rounds } runder
    } med { $deals } spill
night-games-to =
    { $rounds ->
        [one] { $rounds } parti
       *[other] { $rounds } partier
    } til { $target } poeng
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, så sluttspill for de { $playoff } beste
    }: <strong>ca. { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } t
               *[other] { $hours } t { $minutes } min
            }
    }</strong>
night-event-title = Navn på arrangementet
night-rank-by = Ranger lag etter
night-partners-help =
    { $partners ->
        [fixed] Parene holder sammen hele kvelden og møter de andre parene etter tur.
       *[rotate] Du får ny makker hver runde og har din egen poengsum.
    }
night-spare = Når det ikke går opp
night-spare-bots = Fyll med roboter
night-spare-sit-out = Stå over etter tur
night-spare-help =
    { $spare ->
        [bots] Mangler det folk ved siste bord, hopper roboter inn.
       *[sit_out] Mangler det folk ved siste bord, bytter dere på å stå over.
    }
night-count-loners = Tell soloer
night-count-loners-help = Hvert bord fører også hvem som tok alle stikkene alene.
night-real-summary = Dere spiller med ekte kort og fører bordets resultat her.

night-pair = Par { $number }
night-team-name = Lagnavn
night-late-team = Sett sammen et lag av to som venter
night-pair-up = Opprett laget
night-spelling = Navn
night-no-phone = Uten telefon
night-dropped = Siste runde
night-away = Borte
night-bot-name = { $name } (robot)
night-give-place = Gi plassen til { $name }
night-give-to-bot = Gi plassen til en robot
night-give-seat = Gi plassen til { $name }
night-step-out = Gå ut og se på
night-take-off = Stryk fra listen
night-drop = Stryk fra neste runde
night-host-plays = Jeg spiller også
night-add-label = Legg til spillere uten telefon
night-add-teams-help = Én linje per lag, som i «Essene: Kari & Ola».
night-add =
    { $count ->
        [0] Legg til
        [1] Legg til
       *[other] Legg til { $count } spillere
    }
night-not-added = Ikke lagt til: { $names }
night-print = Skriv ut bordplan og poengkort
night-print-help = De stemmer bare hvis ingen har kommet eller gått siden kvelden begynte.

night-claim-title = Står du alt på listen?
night-claim-yes = Ja, jeg er { $name }
night-claim-no = Nei, legg meg til som ny
night-claim-label = Verten førte meg opp som
night-claim-choose = Velg…
night-claim = Dette er meg
night-not-me = Jeg er ikke { $name }
night-undo-claim = Dette er ikke { $name }

night-league-table = Ligatabellen
night-league-objection =
    <strong>Denne kvelden teller ikke i ligaen.</strong> { $objection ->
        [not_organiser] Den teller bare hvis en av ligaens arrangører er vert før den starter.
        [league_full] Ligaen er full. Arrangørene kan starte en ny sesong eller slette en gammel.
        [season_deleted] Sesongen er slettet.
       *[league_not_found] Ligaen finnes ikke lenger.
    }
night-regulars = Var her sist
night-regulars-help = De kan bli med på telefon, eller du kan legge dem til.
night-add-regular = Legg til <bdi>{ $name }</bdi>
