daily-title = Dagens spil
daily-challenge-title = En udfordring
daily-fetching = Henter spillene…
daily-cannot-open = Disse spil kan ikke åbnes
daily-today = Spillene i dag
daily-earlier-board = Tavlen fra { $day }
daily-new = Udfordr en ven
daily-new-title = Du spiller først
daily-new-help = Send så linket. Dine venner får de samme kort og prøver at slå dit resultat.
daily-deals = Antal spil
daily-dare = Kan du slå { $margin }?
daily-set-score = Giv de andre noget at slå
daily-help = Alle får de samme kort og en ekspert som makker mod to eksperter. Du har ét forsøg og ingen tip.
daily-open-until = Åben til { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } dag i træk. Bliv ved.
       *[other] { $days } dage i træk. Bliv ved.
    }
daily-attempt-used = Du har brugt dit forsøg på disse spil. Resultatet er ikke gemt.
daily-resume = Tilbage til dit parti
daily-closed = Disse spil er lukket.
daily-show-me = Vis mig på tavlen
daily-name = Navn
daily-anonymous = Anonym
daily-play = Spil
daily-compare = Sammenlign og del
daily-result = Dit resultat
daily-margin-help = Dine point minus modstandernes
daily-streak =
    { $days ->
        [one] { $days } dag i træk
       *[other] { $days } dage i træk
    }
daily-late = Færdig, efter at tavlen lukkede
daily-first = Den første, der blev færdig
daily-only = Den eneste på tavlen
daily-place =
    { $tied ->
        [0] Nr. { $rank } af { $players }
       *[other] Delt { $rank }.-plads af { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Du ville blive { ordinal }
       *[other] Du ville få en delt { $rank }.-plads
    }
daily-share-label = Tekst til deling
daily-copy = Kopiér
daily-share-challenge = En udfordring i Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Dagens spil i Euchre ({ $day }). { daily-share-dare }
        [1] Dagens spil i Euchre ({ $day }). { daily-share-dare }
       *[other] Dagens spil i Euchre ({ $day }). { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Slå mine { $margin } med de samme kort:
daily-board = Tavlen
daily-board-empty = Der står ingen på den endnu.
daily-rank = Nr.
daily-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
daily-margin = Margin
daily-own-row = <bdi>{ $name }</bdi> (dig)
daily-show-more = Vis flere
daily-trust = Der er ingen konti, så tavlen bygger på tillid.
daily-deal-by-deal = Spil for spil
daily-expert = En ekspert på din plads
daily-expert-margin = En ekspert på din plads: <margin></margin>
daily-expert-playing = En ekspert spiller dine kort…
daily-deal = Spil { $number }
daily-cards = Dine kort
daily-upcard = Åbent kort
daily-up = Åbent
daily-crowd =
    { $count ->
        [one] { $count } anden, i snit
       *[other] { $count } andre, i snit
    }
daily-open-coach = Spørg træneren om det.
daily-thrown-in = Jernhånd: givet om.
daily-all-passed = Alle meldte pas.
daily-call-made =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og fik den hjem.
        [partner] Din makker meldte { TRUMP($trump) } og fik den hjem.
       *[other] { $name } meldte { TRUMP($trump) } og fik den hjem.
    }
daily-call-marched =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og fik storeslem.
        [partner] Din makker meldte { TRUMP($trump) } og fik storeslem.
       *[other] { $name } meldte { TRUMP($trump) } og fik storeslem.
    }
daily-call-euchred =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og gik bet.
        [partner] Din makker meldte { TRUMP($trump) } og gik bet.
       *[other] { $name } meldte { TRUMP($trump) } og gik bet.
    }
daily-loner-made =
    { $who ->
        [you] Du meldte { TRUMP($trump) } solo og fik den hjem.
        [partner] Din makker meldte { TRUMP($trump) } solo og fik den hjem.
       *[other] { $name } meldte { TRUMP($trump) } solo og fik den hjem.
    }
daily-loner-marched =
    { $who ->
        [you] Du meldte { TRUMP($trump) } solo og fik storeslem.
        [partner] Din makker meldte { TRUMP($trump) } solo og fik storeslem.
       *[other] { $name } meldte { TRUMP($trump) } solo og fik storeslem.
    }
daily-loner-euchred =
    { $who ->
        [you] Du meldte { TRUMP($trump) } solo og gik bet.
        [partner] Din makker meldte { TRUMP($trump) } solo og gik bet.
       *[other] { $name } meldte { TRUMP($trump) } solo og gik bet.
    }
daily-same-moves = Samme træk som dig.
daily-no-majority = Intet træk var mere populært end dit.
daily-parting = { CAPITAL($theirs) }; du { $yours }.
daily-majority =
    { $who ->
        [person] Én person { $theirs } her; du { $yours }.
        [most] De fleste { $theirs } her; du { $yours }.
       *[more] Flere { $theirs } her; du { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Én person { $theirs } her; du { $yours } og gik bet.
        [most] De fleste { $theirs } her; du { $yours } og gik bet.
       *[more] Flere { $theirs } her; du { $yours } og gik bet.
    }
daily-move =
    { $move ->
        [play] spillede { CARD($cards) }
        [discard] lagde { CARD($cards) } af
        [give] gav { CARD($cards) }
        [swap] byttede { CARD($cards) }
        [order] beordrede op
        [order-alone] beordrede op solo
        [take] tog op
        [take-alone] tog op solo
        [call] meldte { TRUMP($trump) }
        [call-alone] meldte { TRUMP($trump) } solo
        [alone] spillede solo
        [defend] spillede solo imod
        [partner] spillede med makker
        [redeal] bad om omgivning
       *[pass] meldte pas
    }
