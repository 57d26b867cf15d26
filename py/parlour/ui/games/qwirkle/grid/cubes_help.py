"""The illustrated rules of Cubes."""

import htpy as h
from htpy import Node

from parlour.ui.games.qwirkle.grid.cube import CUBE
from parlour.ui.games.qwirkle.grid.help import controls, ending, lines_and_points, opening
from parlour.ui.games.qwirkle.sketch import Sketch
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import house_rule


def rules() -> Node:
    return [
        h.p[
            _(
                "Score the most points by building lines. There are 90 cubes, 15 of each colour. "
                "Everyone draws six and rolls them, and all hands are open."
            )
        ],
        Sketch("oo oc od os ox o*", CUBE).figure(_("One cube has one colour, and all six shapes.")),
        h.h3[_("A turn")],
        h.p[
            _(
                "If you like, re-roll any of your cubes once (the R key). Then place, "
                "draw back up to six, and roll "
                "the new cubes. There is no trading. If you cannot place, "
                "roll all your cubes until something fits."
            )
        ],
        house_rule(
            _("There is no re-roll before the opening. If no face of any of your cubes fits, you pass.")
        ),
        lines_and_points(CUBE),
        opening(),
        ending(),
        controls(),
    ]
