"""Qwirkle and its family."""

from parlour.games.qwirkle.board import Board

__all__ = ["Board"]
