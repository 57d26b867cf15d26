"""Stars: a win measured against par."""

import htpy as h
from htpy import Element

from parlour.ui.games.tokyo.art import star
from parlour.ui.kit.i18n import ngettext

MOST = 3
NEAR_PAR = 3


def stars_for(moves: int, par: int, assisted: bool) -> int:
    """What a win earns."""
    if assisted or moves > par + NEAR_PAR:
        return 1
    return MOST if moves <= par else 2


def stars_picture(count: int) -> Element:
    label = ngettext("{count} star of 3", "{count} stars of 3", count).format(count=count)
    return h.span(".tk-stars", role="img", aria_label=label)[(star(place < count) for place in range(MOST))]
