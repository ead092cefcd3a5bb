"""A real-time Euchre server."""
