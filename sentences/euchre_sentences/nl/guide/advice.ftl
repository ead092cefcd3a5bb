tip-title = Tips
tip-discard = Leg als deler zo weg dat je van één kleur niets meer hebt. Dan kun je daar introeven.
tip-no-partner = Je hebt geen maat, dus tel alleen de slagen in je eigen hand.
tip-undealt = Veel kaarten worden niet gedeeld, dus een heer of een lage troef wint vaker dan met vier spelers.
tip-dealer = Let op wie deelt. Als je aanneemt, krijgt de deler er een troef bij.
tip-lead = Heb je troef gemaakt, trek dan vroeg troef. Zo haal je de troeven weg die je azen zouden kosten.
tip-count = Tel je zekere slagen, doe er een of twee bij voor je team, en bied niet meer dan nodig.
tip-run = De hoogste bieder komt uit, dus een rij topkaarten in één kleur is een rij slagen.
tip-low = Azen zijn voor sans, en een hand vol negens en tienen kan een goed bod in laag zijn.
tip-bid-lead = Heeft jouw team het hoogste bod, trek dan vroeg troef. Zo haal je de troeven weg die je azen zouden kosten.
tip-defend = Verdedigers scoren elke slag die ze halen, dus speel door, ook als het bod al binnen is.

guide-house-title = Huisregels
guide-house = Elk dorp speelt het net even anders. De host kan al deze regels aanpassen.
guide-example = Bijvoorbeeld: { $meaning }
guide-either = { $first } Of: { $second }

guide-night = Een gezelschap van 4 tot 64 speelt via één link. Elke ronde is één partij, en elk punt van je team komt bij je eigen totaal. Vaste koppels staan als team in de stand. Tussen de rondes zie je de stand, en de pagina brengt je naar je volgende tafel en maat.
guide-night-late = Kom je later, dan neem je de plek van een bot over. Moet je weg, dan neemt een bot de jouwe.

question-title = Veelgestelde vragen
question-peek = Spieken de bots?
question-peek-answer = Nee. Een bot weet alleen wat een mens op die plek zou weten. Ook kijkers zien niemands kaarten.
question-lock = Wat als mijn telefoon op slot gaat, of ik de pagina sluit?
question-lock-answer = Je houdt je plek. Open dezelfde link in dezelfde browser en speel verder. Als anderen wachten, kan een bot voor je invallen tot je terug bent.
