"""Comments on a replay's moves. They are kept beside the save, because a finished match never changes.

A comment is a value named LINE/STEP/DRAFT. Each sitting writes a draft of its own and blanks those that it
began from, so what two devices write about one move is all there after an import.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from unicodedata import category

from parlour.core.document import read_json
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.ui.storage.identity import new_id
from parlour.ui.storage.keys import fingerprint, stem
from parlour.ui.storage.kinds import COMMENTS
from parlour.ui.storage.store import Entry, Store
from parlour.ui.storage.values import StoredValues

LONGEST = 1000
NOTE = "comments"
"""Their name in a link's notes."""


class Comments:
    """Text by the number of moves made: those that came in a link, under those written on this device."""

    def __init__(self, store: Store, match_id: str, record: Record, given: object = None) -> None:
        self.match_id, self._given = match_id, _by_step(given, record)
        self._line, self._draft = _line(record, self._given), new_id()
        if earlier := store.under(FIRST_KEY):
            keys = first_format_keys(record, self._given)
            own = {key: text for key, text in earlier.items() if stem(key) in keys and is_first_format(text)}
            store.move({key: [upgraded(text, match_id, record, self._given)] for key, text in own.items()})
        self._stored = StoredValues(store, COMMENTS.key + match_id)

    def all(self) -> dict[int, str]:
        own: dict[int, list[str]] = {}
        for _name, step, text in self._drafts():
            own.setdefault(step, []).append(text)
        found = self._given | {step: "\n".join(dict.fromkeys(filter(None, own[step]))) for step in own}
        return {step: text for step, text in sorted(found.items()) if text.strip()}

    def at(self, step: int) -> str:
        return self.all().get(step, "")

    def write(self, step: int, text: str, replacing: str) -> None:
        """`replacing` is what the writer began from. Any other draft is another tab's, and stays."""
        own = f"{self._line}/{step}/{self._draft}"
        seen = {name: "" for name, at, draft in self._drafts() if at == step and draft and draft in replacing}
        self._stored.update(seen | {own: _tidy(text[: max(LONGEST, len(replacing))])})

    def notes(self) -> dict[str, dict[str, str]]:
        """For a link."""
        found = {str(step): text.strip() for step, text in self.all().items()}
        return {NOTE: found} if found else {}

    def _drafts(self) -> Iterator[tuple[str, int, str]]:
        for name, text in self._stored.all().items():
            line, step, *_draft = f"{name}/".split("/")
            if line == self._line and step.isdecimal() and len(step) < 9 and isinstance(text, str):
                yield name, int(step), _tidy(text)


def _line(record: Record, given: Mapping[int, str]) -> str:
    """Comments belong to these moves. Answers to two people's notes on them are kept apart."""
    return fingerprint(json.dumps([record.moves, sorted(given.items())]))


def _by_step(found: object, record: Record) -> dict[int, str]:
    steps = {str(step): step for step in range(len(record.moves) + 1)} if found else {}
    entries = found.items() if isinstance(found, Mapping) else ()
    return {
        steps[key]: _tidy(text[:LONGEST]) for key, text in entries if key in steps and isinstance(text, str)
    }


def _tidy(text: str) -> str:
    return "".join(sign for sign in text if sign == "\n" or category(sign) not in ("Cc", "Cs"))


# Format 1 knew a match by its whole record. So comments on one that came as a link move when it is opened.

FIRST_KEY = "comments:"


def first_format_keys(record: Record, given: Mapping[int, str]) -> set[str]:
    """They may have been written before any of the players were named."""
    seatings = product(*({seat, replace(seat, name="")} for seat in record.seats))
    records = (replace(record, seats=seats).dumps() for seats in seatings)
    return {FIRST_KEY + fingerprint(text + json.dumps(sorted(given.items()))) for text in records}


def is_first_format(text: str) -> bool:
    try:
        return read_json(text).get("format") == 1
    except RecordError:
        return False


def upgraded(text: str, match_id: str, record: Record, given: Mapping[int, str]) -> Entry:
    line, written = _line(record, given), _by_step(read_json(text).get(NOTE), record)
    drafts = {f"{line}/{step}/{fingerprint(comment)}": comment for step, comment in written.items()}
    return COMMENTS.key + match_id, COMMENTS.dumps(drafts)
