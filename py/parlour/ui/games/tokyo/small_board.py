"""A puzzle of the ladder as HTML: its lines with their targets, the spare cards, and the words under them."""

from collections.abc import Iterator, Mapping

import htpy as h
from htpy import Element, Node

from parlour.games.tokyo.finder import equality_in
from parlour.games.tokyo.grid import Cell, Line
from parlour.games.tokyo.ladder import SmallDeal
from parlour.ui.games.tokyo import words
from parlour.ui.games.tokyo.art import card_picture, mark
from parlour.ui.games.tokyo.readout import Readout, why_not
from parlour.ui.kit.i18n import _


def selector(cell: Cell) -> str:
    return f"#tk-small-{cell}"


def readout(deal: SmallDeal, line: Line | None) -> Readout:
    """With only one line, there is no need to choose it."""
    line = line or (deal.lines[0] if len(deal.lines) == 1 else None)
    if line is None:
        heading = _("Targets met: {count} of {total}.").format(count=len(deal.met), total=len(deal.lines))
        return Readout(heading, _("Choose two cards to swap, or a target to see its equality."))
    if equality := equality_in(deal.grid, line):
        return Readout(
            _("Both sides make {target}.").format(target=line.target), "", words.in_order(equality)
        )
    return Readout(_("Not yet."), why_not(deal.grid, line))


def table(deal: SmallDeal, line: Line | None, marks: Mapping[Cell, str], swaps: int) -> Node:
    rung = deal.rung
    above = rung.shape != "rows"
    beside = rung.shape != "quadrant"
    inside = rung.width * rung.height
    below = 1.7 if rung.spare else 0
    shape = f"--across:{rung.width + beside};--down:{rung.height + above + below}"
    equality = line and equality_in(deal.grid, line)
    looks = dict.fromkeys(line.cells if line else (), "within")
    looks |= dict.fromkeys(equality.cells if equality else (), "lit") | dict(marks)
    cards = [_card(deal, cell, looks.get(cell, ""), beside) for cell in range(len(deal.grid))]
    return h.div(".tk-small")[
        h.div(".tk-place")[
            h.div(".tk-small-board", style=shape, role="group", aria_label=_("The grid"), data_arrows=True)[
                h.div(".tk-small-grid")[_targets(deal, line, beside), cards[:inside]],
                bool(rung.spare) and h.div(".tk-spare")[h.p[_("Spare cards")], cards[inside:]],
            ]
        ],
        readout(deal, line).render(),
        h.dl(".tk-counts")[
            h.div[h.dt[_("Swaps")], h.dd("#tk-swaps")[swaps]], h.div[h.dt[words.par_label()], h.dd[deal.par]]
        ],
    ]


def _place(deal: SmallDeal, cell: Cell, beside: bool) -> tuple[int, int]:
    """A cell's row and column in the CSS grid, whose first row and column are for the targets."""
    row, column = divmod(cell, deal.rung.width)
    return row + 2, column + 1 + beside


def _targets(deal: SmallDeal, chosen: Line | None, beside: bool) -> Iterator[Node]:
    (top, left), rung = _place(deal, 0, beside), deal.rung
    trays = [(top + row, 1) for row in range(rung.height)] if rung.shape == "rows" else [(top, rung.height)]
    for row, height in trays:
        yield h.span(".tk-tray", style=f"grid-area:{row}/{left}/span {height}/span {rung.width}")
    for number, line in enumerate(deal.lines):
        row, column = _place(deal, line.cells[0], beside)
        area = {"row": f"{row}/1", "column": f"1/{column}"}.get(line.kind, f"1/1/span 1/span {rung.width}")
        met = line in deal.met
        label = _("Target {target}: met") if met else _("Target {target}: not met")
        yield h.button(
            id=f"tk-goal-{number}",
            class_=["tk-target", "tk-row", "met" if met else "unmet"],
            style=f"grid-area:{area}",
            type="button",
            data_action=f"line {number}",
            aria_label=label.format(target=line.target),
            aria_pressed=str(line == chosen).lower(),
        )[h.b[line.target, met and mark("met")]]


def _card(deal: SmallDeal, cell: Cell, look: str, beside: bool) -> Element:
    card, spare = deal.grid[cell], cell >= deal.rung.width * deal.rung.height
    row, column = divmod(cell, deal.rung.width)
    name = _("{card}, spare") if spare else _("{card} (row {row}, column {column})")
    return h.button(
        id=selector(cell)[1:],
        class_=["tk-cell", look],
        style=None if spare else "grid-area:{}/{}".format(*_place(deal, cell, beside)),
        type="button",
        data_action=f"card {cell}",
        data_drag=f"card {cell}",
        data_drop=f"card {cell}",
        aria_label=name.format(card=words.card_name(card), row=row + 1, column=column + 1),
        aria_pressed=str(look == "chosen").lower(),
    )[card_picture(card)]
