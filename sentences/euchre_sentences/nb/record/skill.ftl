skill-title = Hvor god er jeg?
skill-none = Fullfør et parti med fire spillere. Like etter har treneren vurdert valgene dine.
skill-loss =
    Valgene dine koster { $loss } poeng per spill, målt over { $count ->
        [one] { $count } vurdert spill
       *[other] { $count } vurderte spill
    }.
skill-early = Tallet er usikkert til du har spilt rundt fem partier.
skill-scale = Sammenlignet med robotene: lavere er bedre
skill-kinds = Etter type valg
skill-weeks = Uke for uke
skill-method = Dette er en datamaskins vurdering, og ± er standardfeilen. Trekk etter et hint er utelatt. En travel server hopper over noen partier.

skill-habit-title = Din dyreste vane
skill-habit =
    { $habit ->
        [orders_too_seldom] Du passer når du burde melde opp.
        [orders_too_often] Du melder opp når du burde passe.
        [calls_too_seldom] Du passer når du burde melde en farge.
        [calls_too_often] Du melder en farge når du burde passe.
        [calls_wrong_suit] Du melder feil farge.
        [alone_too_seldom] Du går glipp av sjanser til å spille alene.
        [alone_too_often] Du spiller alene når du trenger makker.
        [discards_wrong_card] Du kaster feil kort.
        [leads_trump_too_seldom] Du holder igjen trumf når du burde spille den ut.
        [leads_trump_too_often] Du spiller ut trumf når du burde beholde den.
        [leads_wrong_card] Du spiller ut feil kort.
        [takes_too_seldom] Du legger lavt når du burde gå for stikket.
        [takes_too_often] Du går for stikket når du burde legge lavt.
       *[follows_with_wrong_card] Du legger feil kort når en annen har spilt ut.
    }
skill-habit-cost = Det koster deg { $loss } poeng per spill.
skill-deal = { $day }, spill { $number }
skill-deal-cost = { $loss } poeng
skill-practise = Øv på det
skill-mistakes = Mine feil ({ $count })
