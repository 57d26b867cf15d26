"""Everything in one file, and back. Importing only ever adds to what is on the device."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from parlour.core import document
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.core.work import Steps, Work, stepping
from parlour.games import restore
from parlour.ui.storage.save import MATCH, RESULT, Save, Standing, is_overlong, read_save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import UNDER_WAY, Store, aside_key, fingerprint

FORMAT = 1
MAX_BYTES = 30_000_000
"""Room for all that a browser stores, even after an editor has indented it and saved it as UTF-16."""
MAX_DEPTH = document.MAX_DEPTH + 2
"""A save lies two levels down."""


ONE_OF_A_KIND = ("pad", "settings")


def export_all(store: Store) -> str:
    """The matches as JSON; results, settings, the score pad and anything unreadable as the stored text."""
    matches, other = [], {}
    for key, text in sorted(store.under().items()):
        if key.startswith(MATCH) and isinstance(save := read_save(text, key), Save):
            matches.append(save.to_json())
        elif key != UNDER_WAY:
            other[key] = text
    return json.dumps({"format": FORMAT, "matches": matches, "other": other}, separators=(",", ":"))


class Import:
    """One file on its way in. Its counts are true at every step of `run`."""

    def __init__(self, store: Store, saves: Saves, now: datetime) -> None:
        self._store, self._saves, self._now = store, saves, now
        self.total = self.added = self.known = self.without_room = 0
        self.faults: list[RecordError] = []
        self.passed_over: list[str] = []
        """Which of `ONE_OF_A_KIND` the file has otherwise than this device, whose own stays."""
        self.rest_without_room = False
        self._twins: dict[float, list[Save]] = {}
        """By time, the saves here that may be one in the file under another id."""
        self._results: set[str] = set()

    @property
    def done(self) -> int:
        return self.added + self.known + self.without_room + len(self.faults)

    def run(self, data: bytes) -> Work["Import"]:
        """Take in a record, a save or an archive. Raises `RecordError` if the whole file is of no use."""
        is_archive = b'"matches"' in data.replace(b"\0", b"")
        found = document.read_json(data, MAX_BYTES, MAX_DEPTH) if is_archive else document.read_json(data)
        if "matches" in found:
            yield from self._archive(found)
        elif len(data) > document.MAX_BYTES:
            raise document.too_large()
        else:
            yield from self._expect([found])
            yield from self._match(found)
        return self

    def _archive(self, found: Mapping[str, Any]) -> Steps[None]:
        document.check_format(found, FORMAT)
        entries, other = document.field(found, "matches", list), document.field(found, "other", dict)
        if not all(isinstance(text, str) for text in other.values()):
            raise document.bad_field("other")
        for key, text in list(other.items()):
            if key.startswith(MATCH) and isinstance(read_save(text, key), Save):
                entries.append(json.loads(other.pop(key)))  # damaged to the release that exported it
        yield from self._expect(entries)
        self._store.offer(UNDER_WAY, "")
        # What is small and has no other copy comes first, in case the room runs out.
        for key, text in other.items():
            if key != UNDER_WAY and not key.startswith(RESULT):
                self._other(key, text)
        for entry in entries:
            try:
                yield from self._match(entry)
            except RecordError as error:
                self.faults.append(error)
                self._other(aside_key("import", text := json.dumps(entry)), text)
            yield
        # A match's own result is worked out from its moves. These are of matches that were deleted.
        for key, text in other.items():
            if key.startswith(RESULT) and key not in self._results and self._store.read(key) is None:
                self._other(key, text)
                yield
        self._store.remove(UNDER_WAY)

    def _expect(self, entries: Sequence[object]) -> Steps[None]:
        self.total = len(entries)
        named = {(str(e.get("id")), str(e.get("updated"))) for e in entries if isinstance(e, dict)}
        times = {updated for _id, updated in named}
        for save in self._saves.each():
            if (updated := save.updated.isoformat()) in times and (save.id, updated) not in named:
                self._twins.setdefault(save.updated.timestamp(), []).append(save)
            yield

    def _match(self, entry: object) -> Steps[None]:
        """Add a save or a bare record, with every move replayed."""
        if not isinstance(entry, Mapping):
            raise document.bad_field("matches")
        given = Save.from_json(entry) if "record" in entry else None
        if given:
            self._results.add(given.result_key)
        match = yield from stepping(restore(given.record if given else Record.from_json(entry)))
        save = replace(given or Save.of(match, self._now), record=match.record(), standing=Standing.of(match))
        document.read_json(save.dumps())  # an archive's limits are wider than a save's
        # The app never writes so much, and the match is whole without it.
        save = replace(save, draft=None) if is_overlong(save.draft) else save
        save = replace(save, notes={}) if is_overlong(save.notes) else save
        if not given:
            same_seed = self._saves.opened(self._saves.with_seed(save.record.setup.seed))
            placed = None if any(other.record == save.record for other in same_seed) else save
        else:
            placed = None if self._has_twin(save) else self._placed(save)
        if placed is None:
            self.known += 1
        elif self._saves.offer(placed):
            self.added += 1
        else:
            self.without_room += 1

    def _has_twin(self, save: Save) -> bool:
        """Whether this very save is here under another id, as it is once it has been there and back."""
        twins = self._twins.get(save.updated.timestamp(), [])
        for place, twin in enumerate(twins):
            if replace(twin, id=save.id) == save:
                del twins[place]
                return True
        return False

    def _placed(self, save: Save) -> Save | None:
        """The save under an id that is free, or None if it is here already."""
        while (text := self._store.read(save.key)) is not None:
            here = read_save(text, save.key)
            if isinstance(here, Save) and here.record == save.record:
                return None
            # The next id follows from the moves, so a second import finds it again.
            save = replace(save, id=f"{save.id[:10]}-{fingerprint(save.id + save.record.dumps())}")
        return save

    def _other(self, key: str, text: str) -> None:
        here = self._store.read(key)
        if here not in (None, text) and key in ONE_OF_A_KIND:
            self.passed_over.append(key)
        elif here != text:
            self.rest_without_room |= not self._store.offer(
                key if here is None else aside_key(key, text), text
            )
