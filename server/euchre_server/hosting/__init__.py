"""Runs rooms: validate, store, then broadcast; timers; bots' turns."""
