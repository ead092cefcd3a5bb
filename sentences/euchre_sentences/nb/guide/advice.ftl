tip-title = Tips
tip-discard = Som giver bør du kaste slik at du blir tom i en farge. Da kan du trumfe den.
tip-no-partner = Du har ingen makker, så tell bare stikkene på din egen hånd.
tip-undealt = Mange kort deles aldri ut, så en konge eller en lav trumf vinner oftere enn med fire spillere.
tip-dealer = Husk hvem som gir. Melder du opp, får giveren en trumf.
tip-lead = Har du meldt, så spill ut trumf tidlig. Da tar du ut trumfene som kunne slått essene dine.
tip-count = Tell de sikre stikkene dine, legg til ett eller to for laget, og ikke by mer enn du må for å få budet.
tip-run = Den som byr høyest, spiller ut, så en rekke toppkort i én farge er en rekke stikk.
tip-low = Ess passer til grand, og en hånd med niere og tiere kan være et godt bud i lav.
tip-bid-lead = Fikk laget ditt budet, så spill ut trumf tidlig. Da tar du ut trumfene som kunne slått essene dine.
tip-defend = Forsvarerne får poeng for hvert stikk de tar, så kjemp videre selv om motstanderne alt har klart budet.

guide-house-title = Husregler
guide-house = Det spilles litt ulikt fra sted til sted. Verten kan endre alt dette.
guide-example = For eksempel: { $meaning }
guide-either = { $first } Eller: { $second }

guide-night = Fra 4 til 64 personer spiller fra samme lenke. Hver runde er ett parti, og hvert poeng laget ditt får, legges til din egen sum. Faste par rangeres som lag. Mellom rundene ser du stillingen, og siden tar deg til neste bord og makker.
guide-night-late = Kommer du sent, tar du plassen til en robot, og må du gå, tar en robot din.

question-title = Vanlige spørsmål
question-peek = Titter robotene i kortene?
question-peek-answer = Nei. En robot vet bare det et menneske på samme plass ville visst. Tilskuere ser heller ingens kort.
question-lock = Hva om telefonen låser seg, eller jeg lukker siden?
question-lock-answer = Du beholder plassen. Åpne samme lenke i samme nettleser og spill videre. Hvis andre venter, kan en robot spille for deg til du er tilbake.
