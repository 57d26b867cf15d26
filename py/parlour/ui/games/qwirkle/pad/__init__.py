"""A score pad for a game on a real table."""
