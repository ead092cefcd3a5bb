skill-title = Jak dobrze gram?
skill-none = Dokończ partię dla 4 osób. Chwilę później trener oceni twoje decyzje.
skill-loss =
    Twoje decyzje kosztują { $loss } pkt na rozdanie, na podstawie { $count ->
        [one] { $count } ocenionego rozdania
        [few] { $count } ocenionych rozdań
       *[many] { $count } ocenionych rozdań
    }.
skill-early = To tylko przybliżenie, dopóki nie rozegrasz około pięciu partii.
skill-scale = Na tle botów: im mniej, tym lepiej
skill-kinds = Według rodzaju decyzji
skill-weeks = Tydzień po tygodniu
skill-method = To ocena komputera, a ± to jej błąd standardowy. Ruchy po podpowiedzi się nie liczą. Obciążony serwer pomija niektóre partie.

skill-habit-title = Twój najdroższy nawyk
skill-habit =
    { $habit ->
        [orders_too_seldom] Pasujesz, gdy trzeba przyjąć atu.
        [orders_too_often] Przyjmujesz atu, gdy trzeba spasować.
        [calls_too_seldom] Pasujesz, gdy trzeba wybrać kolor.
        [calls_too_often] Wybierasz kolor, gdy trzeba spasować.
        [calls_wrong_suit] Wybierasz zły kolor.
        [alone_too_seldom] Przepuszczasz okazje do gry solo.
        [alone_too_often] Grasz solo, gdy potrzebujesz partnera.
        [discards_wrong_card] Odkładasz złą kartę.
        [leads_trump_too_seldom] Trzymasz atuty, gdy trzeba w nie wyjść.
        [leads_trump_too_often] Wychodzisz w atu, gdy trzeba je zachować.
        [leads_wrong_card] Wychodzisz złą kartą.
        [takes_too_seldom] Dokładasz nisko, gdy trzeba walczyć o lewę.
        [takes_too_often] Walczysz o lewę, gdy trzeba dołożyć nisko.
       *[follows_with_wrong_card] Po cudzym wyjściu pozbywasz się złej karty.
    }
skill-habit-cost = Kosztuje cię to { $loss } pkt na rozdanie.
skill-deal = { $day }, rozdanie { $number }
skill-deal-cost = { $loss } pkt
skill-practise = Poćwicz
skill-mistakes = Moje błędy ({ $count })
