"""The analysis board: a round as far as somebody remembers it, its variations, and their values."""
