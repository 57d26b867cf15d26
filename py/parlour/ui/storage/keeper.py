"""Keeps one open match in storage, without ever writing over a move made in another tab."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from parlour.core.errors import RecordError
from parlour.ui.storage.save import Save, new_id
from parlour.ui.storage.store import MATCH, Store


def extends(moves: Sequence[str], start: Sequence[str]) -> bool:
    return tuple(moves[: len(start)]) == tuple(start)


class Keeper:
    def __init__(self, store: Store, save: Save, now: Callable[[], datetime]) -> None:
        self.save = save
        self._store = store
        self._now = now
        self._seen = store.read(self.key)

    @property
    def key(self) -> str:
        return MATCH + self.save.id

    def keep(self, **changes: Any) -> None:
        """Store the save with these changes. If another tab has played differently, it gets a new id."""
        save = replace(self.save, **changes)
        if save == self.save and self._seen is not None:
            return
        if self._store.read(self.key) not in (None, self._seen):
            theirs = self._stored()
            if (
                theirs
                and theirs.record.moves != save.record.moves
                and extends(theirs.record.moves, save.record.moves)
            ):
                self.save = save
                return  # the other tab is ahead on the same line, and `news` will bring us up to it
            if theirs is None or not extends(save.record.moves, theirs.record.moves):
                save = replace(save, id=new_id())
            elif theirs.assisted:
                save = replace(save, assisted=True)
        self.save = replace(save, updated=self._now())
        self._store.put(self.save)
        self._seen = self._store.read(self.key)

    def news(self) -> Save | None:
        """The save as another tab has left it, if its moves are not ours."""
        theirs = self._stored() if self._store.read(self.key) != self._seen else None
        return theirs if theirs and theirs.record.moves != self.save.record.moves else None

    def _stored(self) -> Save | None:
        try:
            return self._store.get(self.save.id)
        except RecordError:
            return None
