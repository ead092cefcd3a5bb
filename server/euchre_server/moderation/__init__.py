"""What an operator can do about the rooms in a store."""
