"""A room, with no I/O: commands become events, events become state, and state becomes views."""
