"""Tables that anyone may join: how nodes tell each other of them, and how they are offered."""
