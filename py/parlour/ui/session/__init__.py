"""A match on the screen: its players, the hand-over, undo, hints and saving."""
