night-players-so-far =
    { $count ->
        [one] Tot nu toe { $count } speler.
       *[other] Tot nu toe { $count } spelers.
    }
night-start = Start de avond
night-enrolled = Je doet mee. Wachten tot <bdi>{ $host }</bdi> begint.
night-enrol = Ik doe mee
night-evening = De avond
night-reopen = Corrigeer de vorige avond

night-cards = Kaarten
night-cards-virtual = Op scherm
night-cards-real = Echte kaarten
night-cards-help =
    { $cards ->
        [real] Jullie delen aan echte tafels. De pagina zegt wie waar zit, en telt de scores op.
       *[virtual] Iedereen speelt op een eigen telefoon of computer.
    }
night-deals = Spellen per ronde
night-game-ends = Een partij eindigt
night-ends-by-deals = Na de spellen
night-ends-by-target = Bij een score
night-target = Partij tot
night-rounds-of =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } van { $deals ->
        [one] { $deals } spel
       *[other] { $deals } spellen
    }
night-games-to =
    { $rounds ->
        [one] { $rounds } partij
       *[other] { $rounds } partijen
    } tot { $target } punten
night-length =
    { $playoff ->
        [0] { $length }
       *[other] { $length }, dan een play-off voor de beste { $playoff }
    }: <strong>ongeveer { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } uur
               *[other] { $hours } uur { $minutes } min
            }
    }</strong>
night-event-title = Naam van de avond
night-rank-by = Teams rangschikken op
night-partners-help =
    { $partners ->
        [fixed] Koppels blijven de hele avond samen, en treffen om de beurt de andere koppels.
       *[rotate] Je krijgt elke ronde een nieuwe maat, en houdt je eigen score.
    }
night-spare = Geen volle tafel
night-spare-bots = Bots vallen in
night-spare-sit-out = Om de beurt vrij
night-spare-help =
    { $spare ->
        [bots] Is de laatste tafel niet vol, dan vullen bots hem aan.
       *[sit_out] Is de laatste tafel niet vol, dan slaan spelers om de beurt een ronde over.
    }
night-count-loners = Solo’s tellen
night-count-loners-help = Elke tafel vult ook in wie solo alle slagen haalde.
night-real-summary = Je speelt met echte kaarten, en vult hier de score van je tafel in.

night-pair = Koppel { $number }
night-team-name = Teamnaam
night-late-team = Maak een team van twee wachtenden
night-pair-up = Maak het team
night-spelling = Naam
night-no-phone = Geen mobiel
night-dropped = Laatste ronde
night-away = Weg
night-bot-name = { $name } (bot)
night-give-place = Geef deze plek aan { $name }
night-give-to-bot = Geef deze plek aan een bot
night-give-seat = Geef deze plek aan { $name }
night-step-out = Stop en kijk mee
night-take-off = Haal van de lijst
night-drop = Schrap vanaf volgende ronde
night-host-plays = Ik speel ook mee
night-add-label = Voeg spelers zonder telefoon toe
night-add-teams-help = Zet elk team op een regel, zoals ‘De Azen: Ans & Bo’.
night-add =
    { $count ->
        [0] Voeg toe
        [1] Voeg toe
       *[other] Voeg { $count } spelers toe
    }
night-not-added = Niet toegevoegd: { $names }
night-print = Print een schema en scorekaarten
night-print-help = Ze kloppen alleen als er sinds het begin van de avond niemand is gekomen of gegaan.

night-claim-title = Sta je al op de lijst?
night-claim-yes = Ja, ik ben { $name }
night-claim-no = Nee, voeg mij toe als nieuwe speler
night-claim-label = Ik sta op de lijst als
night-claim-choose = Kies…
night-claim = Dat ben ik
night-not-me = Ik ben { $name } niet
night-undo-claim = Dit is { $name } niet

night-league-table = De competitiestand
night-league-objection =
    <strong>Deze avond telt niet mee voor de competitie.</strong> { $objection ->
        [not_organiser] Hij telt alleen als een organisator van de competitie vóór de start de host is.
        [league_full] De competitie is vol. De organisatoren kunnen een nieuw seizoen beginnen, of een oud verwijderen.
        [season_deleted] Het seizoen is verwijderd.
       *[league_not_found] De competitie bestaat niet meer.
    }
night-regulars = Vorige keer erbij
night-regulars-help = Ze kunnen met hun telefoon meedoen, of jij voegt ze toe.
night-add-regular = Voeg <bdi>{ $name }</bdi> toe
