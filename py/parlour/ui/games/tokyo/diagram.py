"""The grid as a picture, with a gold target for each line that is met."""

from parlour.games.tokyo.cards import CARDS, CODES
from parlour.games.tokyo.grid import LINES, SIDE, Line
from parlour.games.tokyo.view import TokyoView
from parlour.ui.games.tokyo import words
from parlour.ui.games.tokyo.art import INK, IVORY, OPERATOR_COLOURS, face, numeral
from parlour.ui.kit.diagram import GOLD, Band, Diagram
from parlour.ui.kit.i18n import _

PITCH, GAP, EDGE = 44, 30, 46

SPRITES = (
    "".join(
        f'<g id="tk-{CODES[card]}"><rect width="40" height="40" rx="6"'
        f' fill="{OPERATOR_COLOURS.get(card, IVORY)}"/>{face(card)}</g>'
        for card in CARDS
    )
    + f'<circle id="tk-met" cx="20" cy="20" r="13" fill="{GOLD}"/>'
    + f'<circle id="tk-open" cx="20" cy="20" r="12" fill="#16402f" stroke="{IVORY}" stroke-dasharray="4 3"/>'
)


def diagram(view: TokyoView) -> Diagram:
    last = next((event for event in reversed(view.log) if event.kind in ("swapped", "discarded")), None)
    moved = () if last is None else last["cells"] if last.kind == "swapped" else (last["cell"],)
    shapes = [
        *(
            f'<rect x="{_at(x) - 5}" y="{_at(y) - 5}" width="138" height="138" rx="9" fill="#1a4d3a"/>'
            for x in range(0, SIDE, 3)
            for y in range(0, SIDE, 3)
        ),
        *(f'<use href="#tk-{CODES[card]}" {_spot(cell)}/>' for cell, card in enumerate(view.grid)),
        *(
            f'<rect {_spot(cell)} width="40" height="40" rx="6" fill="none"'
            f' stroke="{GOLD}" stroke-width="5"/>'
            for cell in moved
        ),
        *(_target(line, line in view.met) for line in LINES),
    ]
    rows = [
        f"{words.line_title(row)}: {', '.join(words.card_name(view.grid[cell]) for cell in row.cells)}."
        for row in LINES[:SIDE]
    ]
    unmet = [line for line in LINES if line not in view.met]
    rows.append(_("Not yet met: {lines}.").format(lines=words.line_names(unmet)) if unmet else "")
    side = _at(SIDE - 1) + PITCH + EDGE + 8
    return Diagram(SPRITES, {"grid": Band(shapes, side, side, -EDGE, -EDGE, largest=2, words=rows)})


def _at(place: int) -> int:
    return place * PITCH + place // 3 * GAP


def _spot(cell: int) -> str:
    return f'x="{_at(cell % SIDE)}" y="{_at(cell // SIDE)}"'


def _target(line: Line, met: bool) -> str:
    """A row's is at its left, a column's above it, and a quadrant's at its corner."""
    row, column = divmod(line.cells[0], SIDE)
    x, y = {
        "row": (-EDGE, _at(row)),
        "column": (_at(column), -EDGE),
        "quadrant": (_at(column) - 31, _at(row) - 31),
    }[line.kind]
    return (
        f'<g transform="translate({x} {y})"><use href="#tk-{"met" if met else "open"}"/>'
        f"{numeral(line.target, INK if met else IVORY, 17)}</g>"
    )
