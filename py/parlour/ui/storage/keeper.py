"""Keeps one open match in storage, without ever writing over a move made in another tab."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from parlour.core.errors import RecordError
from parlour.ui.storage.save import Save, new_id
from parlour.ui.storage.store import MATCH, Store


class Keeper:
    def __init__(self, store: Store, save: Save, now: Callable[[], datetime]) -> None:
        self.save = save
        self._store = store
        self._now = now
        self._written = None if store.read(self.key) is None else save
        """The save as this tab last read or wrote it. Another tab may have gone on since."""

    @property
    def key(self) -> str:
        return MATCH + self.save.id

    def keep(self, **changes: Any) -> None:
        """Store the save with these changes. If another tab has played differently, it gets a new id."""
        save = replace(self.save, **changes)
        if save == self.save and self._written:
            return
        try:
            theirs = self._store.get(save.id)
        except RecordError:
            theirs, save = None, replace(save, id=new_id())
        # An undo shortens the moves too, so it matters whether the other tab has played at all.
        if theirs and self._is_news(theirs) and not save.includes(theirs):
            if theirs.includes(save):
                self.save = save
                return  # the other tab is ahead on the same line, and `news` will bring us up to it
            save = replace(save, id=new_id())
        elif theirs and theirs.assisted:
            save = replace(save, assisted=True)
        self.save = self._written = replace(save, updated=self._now())
        self._store.put(self.save)

    def news(self) -> Save | None:
        """The save as another tab has left it, if its moves are not ours."""
        try:
            theirs = self._store.get(self.save.id)
        except RecordError:
            return None
        if theirs and theirs.record.moves == self.save.record.moves:
            self._written = theirs
            return None
        return theirs

    def _is_news(self, theirs: Save) -> bool:
        return self._written is None or theirs.record.moves != self._written.record.moves
