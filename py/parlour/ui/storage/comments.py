"""Comments on a replay's moves. They are kept beside the save, because a finished match never changes."""

import json
from collections.abc import Mapping
from unicodedata import category

from parlour.core.document import check_format, read_json
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.ui.storage.store import Store, fingerprint

FORMAT = 1
LONGEST = 1000
NOTE = "comments"
"""Their name in a link's notes."""


class Comments:
    """Text by the number of moves made: those that came in a link, under those written on this device."""

    def __init__(self, store: Store, record: Record, given: object = None) -> None:
        self._store, self._last = store, len(record.moves)
        self._given = self._read(given)
        # Two people's notes on one match are kept apart.
        self._key = f"comments:{fingerprint(record.dumps() + json.dumps(sorted(self._given.items())))}"

    def all(self) -> dict[int, str]:
        return {step: text for step, text in sorted((self._given | self._own()).items()) if text.strip()}

    def at(self, step: int) -> str:
        return self.all().get(step, "")

    def write(self, step: int, text: str) -> None:
        self._store.write(self._key, json.dumps({"format": FORMAT, NOTE: self._own() | {step: _tidy(text)}}))

    def notes(self) -> dict[str, dict[str, str]]:
        """For a link."""
        found = {str(step): text.strip() for step, text in self.all().items()}
        return {NOTE: found} if found else {}

    def _own(self) -> dict[int, str]:
        try:
            document = read_json(self._store.read(self._key) or '{"format": 1}')
            check_format(document, FORMAT)
        except RecordError:
            self._store.set_aside(self._key)
            return {}
        return self._read(document.get(NOTE))

    def _read(self, found: object) -> dict[int, str]:
        steps = {str(step): step for step in range(self._last + 1)} if found else {}
        entries = found.items() if isinstance(found, Mapping) else ()
        return {steps[key]: _tidy(text) for key, text in entries if key in steps and isinstance(text, str)}


def _tidy(text: str) -> str:
    return "".join(sign for sign in text[:LONGEST] if sign == "\n" or category(sign) not in ("Cc", "Cs"))
