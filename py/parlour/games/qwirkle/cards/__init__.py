"""Qwirkle Cards: sets on a table that anyone may rearrange. docs/qwirkle-cards.md describes it."""

from parlour.games.qwirkle.cards.view import CardsView

__all__ = ["CardsView"]
