daily-title = Dagens spill
daily-challenge-title = En utfordring
daily-fetching = Henter spillene…
daily-cannot-open = Disse spillene kan ikke åpnes
daily-today = Dagens spill
daily-earlier-board = Resultatlisten for { $day }

daily-new = Utfordre en venn
daily-new-title = Du spiller først
daily-new-help = Så sender du lenken. Vennene dine får de samme kortene og prøver å slå deg.
daily-deals = Antall spill
daily-dare = Klarer du å slå { $margin }?
daily-set-score = Legg lista for de andre
daily-help = Alle får de samme kortene, med en ekspert som makker mot to eksperter. Du har ett forsøk og ingen hint.
daily-open-until = Åpen til { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } dag på rad. Fortsett slik.
       *[other] { $days } dager på rad. Fortsett slik.
    }
daily-attempt-used = Du har brukt forsøket ditt på disse spillene. Resultatet er ikke lagret.
daily-resume = Tilbake til partiet
daily-closed = Disse spillene er stengt.
daily-show-me = Vis meg på resultatlisten
daily-name = Navn
daily-anonymous = Anonym
daily-play = Spill

daily-compare = Sammenlign og del
daily-result = Ditt resultat
daily-margin-help = Dine poeng minus motstandernes
daily-streak =
    { $days ->
        [one] { $days } dag på rad
       *[other] { $days } dager på rad
    }
daily-late = Fullført etter at listen stengte
daily-first = Den første som fullførte
daily-only = Den eneste på listen
daily-place =
    { $tied ->
        [0] { ordinal } plass av { $players }
       *[other] Delt { ordinal } plass av { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Du ville fått { ordinal } plass
       *[other] Du ville fått delt { ordinal } plass
    }

daily-share-label = Tekst å dele
daily-copy = Kopier
daily-share-challenge = En Euchre-utfordring. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Dagens spill i Euchre, { $day }. { daily-share-dare }
        [1] Dagens spill i Euchre, { $day }. { daily-share-dare }
       *[other] Dagens spill i Euchre, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Jeg fikk { $margin }. Slå det med de samme kortene:

daily-board = Resultatlisten
daily-board-empty = Ingen står på den ennå.
daily-rank = Plass
daily-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
daily-margin = Margin
daily-own-row = <bdi>{ $name }</bdi> (deg)
daily-show-more = Vis flere
daily-trust = Her er det ingen kontoer, så listen bygger på tillit.

daily-deal-by-deal = Spill for spill
daily-expert = En ekspert på din plass
daily-expert-margin = En ekspert på din plass: <margin></margin>
daily-expert-playing = En ekspert spiller kortene dine…
daily-deal = Spill { $number }
daily-cards = Dine kort
daily-upcard = Åpent kort
daily-up = Åpent
daily-crowd =
    { $count ->
        [one] { $count } annen, i snitt
       *[other] { $count } andre, i snitt
    }
daily-open-coach = Spør treneren om det.
daily-thrown-in = Bondehånd: spillet ble strøket.
daily-all-passed = Alle passet.
daily-call-made =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og klarte det.
        [partner] Makker meldte { TRUMP($trump) } og klarte det.
       *[other] { $name } meldte { TRUMP($trump) } og klarte det.
    }
daily-call-marched =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og fikk slem.
        [partner] Makker meldte { TRUMP($trump) } og fikk slem.
       *[other] { $name } meldte { TRUMP($trump) } og fikk slem.
    }
daily-call-euchred =
    { $who ->
        [you] Du meldte { TRUMP($trump) } og gikk bet.
        [partner] Makker meldte { TRUMP($trump) } og gikk bet.
       *[other] { $name } meldte { TRUMP($trump) } og gikk bet.
    }
daily-loner-made =
    { $who ->
        [you] Du meldte { TRUMP($trump) } alene og klarte det.
        [partner] Makker meldte { TRUMP($trump) } alene og klarte det.
       *[other] { $name } meldte { TRUMP($trump) } alene og klarte det.
    }
daily-loner-marched =
    { $who ->
        [you] Du meldte { TRUMP($trump) } alene og fikk slem.
        [partner] Makker meldte { TRUMP($trump) } alene og fikk slem.
       *[other] { $name } meldte { TRUMP($trump) } alene og fikk slem.
    }
daily-loner-euchred =
    { $who ->
        [you] Du meldte { TRUMP($trump) } alene og gikk bet.
        [partner] Makker meldte { TRUMP($trump) } alene og gikk bet.
       *[other] { $name } meldte { TRUMP($trump) } alene og gikk bet.
    }

daily-same-moves = Samme trekk som deg.
daily-no-majority = Ingen trekk var mer populære enn dine.
daily-parting = { CAPITAL($theirs) }; du { $yours }.
daily-majority =
    { $who ->
        [person] Én person { $theirs } her; du { $yours }.
        [most] De fleste { $theirs } her; du { $yours }.
       *[more] Flere { $theirs } her; du { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Én person { $theirs } her; du { $yours } og gikk bet.
        [most] De fleste { $theirs } her; du { $yours } og gikk bet.
       *[more] Flere { $theirs } her; du { $yours } og gikk bet.
    }
daily-move =
    { $move ->
        [play] spilte { CARD($cards) }
        [discard] kastet { CARD($cards) }
        [give] ga { CARD($cards) }
        [swap] byttet { CARD($cards) }
        [order] meldte opp
        [order-alone] meldte opp alene
        [take] tok opp
        [take-alone] tok opp alene
        [call] meldte { TRUMP($trump) }
        [call-alone] meldte { TRUMP($trump) } alene
        [alone] spilte alene
        [defend] forsvarte alene
        [partner] spilte med makker
        [redeal] ba om nye kort
       *[pass] passet
    }
