"""Saying who sat in a match that is stored already."""

from collections.abc import Sequence
from dataclasses import replace

from parlour.core.record import Seat
from parlour.ui.storage.save import RESULT, Save, read_save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store


def reseat(store: Store, saves: Saves, save: Save, seats: Sequence[Seat]) -> Save:
    """Write the seats into a save and its result. A merge would keep whoever sat there before."""
    save = replace(save, record=replace(save.record, seats=tuple(seats)))
    saves.put(save)
    for key, text in store.versions(RESULT + save.id).items():
        if isinstance(result := read_save(text, key), Save) and result.standing == save.standing:
            store.write(key, replace(result, record=replace(result.record, seats=tuple(seats))).dumps())
    return save
