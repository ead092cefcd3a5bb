tip-title = Råd
tip-discard = Som givare, lägg bort så att du blir renons i en färg. Då kan du stjäla i den.
tip-no-partner = Du har ingen partner, så räkna bara sticken i din egen hand.
tip-undealt = Många kort ges aldrig ut, så en kung eller låg trumf vinner oftare än i spelet för fyra.
tip-dealer = Tänk på vem som ger. Att säga ta upp ger givaren en trumf.
tip-lead = Om du valde trumf, spela ut den tidigt. Det drar ut de trumf som skulle slå dina ess.
tip-count = Räkna dina säkra stick, lägg till ett eller två för laget, och bjud inte mer än du behöver.
tip-run = Högsta budgivaren spelar ut, så en rad toppkort i en färg är en rad stick.
tip-low = Ess är till för sang, och en hand med nior och tior kan vara ett bra bud i låg.
tip-bid-lead = Om din sida fick budet, spela ut trumf tidigt. Det drar ut de trumf som skulle slå dina ess.
tip-defend = Försvaret får poäng för varje stick det tar, så spela vidare även när budet är klarat.

guide-house-title = Husregler
guide-house = Varje ort spelar lite olika. Värden kan ändra alla dessa.
guide-example = Till exempel: { $meaning }
guide-either = { $first } Eller: { $second }

guide-night = Ett sällskap på 4 till 64 spelar från en länk. Varje rond är ett parti, och varje poäng som din sida tar läggs till din egen summa. Fasta par rankas som lag. Mellan ronderna ser du ställningen, och sidan tar dig till nästa bord och partner.
guide-night-late = Kommer du sent tar du en bots plats, och måste du gå tar en bot din.

question-title = Vanliga frågor
question-peek = Tjuvkikar bottarna?
question-peek-answer = Nej. En bot vet bara det som en människa på dess plats skulle veta. Åskådare ser inte heller några händer.
question-lock = Tänk om telefonen låser sig, eller om jag stänger sidan?
question-lock-answer = Din plats finns kvar. Öppna samma länk i samma webbläsare och fortsätt. Om andra väntar kan en bot spela för dig tills du är tillbaka.
