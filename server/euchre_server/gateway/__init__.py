"""The edge of the server: sockets, static files and limits."""
