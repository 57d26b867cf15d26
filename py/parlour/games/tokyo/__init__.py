"""EQUALIS Tokyo, the solitaire. docs/tokyo.md describes the game, its notation and its engine."""

from parlour.games.tokyo.deals import winning_line
from parlour.games.tokyo.finder import find_equality

__all__ = ["find_equality", "winning_line"]
