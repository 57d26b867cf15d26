"""A moment of celebration for a Qwirkle: the word, and the six shapes bursting from it."""

from collections.abc import Iterable
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.games.qwirkle.pieces.placement import Cell
from parlour.ui.games.qwirkle.art import OUTLINES, PAINT
from parlour.ui.kit.i18n import _

SECONDS = 1.5
SPARKS = 18


@cache
def _sparks() -> Markup:
    outlines, paints = list(OUTLINES.values()), list(PAINT.values())
    return Markup(
        "".join(
            '<svg viewBox="-32 -32 64 64"'
            f' style="--angle:{360 * n // SPARKS}deg;--reach:{3.2 + n % 3 * 0.8:.1f}em">'
            f'<path d="{outlines[(n + n // 6) % 6]}" fill="{paints[n % 6]}"/></svg>'
            for n in range(SPARKS)
        )
    )


def lie_high(lines: Iterable[Iterable[Cell]], board: Iterable[Cell]) -> bool:
    """Whether these lines are in the upper half of the board, so that the word should keep below them."""
    own, rows = [y for line in lines for _x, y in line], [y for _x, y in board]
    return min(own) + max(own) < min(rows) + max(rows)


def cheer(key: object, low: bool = False) -> Node:
    """It lies over the middle of a positioned box, and starts again when its key changes."""
    return h.div(class_=["q-cheer", {"low": low}], id=f"q-cheer-{key}", aria_hidden="true")[
        _sparks(), h.strong[_("Qwirkle!")]
    ]
