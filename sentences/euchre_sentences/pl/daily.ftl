daily-title = Rozdania dnia
daily-challenge-title = Wyzwanie
daily-fetching = Pobieram rozdania…
daily-cannot-open = Nie można otworzyć tych rozdań
daily-today = Dzisiejsze rozdania
daily-earlier-board = Ranking: { $day }

daily-new = Rzuć wyzwanie
daily-new-title = Najpierw grasz ty
daily-new-help = Potem wyślij link. Znajomi dostaną te same karty i spróbują pobić twój wynik.
daily-deals = Rozdania
daily-dare = Pobijesz { $margin }?
daily-set-score = Ustanów wynik do pobicia
daily-help = Każdy dostaje te same karty i gra w parze z ekspertem przeciw dwóm ekspertom. Masz jedno podejście, bez podpowiedzi.
daily-open-until = Otwarte do { $day }
daily-keep-streak = { daily-streak }. Tak trzymaj.
daily-attempt-used = Twoje podejście do tych rozdań już było. Jego wynik nie jest przechowywany.
daily-resume = Wróć do gry
daily-closed = Te rozdania są już zamknięte.
daily-show-me = Pokaż mnie w rankingu
daily-name = Imię
daily-anonymous = Anonim
daily-play = Graj

daily-compare = Porównaj i wyślij
daily-result = Twój wynik
daily-margin-help = Twoje punkty minus punkty rywali
daily-streak =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } z rzędu
daily-late = Ukończono po zamknięciu rankingu
daily-first = Pierwszy wynik
daily-only = Jedyny wynik w rankingu
daily-place =
    { $tied ->
        [0] { ordinal } miejsce na { $players }
       *[other] { ordinal } miejsce na { $players } (ex aequo)
    }
daily-unlisted-place =
    { $tied ->
        [0] To byłoby { ordinal } miejsce
       *[other] To byłoby { ordinal } miejsce ex aequo
    }

daily-share-label = Tekst do wysłania
daily-copy = Kopiuj
daily-share-challenge = Wyzwanie w Euchre. { daily-share-dare }
daily-share-day =
    { $days ->
        [0] Rozdania dnia w Euchre, { $day }. { daily-share-dare }
        [1] Rozdania dnia w Euchre, { $day }. { daily-share-dare }
       *[other] Rozdania dnia w Euchre, { $day }. { daily-streak }. { daily-share-dare }
    }
daily-share-dare = Pobij moje { $margin } tymi samymi kartami:

daily-board = Ranking
daily-board-empty = Nikogo tu jeszcze nie ma.
daily-rank = Poz.
daily-players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[many] { $count } graczy
    }
daily-margin = Bilans
daily-own-row = <bdi>{ $name }</bdi> (ty)
daily-show-more = Pokaż więcej
daily-trust = Nie ma kont, więc ranking opiera się na zaufaniu.

daily-deal-by-deal = Rozdanie po rozdaniu
daily-expert = Ekspert na twoim miejscu
daily-expert-margin = Ekspert na twoim miejscu: <margin></margin>
daily-expert-playing = Ekspert gra twoimi kartami…
daily-deal = Rozdanie { $number }
daily-cards = Twoje karty
daily-upcard = Odkryta karta
daily-up = Odkr.
daily-crowd =
    { $count ->
        [one] { $count } inna osoba
        [few] { $count } inne osoby
       *[many] { $count } innych osób
    }, średnio
daily-open-coach = Otwórz tam trenera.
daily-thrown-in = Same blotki: rozdanie anulowane.
daily-all-passed = Wszyscy spasowali.
daily-call-made =
    { $who ->
        [you] Grasz { TRUMP($trump, form: "in") }: ugrane.
        [partner] Partner gra { TRUMP($trump, form: "in") }: ugrane.
       *[other] { $name } gra { TRUMP($trump, form: "in") }: ugrane.
    }
daily-call-marched =
    { $who ->
        [you] Grasz { TRUMP($trump, form: "in") }: komplet.
        [partner] Partner gra { TRUMP($trump, form: "in") }: komplet.
       *[other] { $name } gra { TRUMP($trump, form: "in") }: komplet.
    }
daily-call-euchred =
    { $who ->
        [you] Grasz { TRUMP($trump, form: "in") }: wpadka.
        [partner] Partner gra { TRUMP($trump, form: "in") }: wpadka.
       *[other] { $name } gra { TRUMP($trump, form: "in") }: wpadka.
    }
daily-loner-made =
    { $who ->
        [you] Grasz solo { TRUMP($trump, form: "in") }: ugrane.
        [partner] Partner gra solo { TRUMP($trump, form: "in") }: ugrane.
       *[other] { $name } gra solo { TRUMP($trump, form: "in") }: ugrane.
    }
daily-loner-marched =
    { $who ->
        [you] Grasz solo { TRUMP($trump, form: "in") }: komplet.
        [partner] Partner gra solo { TRUMP($trump, form: "in") }: komplet.
       *[other] { $name } gra solo { TRUMP($trump, form: "in") }: komplet.
    }
daily-loner-euchred =
    { $who ->
        [you] Grasz solo { TRUMP($trump, form: "in") }: wpadka.
        [partner] Partner gra solo { TRUMP($trump, form: "in") }: wpadka.
       *[other] { $name } gra solo { TRUMP($trump, form: "in") }: wpadka.
    }

daily-same-moves = Te same ruchy co twoje.
daily-no-majority = Żaden ruch nie był popularniejszy od twojego.
daily-parting = { CAPITAL($theirs) }, a u ciebie { $yours }.
daily-majority =
    { $who ->
        [person] U jednej osoby { $theirs }, a u ciebie { $yours }.
        [most] U większości { $theirs }, a u ciebie { $yours }.
       *[more] U innych częściej { $theirs }, a u ciebie { $yours }.
    }
daily-majority-euchred =
    { $who ->
        [person] U jednej osoby { $theirs }, a u ciebie { $yours } i wpadka.
        [most] U większości { $theirs }, a u ciebie { $yours } i wpadka.
       *[more] U innych częściej { $theirs }, a u ciebie { $yours } i wpadka.
    }
daily-move =
    { $move ->
        [play] zagranie { CARD($cards, form: "gen") }
        [discard] odłożenie { CARD($cards, form: "gen") }
        [give] oddanie { CARD($cards, form: "gen") }
        [swap] wymiana { CARD($cards, form: "gen") }
        [order] przyjęcie atu
        [order-alone] przyjęcie atu solo
        [take] wzięcie karty
        [take-alone] wzięcie karty solo
        [call] gra { TRUMP($trump, form: "in") }
        [call-alone] solo { TRUMP($trump, form: "in") }
        [alone] gra solo
        [defend] obrona solo
        [partner] gra z partnerem
        [redeal] prośba o nowe rozdanie
       *[pass] pas
    }
