"""The score sheet, turn by turn, and the figures for the end screen."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.ui.games.qwirkle.art import OUTLINES
from parlour.ui.games.qwirkle.grid.entries import SheetEntry
from parlour.ui.kit.i18n import _, language, pgettext
from parlour.ui.kit.icons import icon
from parlour.ui.kit.names import name_tag


def outcome(turn: SheetEntry, signed: bool = False) -> Markup:
    """What a turn came to, in very little room."""
    return _outcome(turn.points, turn.qwirkles, turn.traded, turn.passed, signed, language())


@lru_cache(maxsize=256)
def _outcome(points: int, qwirkles: int, traded: int, passed: bool, signed: bool, _language: str) -> Markup:
    if points:
        star = h.svg(".q-star", viewBox="-27 -27 54 54", role="img", aria_label=_("Qwirkle"))[
            Markup('<path d="{}"/>').format(OUTLINES["star8"])
        ]
        return Markup(h.span[f"+{points}" if signed else points, [star] * qwirkles])
    if traded:
        label = _("Traded: {count}").format(count=traded)
        return Markup(h.span(role="img", aria_label=label, title=label)[icon("swap"), traded])
    return Markup(h.span[pgettext("a turn's result", "pass")] if passed else "")


def score_sheet(names: Sequence[str], turns: Sequence[SheetEntry], first: int, starts: Sequence[int]) -> Node:
    """The columns are in the order of play, from the `first` seat. Totals begin at the head `starts`."""
    players = len(names)
    totals, cells = list(starts), []
    for turn in turns:
        totals[turn.seat] += turn.points
        cells.append(f"<td>{outcome(turn)} <small>{totals[turn.seat]}</small></td>")
    rows = (
        f'<tr><th scope="row">{number}</th>{"".join(cells[start : start + players])}</tr>'
        for number, start in enumerate(range(0, len(cells), players), 1)
    )
    order = [(first + step) % players for step in range(players)]
    return h.table(f".q-sheet.of-{players}")[
        h.thead[
            h.tr[
                h.th(scope="col")[h.span(".spoken")[_("Round")]],
                (h.th(scope="col", class_=f"seat-{seat}")[name_tag(names, seat)] for seat in order),
            ]
        ],
        h.tbody[Markup("".join(rows))],
        h.tfoot[
            h.tr[h.th(scope="row")[h.span(".spoken")[_("Total")]], (h.td[totals[seat]] for seat in order)]
        ],
    ]


def feats(names: Sequence[str], turns: Sequence[SheetEntry]) -> Node:
    def row(seat: int) -> Node:
        own = [turn for turn in turns if turn.seat == seat]
        return h.tr[
            h.th(scope="row")[h.bdi[names[seat]]],
            h.td[sum(turn.qwirkles for turn in own)],
            h.td[max((turn.points for turn in own), default=0)],
        ]

    headings = _("Player"), _("Qwirkles"), _("Best turn")
    return h.table(".grid-table.q-feats")[
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[map(row, range(len(names)))],
    ]
