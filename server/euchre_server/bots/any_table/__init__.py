"""The bots for two, three or six players and for Bid Euchre, which the net was not trained on.

Read it in this order: `cards`, `state` and `referee` are the game; `values`, `bidding` and `play`
are a club player's habits; `worlds`, `rollouts` and `stakes` are what `search` is made of.
`encoding` translates the engine's positions. `casual`, `strong` and `expert` are the levels.

The game and the habits are written once and run in two ways: see `bots/portable.py`.
"""
