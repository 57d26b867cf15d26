"""A moment of celebration for a Qwirkle: the word, and the six shapes bursting from it."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.ui.i18n import _
from parlour.ui.qwirkle.art import OUTLINES, PAINT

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


def cheer(key: object) -> Node:
    """It lies over the middle of a positioned box, and starts again when its key changes."""
    return h.div(".q-cheer", id=f"q-cheer-{key}", aria_hidden="true")[_sparks(), h.strong[_("Qwirkle!")]]
