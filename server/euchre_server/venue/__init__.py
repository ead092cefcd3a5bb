"""What hosting and every kind of room agree on. Neither of them imports the other."""
