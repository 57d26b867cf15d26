"""What a variant adds to the search: when to roll, take a tile or use a token."""
