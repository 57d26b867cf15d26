"""A card."""

from dataclasses import dataclass

from parlour.games.qwirkle.pieces.tiles import Tile
from parlour.ui.games.qwirkle.art import Piece, face


@dataclass(frozen=True)
class CardPiece(Piece):
    def front(self, tile: Tile) -> str:
        return face(tile, 7, 15, 50) + face(tile, 6.5, 6.5, 11) + face(tile, 46.5, 62.5, 11)


CARD = CardPiece(
    "card",
    '<rect x="1" y="2" width="62" height="78" rx="7" fill="#0006"/>'
    '<rect x="1" y="1" width="62" height="77.5" rx="7" fill="#f7f2e4"/>'
    '<rect x="4" y="4" width="56" height="71.5" rx="4.5" fill="url(#q-lacquer)"/>',
    height=80,
)
