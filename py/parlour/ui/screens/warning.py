"""The banner that every screen which saves something shows when storage runs short."""

import htpy as h
from htpy import Node

from parlour.ui.kit.i18n import _
from parlour.ui.screens.shell import Shell


def storage_warning(app: Shell, remedy: tuple[str, str] | None = None) -> Node:
    """`remedy` is the action and the label of a way to keep what cannot be saved."""
    make_room = "delete-old" if app.screen.address.path == "matches" else "go #/matches", _("Make room")
    if app.store.failing:
        words, remedy = _("Parlour cannot save here: storage is blocked or full."), remedy or make_room
    elif app.store.nearly_full:
        words, remedy = _("Storage is nearly full. Delete some old matches."), make_room
    else:
        return None
    return h.aside("#cannot-save.banner")[
        h.span[words], h.button(type="button", data_action=remedy[0])[remedy[1]]
    ]
