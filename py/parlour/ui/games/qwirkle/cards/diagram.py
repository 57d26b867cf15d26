"""The sets on the table, and a hand, as a picture."""

from parlour.games.qwirkle.cards.view import CardsView
from parlour.ui.games.qwirkle.art import faces
from parlour.ui.games.qwirkle.cards.art import CARD
from parlour.ui.games.qwirkle.grid.diagram import hand_band
from parlour.ui.games.qwirkle.names import tile_names
from parlour.ui.kit.diagram import Band, Diagram
from parlour.ui.kit.i18n import _

ROW, PITCH, GAP = 760, 104, 16


def diagram(view: CardsView) -> Diagram:
    shapes, x, y, widest = [], 0, 0, 1
    for cards in view.table:
        width = CARD.width * len(cards) + 12
        if x + width > ROW:
            x, y = 0, y + PITCH
        shapes += [
            f'<g transform="translate({x} {y})">',
            f'<rect width="{width}" height="92" rx="10" fill="#1a4d3a"/>'
            + "".join(CARD.at(card, 6 + CARD.width * at, 6) for at, card in enumerate(cards))
            + "</g>",
        ]
        widest, x = max(widest, x + width), x + width + GAP
    words = [_("A set: {cards}.").format(cards=tile_names(cards)) for cards in view.table]
    bands = {"table": Band(shapes, widest, y + 92, words=words)}
    return Diagram(faces() + CARD.symbols, bands | hand_band(view.hand, CARD))
