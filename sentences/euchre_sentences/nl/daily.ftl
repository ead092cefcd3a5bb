daily-title = De dagspellen
daily-challenge-title = Een uitdaging
daily-fetching = Spellen ophalen…
daily-cannot-open = Deze spellen kunnen niet worden geopend
daily-today = Spellen van vandaag
daily-earlier-board = De ranglijst van { $day }

daily-new = Daag een vriend uit
daily-new-title = Jij speelt eerst
daily-new-help = Stuur daarna de link. Je vrienden krijgen dezelfde kaarten, en proberen je score te verbeteren.
daily-deals = Spellen
daily-dare = Kom jij boven { $margin }?
daily-set-score = Leg de lat hoog
daily-help = Iedereen krijgt dezelfde kaarten, met een expert als maat tegen twee experts. Je hebt één poging, zonder hints.
daily-open-until = Open tot { $day }
daily-keep-streak =
    { $days ->
        [one] { $days } dag op rij. Hou vol!
       *[other] { $days } dagen op rij. Hou vol!
    }
daily-attempt-used = Je hebt je poging voor deze spellen gehad. De uitslag is niet bewaard.
daily-resume = Terug naar je partij
daily-closed = Deze spellen zijn gesloten.
daily-show-me = Zet mij op de ranglijst
daily-name = Naam
daily-anonymous = Anoniem
daily-play = Speel

daily-compare = Vergelijk en deel
daily-result = Je resultaat
daily-margin-help = Jouw punten, min die van de tegenpartij
daily-streak =
    { $days ->
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
daily-late = Uitgespeeld na sluiting van de ranglijst
daily-first = Als eerste klaar
daily-only = De enige op de ranglijst
daily-place =
    { $tied ->
        [0] { ordinal } van { $players }
       *[other] Gedeeld { ordinal } van { $players }
    }
daily-unlisted-place =
    { $tied ->
        [0] Je zou { ordinal } staan
       *[other] Je zou gedeeld { ordinal } staan
    }

daily-share-label = Tekst om te delen
daily-copy = Kopieer
daily-share-challenge = Een Euchre-uitdaging. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Euchre-dagspellen, { $day }. { daily-share-dare }
        [1] Euchre-dagspellen, { $day }. { daily-share-dare }
       *[other] Euchre-dagspellen, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Verbeter mijn { $margin } met dezelfde kaarten:

daily-board = De ranglijst
daily-board-empty = Er staat nog niemand op.
daily-rank = Nr.
daily-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
daily-margin = Saldo
daily-own-row = <bdi>{ $name }</bdi> (jij)
daily-show-more = Toon meer
daily-trust = Er zijn geen accounts, dus de ranglijst draait op vertrouwen.

daily-deal-by-deal = Spel voor spel
daily-expert = Een expert op jouw plek
daily-expert-margin = Een expert op jouw plek: <margin></margin>
daily-expert-playing = Een expert speelt jouw kaarten…
daily-deal = Spel { $number }
daily-cards = Je kaarten
daily-upcard = Open kaart
daily-up = Open
daily-crowd =
    { $count ->
        [one] { $count } ander, gemiddeld
       *[other] { $count } anderen, gemiddeld
    }
daily-open-coach = Open daar de coach.
daily-thrown-in = Vuile was: niet gespeeld.
daily-all-passed = Iedereen paste.
daily-call-made =
    { $who ->
        [you] Je koos { TRUMP($trump) } en haalde het.
        [partner] Je maat koos { TRUMP($trump) } en haalde het.
       *[other] { $name } koos { TRUMP($trump) } en haalde het.
    }
daily-call-marched =
    { $who ->
        [you] Je koos { TRUMP($trump) } en haalde een mars.
        [partner] Je maat koos { TRUMP($trump) } en haalde een mars.
       *[other] { $name } koos { TRUMP($trump) } en haalde een mars.
    }
daily-call-euchred =
    { $who ->
        [you] Je koos { TRUMP($trump) } en ging nat.
        [partner] Je maat koos { TRUMP($trump) } en ging nat.
       *[other] { $name } koos { TRUMP($trump) } en ging nat.
    }
daily-loner-made =
    { $who ->
        [you] Je ging alleen in { TRUMP($trump) } en haalde het.
        [partner] Je maat ging alleen in { TRUMP($trump) } en haalde het.
       *[other] { $name } ging alleen in { TRUMP($trump) } en haalde het.
    }
daily-loner-marched =
    { $who ->
        [you] Je ging alleen in { TRUMP($trump) } en haalde een mars.
        [partner] Je maat ging alleen in { TRUMP($trump) } en haalde een mars.
       *[other] { $name } ging alleen in { TRUMP($trump) } en haalde een mars.
    }
daily-loner-euchred =
    { $who ->
        [you] Je speelde solo in { TRUMP($trump) } en ging nat.
        [partner] Je maat speelde solo in { TRUMP($trump) } en ging nat.
       *[other] { $name } speelde solo in { TRUMP($trump) } en ging nat.
    }

daily-same-moves = Dezelfde zetten als jij.
daily-no-majority = Geen zet was populairder dan de jouwe.
daily-parting = { CAPITAL($theirs) }; jij { $yours }.
# Every subject is singular, so that one form of daily-move fits them all.
daily-majority =
    { $who ->
        [person] Eén speler { $theirs }; jij { $yours }.
        [most] De meerderheid { $theirs }; jij { $yours }.
       *[more] Een grotere groep { $theirs }; jij { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] Eén speler { $theirs }; jij { $yours } en ging nat.
        [most] De meerderheid { $theirs }; jij { $yours } en ging nat.
       *[more] Een grotere groep { $theirs }; jij { $yours } en ging nat.
    }
daily-move =
    { $move ->
        [play] speelde de { CARD($cards) }
        [discard] legde de { CARD($cards) } weg
        [give] gaf de { CARD($cards) }
        [swap] ruilde de { CARD($cards) }
        [order] nam aan
        [order-alone] nam aan als solo
        [take] pakte op
        [take-alone] pakte op als solo
        [call] koos { TRUMP($trump) }
        [call-alone] speelde solo in { TRUMP($trump) }
        [alone] speelde solo
        [defend] verdedigde alleen
        [partner] speelde met maat
        [redeal] liet opnieuw delen
       *[pass] paste
    }
