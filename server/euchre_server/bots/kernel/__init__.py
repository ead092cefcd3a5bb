"""Euchre on bitmasks, compiled by numba: fast enough to play a deal out thousands of times a move.

Read it in this order: `cards`, `state` and `referee` are the game; `hands`, `options` and `habits`
are a club player; `features` and `net` are the policy; `worlds`, `inference`, `rollouts` and
`solver` are what searches are made of. `translation` and `encoding` read the engine's positions.

The game and the club player also run as plain Python: see `bots/portable.py`.
"""
