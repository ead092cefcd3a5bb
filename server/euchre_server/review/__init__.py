"""Looking back at finished deals: replays, the coach, and game replays."""
