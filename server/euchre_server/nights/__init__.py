"""A game night, with no I/O: a lobby room for the people, and one more room for each table.

They all share one log. A deal's last card and its line in the standings are therefore the same
record, and no crash can come between them.
"""
