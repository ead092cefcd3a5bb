"""A night that is played with real cards. People deal for themselves, and enter their scores."""
