"""Positions sketched as text, and drawn for the rules and the lobby.

A cell is a dot, or a colour's initial and a sign for the shape. A capital marks a piece that was just laid:

    ro rc Rd        red circle, red clover, and a new red diamond
    .  b* .         blue eight-pointed star
"""

from collections.abc import Iterable

import htpy as h
from htpy import Element
from markupsafe import Markup

from parlour.games.qwirkle.pieces.placement import Cell
from parlour.games.qwirkle.pieces.tiles import COLOURS, SHAPES, Tile
from parlour.ui.games.qwirkle.art import TILE, Piece
from parlour.ui.games.qwirkle.names import tile_names

GOLD = "#f3c75b"
_COLOURS = {colour[0]: colour for colour in COLOURS}
_SHAPES = dict(zip("ocdsx*", SHAPES, strict=True))


class Sketch:
    """Rows are divided by line breaks or by slashes."""

    def __init__(self, text: str, piece: Piece = TILE) -> None:
        rows = [row.split() for row in text.strip().replace("/", "\n").splitlines()]
        codes = {(x, y): code for y, row in enumerate(rows) for x, code in enumerate(row) if code != "."}
        self.piece = piece
        self.width, self.height = piece.width * max(map(len, rows)), piece.height * len(rows)
        self.tiles = {
            cell: Tile.parse(f"{_COLOURS[colour.lower()]}-{_SHAPES[shape]}")
            for cell, (colour, shape) in ((cell, tuple(code)) for cell, code in codes.items())
        }
        self.new = {cell: tile for cell, tile in self.tiles.items() if codes[cell][0].isupper()}
        self.old = {cell: tile for cell, tile in self.tiles.items() if cell not in self.new}

    def drawing(self) -> str:
        width, height = self.piece.width, self.piece.height
        pieces = (self.piece.at(tile, width * x, height * y) for (x, y), tile in self.tiles.items())
        return "".join(pieces) + self._rings(self.new)

    def _rings(self, cells: Iterable[Cell]) -> str:
        width, height = self.piece.width, self.piece.height
        return "".join(
            f'<rect x="{width * x + 1}" y="{height * y + 1}" width="{width - 2}" height="{height - 2}" rx="8"'
            f' fill="none" stroke="{GOLD}" stroke-width="4"/>'
            for x, y in cells
        )

    def figure(self, caption: str, over: str = "") -> Element:
        """`over` is more SVG, drawn on top."""
        return figure(
            self.drawing() + over, self.width, self.height, tile_names(self.tiles.values()), caption
        )


def figure(drawing: str, width: int, height: int, spoken: str, caption: str, scale: float = 0.65) -> Element:
    return h.figure[
        h.svg(
            viewBox=f"-3 -3 {width + 6} {height + 6}",
            width=round(width * scale),
            role="img",
            aria_label=spoken,
        )[Markup(drawing)],
        h.figcaption[caption],
    ]
