league-start-title = Start een competitie
league-start-heading = Eén link voor het hele seizoen
league-start-help = Speel je kaartavonden op het scherm of met echte kaarten, en de competitie telt ze op. Eerdere scores kun je uit een spreadsheet halen.
league-start-name = Naam van de competitie
league-start-example = Euchre op dinsdag
league-start = Start de competitie

league-organise = Beheer
league-organise-help = Wil je iemand hernoemen, samenvoegen of splitsen, een score corrigeren of een avond niet laten meetellen? Kies dan die persoon of avond op de competitiepagina.
league-rank-by = Rangschik op
league-nights-that-count = Avonden die tellen
league-nights-needed = Avonden nodig
league-names = Namen
league-own-name = De competitie
league-season-name = Dit seizoen
league-rename = Hernoem
league-seasons = Seizoenen
league-close-season = Sluit dit seizoen af, en begin
league-begin = Begin
league-close-title = { $season } afsluiten?
league-close-warning = De stand blijft te zien, en { $season } begint leeg.
league-close-during-night = Er is nog een avond open. Die telt mee voor { $season }, tenzij je hem eerst laat aflopen.
league-close-yes = Sluit af
league-next-season = Seizoen { $number }
league-delete-season = Verwijder dit seizoen
league-delete-title = { $season } verwijderen?
league-delete-warning =
    { $count ->
        [one] Dit wist { $count } avond voorgoed.
       *[other] Dit wist { $count } avonden voorgoed.
    }
league-reopened = { $season } wordt weer het huidige seizoen.
league-delete-yes = Verwijder

league-correct-hint = Kies iemands punten of naam om die te corrigeren.
league-correct-points = Corrigeer de punten van { $name }: { $points }
league-correct-title = Score van { $name }
league-correct-help = Als de plaatsen van deze avond de punten volgen, worden ze opnieuw berekend, tenzij je de plaats zelf verandert.
league-correct-save = Bewaar de correctie

league-organisers = Organisatoren
league-organiser-you = { $name } (jij)
league-step-down = Treed af
league-step-down-title = Aftreden?
league-remove = Verwijder
league-remove-title = { $name } verwijderen?
league-remove-warning = De rol komt alleen terug met een nieuwe uitnodiging. Openstaande uitnodigingen vervallen.
league-remove-yes = Ja
league-only-organiser = Alleen deze browser weet dat jij de organisator bent, en die kan het vergeten. Nodig een tweede uit, of <link>bewaar de link van je statistieken</link>.
league-invite = Nodig nog een organisator uit
league-invite-help = Stuur deze link naar één persoon. Hij werkt één keer, binnen een week.
league-invited = Je bent uitgenodigd als organisator
league-invited-help = Organisatoren openen elke avond, en kunnen de stand aanpassen.
league-accept = Accepteer

league-who-is-who = Wie is wie
league-person-name = Naam in deze competitie
league-erase = Wis de naam
league-erase-title = De naam wissen?
league-erase-warning = Dit wist voorgoed elke naam die <bdi>{ $name }</bdi> in deze competitie heeft gehad. De scores blijven staan, onder ‘Oud-speler’.
league-erase-yes = Wis
league-merge-summary = Samenvoegen met iemand anders
league-merge-into = Dezelfde persoon als
league-merge-choose = Kies…
league-merge-other = Of iemand uit een ander seizoen
league-merge = Voeg samen
league-merge-title = Twee personen samenvoegen?
league-merge-warning = Alle scores van <bdi>{ $name }</bdi>, uit elk seizoen, gaan naar <bdi>{ $into }</bdi>. Je kunt ze later weer splitsen.
league-merge-yes = Voeg samen
league-merged = De scores van { $name } tellen nu voor { $into }.
league-split-summary = Splitsen in twee personen
league-split-off = Splits af
league-split-nights = Een paar avonden
league-split-phone = De telefoon van { $name }
league-split-entered = Scores ingevuld als { $name }
league-split-which = Welke avonden waren van iemand anders?
league-split-name = Naam van de ander
league-split = Splits
league-split-done = { $name } staat nu in de stand.
