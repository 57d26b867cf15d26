"""EQUALIS Tokyo, the solitaire. docs/tokyo.md describes the game, its notation and its engine."""

from parlour.games.tokyo.deals import winning_line
from parlour.games.tokyo.finder import find_equality
from parlour.games.tokyo.view import TokyoView

__all__ = ["TokyoView", "find_equality", "winning_line"]
