"""Each game's table, pictures and words."""
