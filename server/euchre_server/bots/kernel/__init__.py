"""Euchre on bitmasks, compiled by numba: fast enough to play a deal out thousands of times a move.

Read it in this order: `cards`, `state` and `referee` are the game; `options`, `features` and
`net` are the policy; `worlds`, `inference`, `rollouts` and `solver` are what searches are made of.
`encoding` is the only module that knows the engine's positions.
"""
