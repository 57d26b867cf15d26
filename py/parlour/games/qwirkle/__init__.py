"""Qwirkle and its family."""

from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import QwirkleView

__all__ = ["Board", "QwirkleView"]
