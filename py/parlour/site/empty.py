"""Each game's table before the deal, which a first visit shows until Python is ready. It has no words."""

import re
from collections.abc import Callable

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.ui.games.tokyo.board import Scene, diagram
from parlour.ui.games.yellow_dwarf.art import board
from parlour.ui.kit.widgets import top_bar


def _qwirkle() -> Node:
    dock = h.div(".q-dock")[h.p(".q-status"), h.div(".q-rack")[[h.div] * 6], h.div(".q-actions")]
    return h.div(".q-table.live")[h.div(".q-side"), h.div(".q-felt"), dock]


def _yellow_dwarf() -> Node:
    drawing = Markup(f'{board.sprites(tuple(board.BOXES))}<use href="#yd-tray"/>')
    return h.div(".yd-board.empty-board")[h.svg(viewBox=f"0 0 {board.WIDTH} {board.HEIGHT}")[drawing]]


def _tokyo() -> Node:
    cardless = re.sub(r"<svg class=\"tk-card(?:(?!<svg).)*?</svg>", "", str(diagram(Scene(("1",) * 81), "")))
    grid = Markup(cardless[cardless.index(">") + 1 : cardless.rindex("<")])
    return h.div(".tk-table")[h.div(".tk-readout"), h.div(".tk-place")[grid], h.div(".tk-counts")]


_CLOTHS: dict[str, Callable[[], Node]] = {
    "qwirkle": _qwirkle,
    "qwirkle-cubes": _qwirkle,
    "yellow-dwarf": _yellow_dwarf,
    "tokyo": _tokyo,
}


def empty_table(game: str) -> str:
    """A game that is not listed here has a bare cloth."""
    cloth = h.div(".table", aria_hidden="true")[_CLOTHS.get(game, str)()]
    return str(h.div(".play")[top_bar(""), h.main(".stage")[cloth]])
