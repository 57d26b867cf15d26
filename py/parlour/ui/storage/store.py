"""The device's storage, made forgiving: when it is full or blocked, play goes on from memory."""

from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from parlour.core.errors import RecordError
from parlour.ui.api.host import Storage
from parlour.ui.storage.save import MATCH, Save, new_id, read_save

ASIDE = "aside:"
UNDER_WAY = "importing"
"""The key of a mark that stays behind if the page is closed in the middle of an import."""

SPARE = 250_000
"""With less room than this, in characters, the player is warned. It holds some fifty long matches."""
WRITES_BETWEEN_LOOKS = 20


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unwritten: dict[str, str] = {}
        self._beneath: dict[str, str | None] = {}
        """What the storage held under each unwritten key, to tell whether another tab has written since."""
        self.watchers: list[Callable[[str | None], None]] = []
        """Each is told the key of whatever changes, or None if anything may have."""
        self.revision = 0
        """It rises with every change."""
        self._roomy, self._look_again_at = True, 0

    @property
    def failing(self) -> bool:
        """Whether something is in memory only, and would be lost with the tab."""
        return bool(self._unwritten)

    @property
    def nearly_full(self) -> bool:
        if self.revision >= self._look_again_at:
            # Where not one character fits, storage is blocked or full, and `failing` will say so.
            self._roomy = self._storage.has_room(SPARE) or not self._storage.has_room(1)
            self._look_again_at = self.revision + WRITES_BETWEEN_LOOKS
        return not self._roomy

    def read(self, key: str) -> str | None:
        return self._unwritten[key] if key in self._unwritten else self._storage.read(key)

    def under(self, prefix: str = "") -> dict[str, str]:
        unwritten = {key: text for key, text in self._unwritten.items() if key.startswith(prefix)}
        return self._storage.under(prefix) | unwritten

    def write(self, key: str, text: str) -> None:
        """Store the text or, if there is no room, hold it in memory until there is."""
        self._unwritten[key] = text
        self.flush()
        self.changed(key)

    def offer(self, key: str, text: str) -> bool:
        """Store the text if there is room, and tell whether there was."""
        if written := self._storage.write(key, text):
            self._unwritten.pop(key, None)
            self._beneath.pop(key, None)
            self.changed(key)
        return written

    def remove(self, key: str) -> None:
        self._unwritten.pop(key, None)
        self._beneath.pop(key, None)
        self._storage.remove(key)
        self._look_again_at = 0
        self.flush()
        self.changed(key)

    def changed(self, key: str | None) -> None:
        self.revision += 1
        for watcher in self.watchers:
            watcher(key)

    def flush(self) -> None:
        """Try again to write what is in memory only."""
        for key, known in self._beneath.items():
            if key.startswith(MATCH) and (text := self._storage.read(key)) not in (None, known):
                self._rescue(key, text)
        waiting: dict[str, str] = {}
        for key, text in self._unwritten.items():
            # Until something damaged has been copied aside, the original is all there is of it.
            guarded = any(copy.startswith(ASIDE) and copy.endswith(f":{key}") for copy in waiting)
            if guarded or not self._storage.write(key, text):
                waiting[key] = text
        self._unwritten = waiting
        self._beneath = {key: self._storage.read(key) for key in self._unwritten}

    def _rescue(self, key: str, text: str) -> None:
        """Another tab found room where this one did not. Its moves go on as a save of their own."""
        ours, theirs = read_save(self._unwritten[key], key), read_save(text, key)
        if isinstance(theirs, RecordError):
            self._unwritten[aside_key(key, text)] = text
        elif not (isinstance(ours, Save) and ours.includes(theirs)):
            copy = replace(theirs, id=new_id())
            self._unwritten[copy.key] = copy.dumps()
            self.changed(copy.key)

    def set_aside(self, key: str) -> None:
        """Move something damaged out of the way. Without room for the copy, the original stays too."""
        text = self.read(key)
        if text is None:
            return
        copy = aside_key(key, text)
        self.write(copy, text)
        if copy not in self._unwritten:
            self.remove(key)


def aside_key(key: str, text: str) -> str:
    """Where something damaged is kept. The same thing always gets the same place."""
    return f"{ASIDE}{fingerprint(text)}:{key}"


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
