"""Values by name under one key, each with the time at which it was chosen: people, settings, comments."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from parlour.core.document import read_json
from parlour.core.errors import RecordError
from parlour.ui.storage.kinds import kind_of
from parlour.ui.storage.merging import CHANGED, Document, chosen_at, later_choices
from parlour.ui.storage.store import Store

T = TypeVar("T")


class StoredValues:
    """Names that this release does not know are kept, for the release that does."""

    def __init__(
        self, store: Store, *keys: str, before_a_change: Callable[[], object] = lambda: None
    ) -> None:
        """The values under all the keys are read as one, and a change is written under the first."""
        self._store, self._keys, self._kind = store, keys, kind_of(keys[0])
        self._before_a_change = before_a_change
        self._read_at = -1
        self._document: Document = {}

    def all(self) -> Mapping[str, Any]:
        if self._read_at != self._store.revision:
            self._document = self._read()
            self._read_at = self._store.revision
        return self._document

    def get(self, name: str, default: T) -> T:
        value = self.all().get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self.update({name: value})

    def update(self, values: Mapping[str, object]) -> None:
        self._before_a_change()
        held, now = self._read(), int(self._store.now().timestamp() * 1000)
        # The value that it replaces may come from a device whose clock is fast.
        times = {name: max(now, chosen_at(held, name) + 1) for name in values}
        chosen = {"format": self._kind.format, CHANGED: times, **values}
        self._store.write(self._keys[0], self._kind.dumps(later_choices(held, chosen)))

    def _read(self) -> Document:
        found: Document = {"format": self._kind.format}
        versions = [entry for first in self._keys for entry in self._store.versions(first).items()]
        for key, text in versions:
            try:
                document = read_json(text)
            except RecordError:
                self._store.set_aside(key)
                continue
            if type(document.get("format")) is not int:
                document["format"] = self._kind.format
            found = later_choices(found, document)
        return found
