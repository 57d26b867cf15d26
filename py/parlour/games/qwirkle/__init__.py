"""Qwirkle and its family."""

from parlour.games.qwirkle.grid.board import Board

__all__ = ["Board"]
