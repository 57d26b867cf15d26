"""Qwirkle on a grid: the board, the variants and their bots."""
