"""What the server remembers of each player from one room to the next."""
