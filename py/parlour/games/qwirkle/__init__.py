"""Qwirkle and its family."""

from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import QwirkleView
from parlour.games.qwirkle.pieces.lines import is_line

__all__ = ["Board", "QwirkleView", "is_line"]
