skill-title = Hvor god er jeg?
skill-none = Spil et parti med fire spillere færdigt. Kort efter har træneren bedømt dine valg.
skill-loss =
    Dine valg koster { $loss } point pr. spil, målt over { $count ->
        [one] { $count } bedømt spil
       *[other] { $count } bedømte spil
    }.
skill-early = Tallet er usikkert, indtil du har spillet cirka fem partier.
skill-scale = Sammenlignet med botterne: lavere er bedre
skill-kinds = Efter type af valg
skill-weeks = Uge for uge
skill-method = Det er en computers vurdering, og ± er standardfejlen. Træk efter et tip er ikke med. En travl server springer nogle partier over.
skill-habit-title = Din dyreste vane
skill-habit =
    { $habit ->
        [orders_too_seldom] Du melder pas, når du burde beordre op.
        [orders_too_often] Du beordrer op, når du burde melde pas.
        [calls_too_seldom] Du melder pas, når du burde melde en kulør.
        [calls_too_often] Du melder en kulør, når du burde melde pas.
        [calls_wrong_suit] Du melder den forkerte kulør.
        [alone_too_seldom] Du overser chancer for at spille solo.
        [alone_too_often] Du spiller solo, når du har brug for din makker.
        [discards_wrong_card] Du lægger det forkerte kort af.
        [leads_trump_too_seldom] Du holder på din trumf, når du burde spille den ud.
        [leads_trump_too_often] Du spiller trumf ud, når du burde gemme den.
        [leads_wrong_card] Du spiller det forkerte kort ud.
        [takes_too_seldom] Du lægger lavt, når du burde gå efter stikket.
        [takes_too_often] Du går efter stikket, når du burde lægge lavt.
       *[follows_with_wrong_card] Du lægger det forkerte kort til, når en anden spiller ud.
    }
skill-habit-cost = Den koster dig { $loss } point pr. spil.
skill-deal = { $day }, spil { $number }
skill-deal-cost = { $loss } point
skill-practise = Øv dig på det
skill-mistakes = Mine fejl ({ $count })
