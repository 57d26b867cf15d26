"""The part of the store that a game's own page gets."""

from parlour.ui.storage.kinds import Kind
from parlour.ui.storage.people import People
from parlour.ui.storage.store import Store


class KindShelf:
    """The versions of one kind's one document. `Store` says what each method does."""

    def __init__(self, store: Store, kind: Kind, people: People) -> None:
        self._store, self._people = store, people
        self.key, self.dumps, self.loads = kind.key, kind.dumps, kind.loads
        self.set_aside, self.remove = store.set_aside, store.remove

    def versions(self) -> dict[str, str]:
        return self._store.versions(self.key)

    def update(self, key: str, text: str, before: str | None) -> str:
        self._people.owner()  # the text may name them
        return self._store.update(key, text, before)

    def add(self, text: str) -> str:
        return self._store.add(self.key, text)
