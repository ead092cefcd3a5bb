"""The daily deals and challenges: the same cards for everyone, each in a room of their own."""
