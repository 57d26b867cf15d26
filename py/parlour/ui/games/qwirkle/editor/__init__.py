"""The Qwirkle position editor, and the puzzles that are made with it."""
