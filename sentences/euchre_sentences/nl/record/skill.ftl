skill-title = Hoe goed ben ik?
skill-none = Speel een partij met vier spelers uit. Even later heeft de coach je keuzes beoordeeld.
skill-loss =
    Je keuzes kosten je { $loss } punt per spel, over { $count ->
        [one] { $count } beoordeeld spel
       *[other] { $count } beoordeelde spellen
    }.
skill-early = Dat is een ruwe schatting, tot je een partij of vijf hebt gespeeld.
skill-scale = Naast de bots: lager is beter
skill-kinds = Per soort keuze
skill-weeks = Per week
skill-method = Dit is het oordeel van een computer, en ± is de standaardfout. Zetten na een hint tellen niet mee. Een drukke server slaat soms een partij over.

skill-habit-title = Je duurste gewoonte
skill-habit =
    { $habit ->
        [orders_too_seldom] Je past waar je zou moeten aannemen.
        [orders_too_often] Je neemt aan waar je zou moeten passen.
        [calls_too_seldom] Je past waar je een kleur zou moeten kiezen.
        [calls_too_often] Je kiest een kleur waar je zou moeten passen.
        [calls_wrong_suit] Je kiest de verkeerde kleur.
        [alone_too_seldom] Je mist kansen om alleen te gaan.
        [alone_too_often] Je gaat alleen terwijl je je maat nodig hebt.
        [discards_wrong_card] Je legt de verkeerde kaart weg.
        [leads_trump_too_seldom] Je houdt troef vast waar je ermee zou moeten uitkomen.
        [leads_trump_too_often] Je komt uit met troef waar je die zou moeten bewaren.
        [leads_wrong_card] Je komt uit met de verkeerde kaart.
        [takes_too_seldom] Je duikt waar je voor de slag zou moeten gaan.
        [takes_too_often] Je gaat voor de slag waar je zou moeten duiken.
       *[follows_with_wrong_card] Je speelt de verkeerde kaart bij als een ander uitkomt.
    }
skill-habit-cost = Dat kost je { $loss } punt per spel.
skill-deal = { $day }, spel { $number }
skill-deal-cost = { $loss } punt
skill-practise = Oefen dit
skill-mistakes = Mijn fouten ({ $count })
