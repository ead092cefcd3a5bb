"""The hand editor: a deal that one player remembers, and what could have come next in it."""
