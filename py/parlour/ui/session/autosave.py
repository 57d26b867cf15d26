"""Keeps one open match in storage, without ever writing over a move made in another tab."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from parlour.core.errors import RecordError
from parlour.ui.session.session import Session
from parlour.ui.storage.save import Save, Standing, new_id
from parlour.ui.storage.saves import Saves


class Autosave:
    def __init__(self, saves: Saves, save: Save, now: Callable[[], datetime]) -> None:
        self.save = save
        self.apart = save.apart
        """What the next write is to say of the other devices."""
        self._saves = saves
        self._now = now
        self._written = save if self._theirs() else None
        """The save as this tab last read or wrote it. Another tab may have gone on since."""

    def keep(self, session: Session) -> None:
        """Store the match if it has changed. If another tab has played differently, it gets a new id."""
        save = replace(
            self.save,
            record=session.latest.record(),
            standing=Standing.of(session.latest),
            apart=self.apart and replace(self.apart, turn=session.latest.to_move),
            assisted=session.assisted or self.save.assisted,
            shelved=False,
            draft=session.draft,
        )
        if save == self.save and self._written:
            return
        try:
            theirs = self._saves.get(save.id)
        except RecordError:
            theirs, save = None, replace(save, id=new_id())
        # An undo shortens the moves too, so it matters whether the other tab has played at all.
        if theirs and self._is_news(theirs) and not save.includes(theirs):
            if theirs.includes(save):
                self.save = save
                return  # the other tab is ahead on the same line, and `news` will bring us up to it
            theirs, save = None, replace(save, id=new_id())
        elif theirs:
            save = replace(
                save, assisted=save.assisted or theirs.assisted, notes={**theirs.notes, **save.notes}
            )
        # The time at which a match ended names its result, so it never changes.
        updated = theirs.updated if theirs and theirs.standing.over else self._now()
        self.save = self._written = replace(save, updated=updated)
        self._saves.put(self.save)

    def news(self) -> Save | None:
        """The save as another tab has left it, if its moves are not ours."""
        theirs = self._theirs()
        if theirs and theirs.record.moves == self.save.record.moves:
            self._written, self.apart = theirs, theirs.apart
            self.save = replace(self.save, apart=theirs.apart)
            return None
        return theirs

    def adopt(self, theirs: Save, session: Session) -> None:
        """This tab has caught up with the news, and has nothing of its own to store."""
        session.assisted, self.apart = theirs.assisted, theirs.apart
        self.save = self._written = replace(theirs, draft=session.draft)

    def _theirs(self) -> Save | None:
        try:
            return self._saves.get(self.save.id)
        except RecordError:
            return None

    def _is_news(self, theirs: Save) -> bool:
        return self._written is None or theirs.record.moves != self._written.record.moves
