### What separates one choice from another, for hints and the coach.

## Each of these gets the arguments of action-words, for the other choice. A language that needs
## another form of the verb in some of them may add a message like action-words.

coach-better = Better to { action-words }.
hint-about-as-good = It is about as good to { action-words }.
hint-more-points = This way you average { NUMBER($points, minimumFractionDigits: 1) } points more than if you { action-words }.
# $chance and $other are percentages.
hint-chances =
    { $ending ->
        [they-sweep] This way an opponent takes every trick alone { $chance }% of the time, against { $other }% if you { action-words }.
        [we-sweep] This way your side takes every trick alone { $chance }% of the time, against { $other }% if you { action-words }.
        [they-march] This way every trick goes against you { $chance }% of the time, against { $other }% if you { action-words }.
        [we-march] This way your side takes every trick { $chance }% of the time, against { $other }% if you { action-words }.
        [we-fall-short]
            { $game ->
                [bid] This way your side is set { $chance }% of the time, against { $other }% if you { action-words }.
               *[euchre] This way your side is euchred { $chance }% of the time, against { $other }% if you { action-words }.
            }
        [they-fall-short]
            { $game ->
                [bid] This way the maker is set { $chance }% of the time, against { $other }% if you { action-words }.
               *[euchre] This way the maker is euchred { $chance }% of the time, against { $other }% if you { action-words }.
            }
        [we-make]
            { $game ->
                [bid] This way your side takes the tricks that it bid { $chance }% of the time, against { $other }% if you { action-words }.
               *[euchre] This way your side makes its point { $chance }% of the time, against { $other }% if you { action-words }.
            }
       *[they-make]
            { $game ->
                [bid] This way an opponent takes the tricks that they bid { $chance }% of the time, against { $other }% if you { action-words }.
               *[euchre] This way an opponent makes their point { $chance }% of the time, against { $other }% if you { action-words }.
            }
    }

# In place of hint-chances, when its ending would finish the game.
hint-chances-for-game = { hint-game-at-stake } This way that happens { $chance }% of the time, against { $other }% if you { action-words }.
hint-game-at-stake =
    { $ending ->
        [they-sweep] You lose the game if an opponent takes every trick alone.
        [we-sweep] You win the game if your side takes every trick alone.
        [they-march] You lose the game if every trick goes against you.
        [we-march] You win the game if your side takes every trick.
        [we-fall-short] You lose the game if your side is euchred.
        [they-fall-short] You win the game if the maker is euchred.
        [we-make] You win the game if your side makes its point.
       *[they-make] You lose the game if an opponent makes their point.
    }

## A choice, as its button names it

action-words =
    { $action ->
        [play] play the { CARD($card) }
        [discard] discard the { CARD($card) }
        [give] give the { CARD($card) }
        [play-unknown] play
        [discard-unknown] discard
        [give-unknown] give
        [order] order it up
        [order-alone] order it up alone
        [pick-up] pick it up
        [pick-up-alone] pick it up alone
        [call] call { TRUMP($trump) }
        [call-alone] call { TRUMP($trump) } alone
        [bid] bid { hint-count } { TRUMP($trump) }
        [moon]
            { $trump ->
                [nt] shoot the moon at no trump
                [low] shoot the moon at low
               *[suit] shoot the moon in { TRUMP($trump) }
            }
        [alone] go alone
        [defend-alone] defend alone
        [with-partner] play with partner
        [swap] go under with the { CARD($card) }
        [swap-unknown] go under
        [redeal] ask for a redeal
       *[pass] pass
    }
