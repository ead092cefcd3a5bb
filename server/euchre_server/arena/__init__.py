"""Matches between bots, refereed by the engine."""
