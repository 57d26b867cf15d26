"""Stars: a win measured against par."""

import htpy as h
from htpy import Element
from markupsafe import Markup

from parlour.ui.kit.i18n import ngettext

MOST = 3
NEAR_PAR = 3
_STAR = "M12 2l3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8 5.8 21.3l1.4-7L2 9.4l7-.9z"


def stars_for(moves: int, par: int, assisted: bool) -> int:
    """What a win earns."""
    if assisted or moves > par + NEAR_PAR:
        return 1
    return MOST if moves <= par else 2


def star(earned: bool) -> Markup:
    kind = "merit earned" if earned else "merit"
    return Markup(f'<svg class="{kind}" viewBox="0 0 24 24" aria-hidden="true"><path d="{_STAR}"/></svg>')


def stars_picture(count: int) -> Element:
    label = ngettext("{count} star of 3", "{count} stars of 3", count).format(count=count)
    return h.span(".merits", role="img", aria_label=label)[(star(place < count) for place in range(MOST))]
