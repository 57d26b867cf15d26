"""Tokyo's own pages: the daily puzzle, the worksheet, and what follows a game."""
