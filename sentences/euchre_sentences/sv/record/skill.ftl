skill-title = Hur bra är jag?
skill-none = Spela klart ett parti för fyra. Strax efter har tränaren bedömt dina val.
skill-loss =
    Dina val ger bort { $loss } poäng per giv, över { $count ->
        [one] { $count } bedömd giv
       *[other] { $count } bedömda givar
    }.
skill-early = Det är en grov siffra tills du har spelat ungefär fem partier.
skill-scale = Jämfört med bottarna: lägre är bättre
skill-kinds = Per sorts val
skill-weeks = Vecka för vecka
skill-method = Det här är en dators bedömning, och ± är dess medelfel. Drag efter ett tips räknas inte. En upptagen server hoppar över vissa partier.

skill-habit-title = Din dyraste vana
skill-habit =
    { $habit ->
        [orders_too_seldom] Du passar när du borde säga ta upp.
        [orders_too_often] Du säger ta upp när du borde passa.
        [calls_too_seldom] Du passar när du borde välja en färg.
        [calls_too_often] Du väljer en färg när du borde passa.
        [calls_wrong_suit] Du väljer fel färg.
        [alone_too_seldom] Du missar chanser att spela solo.
        [alone_too_often] Du spelar solo när du behöver din partner.
        [discards_wrong_card] Du lägger bort fel kort.
        [leads_trump_too_seldom] Du sparar trumf när du borde spela ut den.
        [leads_trump_too_often] Du spelar ut trumf när du borde spara den.
        [leads_wrong_card] Du spelar ut fel kort.
        [takes_too_seldom] Du spelar lågt när du borde försöka ta sticket.
        [takes_too_often] Du försöker ta sticket när du borde spela lågt.
       *[follows_with_wrong_card] Du lägger fel kort när någon annan spelat ut.
    }
skill-habit-cost = Det kostar dig { $loss } poäng per giv.
skill-deal = { $day }, giv { $number }
skill-deal-cost = { $loss } poäng
skill-practise = Öva på det
skill-mistakes = Mina misstag ({ $count })
