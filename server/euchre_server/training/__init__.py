"""Trains the policy that `strong` and `expert` play, from random weights, on one core."""
