### How well the player chooses. Each $loss is a number of points, already written out, such as 0.12.

skill-title = How good am I?
skill-none = Finish a four-handed game. A moment later the coach will have graded your choices.
skill-loss =
    Your choices give up { $loss } points a deal, over { $count ->
        [one] { $count } graded deal
       *[other] { $count } graded deals
    }.
skill-early = That is a rough figure, until you have played about five games.
skill-scale = Beside the bots: lower is better
skill-kinds = By kind of choice
skill-weeks = Week by week
skill-method = This is a computer’s judgement, and ± is its standard error. Moves after a hint are left out. A busy server skips some games.

## The costliest habit

skill-habit-title = Your costliest habit
skill-habit =
    { $habit ->
        [orders_too_seldom] You pass when you should order up.
        [orders_too_often] You order up when you should pass.
        [calls_too_seldom] You pass when you should call a suit.
        [calls_too_often] You call a suit when you should pass.
        [calls_wrong_suit] You call the wrong suit.
        [alone_too_seldom] You miss chances to go alone.
        [alone_too_often] You go alone when you need your partner.
        [discards_wrong_card] You discard the wrong card.
        [leads_trump_too_seldom] You hold back trump when you should lead it.
        [leads_trump_too_often] You lead trump when you should keep it.
        [leads_wrong_card] You lead the wrong card.
        [takes_too_seldom] You play low when you should try for the trick.
        [takes_too_often] You try for the trick when you should play low.
       *[follows_with_wrong_card] You part with the wrong card after another player leads.
    }
skill-habit-cost = It costs you { $loss } points a deal.
# A link to one deal of the game played on that day, and beside it what the mistake there cost.
skill-deal = { $day }, deal { $number }
skill-deal-cost = { $loss } points
skill-practise = Practise it
skill-mistakes = My mistakes ({ $count })
