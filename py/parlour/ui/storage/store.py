"""The device's storage. It merges what arrives, and goes on from memory when it is full or blocked."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from parlour.ui.api.host import Prefixes, Storage
from parlour.ui.storage.keys import beside, fingerprint, stem
from parlour.ui.storage.kinds import DAMAGED, MARKS, kind_of

Entry = tuple[str, str]
"""A key and its text."""

SPARE = 250_000
"""With less room than this, in characters, the player is warned. It holds some fifty long matches."""
WRITES_BETWEEN_LOOKS = 20


class Store:
    def __init__(self, storage: Storage, now: Callable[[], datetime]) -> None:
        self._storage, self.now = storage, now
        self._unwritten: dict[str, str | None] = {}
        """What has found no room yet. None stands for a key that is still to be removed."""
        self._beneath: dict[str, str | None] = {}
        """What the storage held under each unwritten key, to tell whether another tab has written since."""
        self._needs: dict[str, list[str]] = {}
        """For a key whose stored text has moved, the keys that must be written before it is touched."""
        self._suffixed: dict[str, set[str]] | None = None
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
            roomy = self._storage.has_room(SPARE) or (self._drop_caches() and self._storage.has_room(SPARE))
            self._roomy = roomy or not self._storage.has_room(1)
            self._look_again_at = self.revision + WRITES_BETWEEN_LOOKS
        return not self._roomy

    # Reading

    def read(self, key: str) -> str | None:
        return self._unwritten[key] if key in self._unwritten else self._storage.read(key)

    def keys(self) -> list[str]:
        found = dict.fromkeys(self._storage.keys(), "") | self._unwritten
        return [key for key, text in found.items() if text is not None]

    def under(self, prefix: Prefixes = "") -> dict[str, str]:
        found = self._storage.under(prefix) | self._unwritten
        return {key: text for key, text in found.items() if text is not None and key.startswith(prefix)}

    def versions(self, key: str) -> dict[str, str]:
        """What is under a key, and then any other versions of it that could not be merged with it."""
        if self._suffixed is None:
            self._suffixed = {}
            for each in self.keys():
                self._note_suffix(each)
        keys = key, stem(key), *sorted(self._suffixed.get(stem(key), ()))
        return {each: text for each in dict.fromkeys(keys) if (text := self.read(each)) is not None}

    def merged(self, key: str, text: str) -> Entry:
        """Where this would go and what would be there, if it were merged with what is stored."""
        kind = kind_of(key)
        for place, held in self.versions(key).items():
            if (both := kind.merged(held, text)) is not None:
                return place, both
        while self.read(key) is not None:
            key = beside(key, text)
        return key, text

    # Writing. Whatever finds no room is held in memory until there is some.

    def write(self, key: str, text: str) -> None:
        """Store the text in place of what is there."""
        self._hold(key, text)
        if self._try(key):
            self.flush()

    def add(self, key: str, text: str) -> str:
        """Merge the text with what is there, and give the key that it ends up under."""
        key, text = self.merged(key, text)
        if text != self.read(key):
            self.write(key, text)
        return key

    def update(self, key: str, text: str, before: str | None) -> str:
        """Write over `before`, or merge if another tab has changed that. It gives the key, as `add` does."""
        if self.read(key) != before:
            return self.add(key, text)
        self.write(key, text)
        return key

    def offer(self, key: str, text: str) -> bool:
        """As `write` if there is room. Otherwise nothing is kept, and the answer is False."""
        if key in self._unwritten:
            self.write(key, text)
            return key not in self._unwritten
        if written := self._put(key, text):
            self.changed(key)
        return written

    def cache(self, key: str, text: str) -> None:
        """For what can be worked out again. It is kept only while there is room to spare."""
        if self._storage.has_room(SPARE + len(text)):
            self._storage.write(key, text)

    def remove(self, key: str) -> None:
        self._forget(key)
        self._storage.remove(key)
        self._look_again_at = 0
        self.changed(key)
        self.flush()

    def move(self, moves: Mapping[str, Iterable[Entry]]) -> None:
        """Put new entries in the place of each old key. The old one stays stored until they are."""
        for old in moves:
            self._hold(old, None)
        for old, entries in moves.items():
            self._needs[old] = [key for key in map(self._hold_merged, entries) if key != old]
        for key in list(self._unwritten):
            self._try(key)

    def set_aside(self, key: str) -> None:
        """Move something damaged out of the way."""
        if (text := self.read(key)) is not None:
            self.move({key: [damaged(key, text)]})

    def flush(self) -> None:
        """Try again to write what is in memory only, until something finds no room."""
        for key in list(self._unwritten):
            if not self._try(key):
                break

    def changed(self, key: str | None) -> None:
        self.revision += 1
        if key is None:
            self._suffixed = None
        else:
            self._note_suffix(key)
        for watcher in self.watchers:
            watcher(key)

    def _put(self, key: str, text: str) -> bool:
        return self._storage.write(key, text) or (self._drop_caches() and self._storage.write(key, text))

    def _drop_caches(self) -> bool:
        """Tell whether there were any."""
        keys = [key for key in self._storage.keys() if key.startswith(MARKS.key)]  # noqa: SIM118
        for key in keys:
            self._storage.remove(key)
        return bool(keys)

    def _note_suffix(self, key: str) -> None:
        if self._suffixed is not None and stem(key) != key:
            self._suffixed.setdefault(stem(key), set()).add(key)

    def _hold(self, key: str, text: str | None) -> None:
        self._unwritten[key] = text
        self.changed(key)

    def _hold_merged(self, entry: Entry) -> str:
        key, text = self.merged(*entry)
        self._hold(key, text)
        return key

    def _try(self, key: str) -> bool:
        """Write what is in memory for this key, if anything is. False if it has to stay there."""
        if key not in self._unwritten:
            return True
        text = self._unwritten[key]
        if key in self._beneath and self._storage.read(key) not in (None, self._beneath[key]):
            # Another tab found room where this one did not, so ours is merged with what it wrote.
            self._forget(key)
            self.changed(key)
            return text is None or self._try(self._hold_merged((key, text)))
        needs = [need for need in self._needs.pop(key, []) if not self._try(need)]
        if not needs and text is None:
            self._storage.remove(key)
        elif needs or not self._put(key, str(text)):
            self._needs[key], self._beneath[key] = needs, self._storage.read(key)
            return False
        self._forget(key)
        return True

    def _forget(self, key: str) -> None:
        for held in (self._unwritten, self._beneath, self._needs):
            held.pop(key, None)


def damaged(key: str, text: str) -> Entry:
    """Where something damaged is kept. The same thing always gets the same place."""
    return f"{DAMAGED.key}{fingerprint(text)}:{key}", text
