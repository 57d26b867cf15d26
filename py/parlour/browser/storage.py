"""localStorage, which may be full, blocked, or shared with other copies of the site."""

import json
from contextlib import suppress

from js import STILL, window
from pyodide.ffi import JsException

from parlour.ui.api.host import Prefixes
from parlour.ui.storage.kinds import DEVICE, PERSON, SAVE

WRITES_WORTH_KEEPING = 20
TRIAL = "parlour-trial"


def _forget_pictures_of(key: str) -> None:
    """A change to any match or person may change the lobby, and which match an address opens."""
    if key.startswith((SAVE.key, PERSON.key, DEVICE.key)):
        STILL.forget()


class LocalStorage:
    def __init__(self, folder: str) -> None:
        # One account's sites on GitHub Pages share an origin, so keys carry the site's path.
        self.prefix = f"parlour:{folder}:"
        self._writes = 0

    def read(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = window.localStorage.getItem(self.prefix + key)
            return text if isinstance(text, str) else None
        return None

    def write(self, key: str, text: str) -> bool:
        _forget_pictures_of(key)
        for _attempt in range(2):
            with suppress(JsException, AttributeError):
                window.localStorage.setItem(self.prefix + key, text)
                self._ask_to_keep()
                return True
            STILL.forget()  # a picture never takes the room of a save
        return False

    def remove(self, key: str) -> None:
        _forget_pictures_of(key)
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(self.prefix + key)

    def keys(self) -> list[str]:
        with suppress(JsException, AttributeError):
            # Each crossing into JavaScript costs more than a key's text does, so there are only a few.
            keys = json.loads(window.JSON.stringify(window.Object.keys(window.localStorage)))
            return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]
        return []

    def under(self, prefix: Prefixes) -> dict[str, str]:
        keys = [self.prefix + key for key in self.keys() if key.startswith(prefix)]
        with suppress(JsException, AttributeError):
            wanted = window.JSON.parse(json.dumps(keys))
            found = json.loads(window.JSON.stringify(window.localStorage, wanted))
            return {key.removeprefix(self.prefix): text for key, text in found.items()}
        return {}

    def has_room(self, size: int) -> bool:
        """Browsers differ in their limits and in how they count, and no API tells. So this tries."""
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(TRIAL, " " * size)
            window.localStorage.removeItem(TRIAL)
            return True
        return False

    def _ask_to_keep(self) -> None:
        """Ask not to be evicted, once there is some play to keep: Firefox puts the question to the player."""
        self._writes += 1
        if self._writes == WRITES_WORTH_KEEPING and window.self == window.top:
            with suppress(JsException, AttributeError):
                window.navigator.storage.persist()
