"""The player's settings. The boot guard reads `language` and `theme` too, to get the first paint right."""

import json
from typing import Any, TypeVar

from parlour.core.document import read_json
from parlour.core.errors import RecordError
from parlour.ui.storage.store import Store

T = TypeVar("T")

KEY = "settings"
FORMAT = 1
THEMES = ("light", "dark")
PACES = {"relaxed": 1.6, "normal": 1.0, "brisk": 0.45, "instant": 0.0}


class StoredSettings:
    """Values by name. Names that this release does not know are kept, for the release that does."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        try:
            self._values: dict[str, Any] = read_json(self._store.read(KEY) or "{}")
        except RecordError:
            self._store.set_aside(KEY)
            self._values = {}

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._values = {"format": FORMAT, **self._values, name: value}
        self._store.write(KEY, json.dumps(self._values))

    @property
    def pace(self) -> float:
        return PACES.get(self.get("pace", "normal"), 1.0)
