"""Qwirkle Cards: sets on a table that anyone may rearrange. docs/qwirkle-cards.md describes it."""
