daily-title = Dagens givar
daily-challenge-title = En utmaning
daily-fetching = Hämtar givarna…
daily-cannot-open = Givarna går inte att öppna
daily-today = Dagens givar
daily-earlier-board = Topplistan för { $day }

daily-new = Utmana en vän
daily-new-title = Du spelar först
daily-new-help = Skicka sedan länken. Dina vänner får samma kort, och försöker slå ditt resultat.
daily-deals = Givar
daily-dare = Kan du slå { $margin }?
daily-set-score = Sätt ribban
daily-help = Alla får samma kort, med en expert som partner mot två experter. Du har ett försök, och inga tips.
daily-open-until = Öppen till { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } dag i rad. Fortsätt så.
       *[other] { $days } dagar i rad. Fortsätt så.
    }
daily-attempt-used = Du har använt ditt försök på de här givarna. Resultatet är inte sparat.
daily-resume = Tillbaka till ditt parti
daily-closed = Givarna är stängda.
daily-show-me = Visa mig på topplistan
daily-name = Namn
daily-anonymous = Anonym
daily-play = Spela

daily-compare = Jämför och dela
daily-result = Ditt resultat
daily-margin-help = Dina poäng, minus motståndarnas
daily-streak =
    { $days ->
        [one] { $days } dag i rad
       *[other] { $days } dagar i rad
    }
daily-late = Klar efter att listan stängde
daily-first = Först att bli klar
daily-only = Ensam på listan
daily-place =
    { $tied ->
        [0] { ordinal } av { $players }
       *[other] Delad { ordinal } av { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Du skulle komma { ordinal }
       *[other] Du skulle dela { ordinal } platsen
    }

daily-share-label = Text att dela
daily-copy = Kopiera
daily-share-challenge = En Euchre-utmaning. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Dagens Euchre-givar, { $day }. { daily-share-dare }
        [1] Dagens Euchre-givar, { $day }. { daily-share-dare }
       *[other] Dagens Euchre-givar, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Slå mina { $margin } med samma kort:

daily-board = Topplistan
daily-board-empty = Ingen finns på den än.
daily-rank = Plats
daily-players =
    { $count ->
        [one] { $count } spelare
       *[other] { $count } spelare
    }
daily-margin = Marginal
daily-own-row = <bdi>{ $name }</bdi> (du)
daily-show-more = Visa fler
daily-trust = Det finns inga konton, så listan bygger på förtroende.

daily-deal-by-deal = Giv för giv
daily-expert = En expert på din plats
daily-expert-margin = En expert på din plats: <margin></margin>
daily-expert-playing = En expert spelar dina kort…
daily-deal = Giv { $number }
daily-cards = Dina kort
daily-upcard = Uppvänt kort
daily-up = Uppe
daily-crowd =
    { $count ->
        [one] { $count } annan, i snitt
       *[other] { $count } andra, i snitt
    }
daily-open-coach = Öppna tränaren där.
daily-thrown-in = En hackhand: given ströks.
daily-all-passed = Alla passade.
daily-call-made =
    { $who ->
        [you] Du valde { TRUMP($trump) } och gick hem.
        [partner] Din partner valde { TRUMP($trump) } och gick hem.
       *[other] { $name } valde { TRUMP($trump) } och gick hem.
    }
daily-call-marched =
    { $who ->
        [you] Du valde { TRUMP($trump) } och gjorde slam.
        [partner] Din partner valde { TRUMP($trump) } och gjorde slam.
       *[other] { $name } valde { TRUMP($trump) } och gjorde slam.
    }
daily-call-euchred =
    { $who ->
        [you] Du valde { TRUMP($trump) } och gick bet.
        [partner] Din partner valde { TRUMP($trump) } och gick bet.
       *[other] { $name } valde { TRUMP($trump) } och gick bet.
    }
daily-loner-made =
    { $who ->
        [you] Du valde { TRUMP($trump) } solo och gick hem.
        [partner] Din partner valde { TRUMP($trump) } solo och gick hem.
       *[other] { $name } valde { TRUMP($trump) } solo och gick hem.
    }
daily-loner-marched =
    { $who ->
        [you] Du valde { TRUMP($trump) } solo och gjorde slam.
        [partner] Din partner valde { TRUMP($trump) } solo och gjorde slam.
       *[other] { $name } valde { TRUMP($trump) } solo och gjorde slam.
    }
daily-loner-euchred =
    { $who ->
        [you] Du valde { TRUMP($trump) } solo och gick bet.
        [partner] Din partner valde { TRUMP($trump) } solo och gick bet.
       *[other] { $name } valde { TRUMP($trump) } solo och gick bet.
    }

daily-same-moves = Samma drag som du.
daily-no-majority = Inget drag var vanligare än ditt.
daily-parting = { CAPITAL($theirs) }; du { $yours }.
daily-majority =
    { $who ->
        [person] En person { $theirs } här; du { $yours }.
        [most] De flesta { $theirs } här; du { $yours }.
       *[more] Fler { $theirs } här; du { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] En person { $theirs } här; du { $yours } och gick bet.
        [most] De flesta { $theirs } här; du { $yours } och gick bet.
       *[more] Fler { $theirs } här; du { $yours } och gick bet.
    }
daily-move =
    { $move ->
        [play] spelade { CARD($cards) }
        [discard] lade bort { CARD($cards) }
        [give] gav { CARD($cards) }
        [swap] bytte { CARD($cards) }
        [order] sa ta upp
        [order-alone] sa ta upp solo
        [take] tog upp
        [take-alone] tog upp solo
        [call] valde { TRUMP($trump) }
        [call-alone] valde { TRUMP($trump) } solo
        [alone] spelade solo
        [defend] försvarade solo
        [partner] spelade med partner
        [redeal] begärde omgiv
       *[pass] passade
    }
