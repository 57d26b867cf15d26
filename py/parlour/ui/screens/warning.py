"""The banner under every screen when storage runs short."""

import htpy as h
from htpy import Node

from parlour.ui.kit.i18n import _
from parlour.ui.storage.store import Store


def storage_warning(store: Store, remedy: tuple[str, str]) -> Node:
    """`remedy` is the action and the label of its button."""
    if store.failing:
        words = _("Parlour cannot save here: storage is blocked or full.")
    elif store.nearly_full:
        words = _("Storage is nearly full. Delete some old matches.")
    else:
        return None
    action, label = remedy
    return h.aside("#cannot-save.banner")[h.span[words], h.button(type="button", data_action=action)[label]]
