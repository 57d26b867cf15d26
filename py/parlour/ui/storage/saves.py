"""The matches on this device, and the results that outlast them.

There may be thousands. So a list starts from each save's heading, which is read once and quickly, and checks
in full only the saves that it shows.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.ui.storage.save import FORMAT, MATCH, RESULT, SOLUTION_SEEN, Save, read_save, result_key
from parlour.ui.storage.store import ASIDE, Store


class Heading(NamedTuple):
    updated: float
    id: str
    game: str
    seed: int
    over: bool
    shelved: bool
    played: bool
    apart: bool


def _heading(key: str, text: str) -> Heading | None:
    try:
        save = json.loads(text)
        record, updated = save["record"], datetime.fromisoformat(save["updated"]).timestamp()
        if save["format"] != FORMAT or key != MATCH + save["id"]:
            return None
        marks = bool(save["over"]), bool(save["shelved"]), bool(record["moves"]), "apart" in save
        return Heading(updated, save["id"], str(record["game"]), int(record["seed"]), *marks)
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError, OSError):
        return None


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str, Save | RecordError]] = {}
        self._headings: dict[str, Heading | None] | None = None
        self._stale: set[str] = set()
        self._sorted: list[Heading] | None = None
        self._by_seed: dict[int, list[Heading]] = {}
        self._results: list[Save] | None = None
        store.watchers.append(self._changed)

    def _changed(self, key: str | None) -> None:
        if key is None:
            self._headings = self._sorted = self._results = None
        elif key.startswith(MATCH):
            self._stale.add(key)
            self._sorted = self._results = None
        elif key.startswith(RESULT):
            self._results = None

    # One match

    def get(self, match_id: str) -> Save | None:
        """The save, or None if there is none. One that cannot be read raises `RecordError`."""
        found = self._read(MATCH + match_id)
        if isinstance(found, RecordError):
            raise found.with_traceback(None)
        return found

    def put(self, save: Save) -> None:
        self._store.write(save.key, self._text(save))
        self._offer_result(save)

    def offer(self, save: Save) -> bool:
        """As `put` if there is room. Otherwise nothing is kept, and the answer is False."""
        if stored := self._store.offer(save.key, self._text(save)):
            self._offer_result(save)
        return stored

    def _text(self, save: Save) -> str:
        text = save.dumps()
        self._parsed[save.key] = text, save  # the save is looked at before each write, and parsing is slow
        return text

    def _offer_result(self, save: Save) -> None:
        """Without room it can wait, because `results` works it out from the save."""
        if save.standing.over:
            self._store.offer(save.result_key, save.result().dumps())

    def shelve(self, save: Save) -> None:
        """Stop offering to continue a match. It stays in the list, unless nothing had happened in it yet."""
        if save.record.moves or save.assisted:
            self.put(replace(save, shelved=True))
        else:
            self._store.remove(save.key)

    def note_solution_seen(self, record: Record) -> None:
        """The player was shown how to play a solitaire's deal, so any try at it from now on is assisted."""
        if len(record.seats) > 1:
            return
        for save in list(self.opened(self.with_seed(record.setup.seed))):
            if save.record.setup.deal == record.setup.deal and save.record.game == record.game:
                over = save.standing.over
                self.put(
                    replace(save, notes={**save.notes, SOLUTION_SEEN: True})
                    if over
                    else replace(save, assisted=True)
                )

    def delete(self, saves: Iterable[Save]) -> None:
        """Delete matches, with the earlier turns of them that `listed` leaves out. Their results stay."""
        doomed: dict[str, Save] = {}
        for save in saves:
            earlier = (other for other in self.same_deal(save, over=False) if save.carries_on(other))
            doomed |= {each.key: each for each in (save, *earlier)}
        for key, save in doomed.items():
            if save.standing.over:
                self._store.write(save.result_key, save.result().dumps())
            self._store.remove(key)
            self._parsed.pop(key, None)

    # Lists. Each has the latest first.

    def headings(self) -> list[Heading]:
        if self._sorted is None:
            if self._headings is None:
                self._headings = {key: _heading(key, text) for key, text in self._store.under(MATCH).items()}
            else:
                for key in self._stale:
                    self._headings.pop(key, None)
                    if (text := self._store.read(key)) is not None:
                        self._headings[key] = _heading(key, text)
            self._stale, self._by_seed = set(), {}
            self._sorted = sorted(filter(None, self._headings.values()), reverse=True)
            for heading in self._sorted:
                self._by_seed.setdefault(heading.seed, []).append(heading)
        return self._sorted

    def opened(self, headings: Iterable[Heading]) -> Iterator[Save]:
        """The saves that go with some headings, apart from any that turn out to be damaged."""
        return (save for heading in headings if isinstance(save := self._read(MATCH + heading.id), Save))

    def each(self, games: Collection[str] | None = None) -> Iterator[Save]:
        return self.opened(heading for heading in self.headings() if games is None or heading.game in games)

    def with_seed(self, seed: int) -> list[Heading]:
        self.headings()
        return self._by_seed.get(seed, [])

    def same_deal(self, save: Save, over: bool) -> Iterator[Save]:
        """The finished, or the unfinished, saves of this game, options and seed."""
        record = save.record
        alike = self.opened(each for each in self.with_seed(record.setup.seed) if each.over == over)
        return (one for one in alike if (one.record.game, one.record.setup) == (record.game, record.setup))

    def listed(self) -> Iterator[Save]:
        """The matches with moves or with other devices, each once, even if it has several saves."""
        return filter(self.is_latest, self.opened(h for h in self.headings() if h.played or h.apart))

    def open_apart(self) -> list[Save]:
        """The matches on separate devices that are unfinished, or whose last move has yet to be sent."""
        saves = self.opened(heading for heading in self.headings() if heading.apart)
        return [save for save in saves if save.owes_a_link or not save.standing.over]

    def unfinished(
        self, games: Collection[str], fits: Callable[[Record], bool] | None = None, seed: int | None = None
    ) -> Save | None:
        """The match to continue, of those that are played on this device alone."""
        headings = self.headings() if seed is None else self.with_seed(seed)
        waiting = self.opened(h for h in headings if not (h.over or h.shelved or h.apart) and h.game in games)
        return next((s for s in waiting if (fits is None or fits(s.record)) and self.is_latest(s)), None)

    def is_latest(self, save: Save) -> bool:
        return self.latest(save) is save

    def latest(self, save: Save) -> Save:
        """The furthest stage of a save's match: itself, unless another save carries it on."""
        others = () if save.standing.over else self.with_seed(save.record.setup.seed)
        later = (other for other in self.opened(others) if other.carries_on(save))
        return max(later, key=lambda other: len(other.record.moves), default=save)

    def results(self) -> list[Save]:
        """The result of every match that was finished here, or on a device whose archive was imported."""
        if self._results is None:
            found = {key: self._parse(key, text) for key, text in self._store.under(RESULT).items()}
            lacking = [h for h in self.headings() if h.over and result_key(h.id, h.updated) not in found]
            for save in self.opened(lacking):  # stored by a release that kept no results, or without room
                self._offer_result(save)
                found[save.result_key] = save.result()
            readable = (result for result in found.values() if isinstance(result, Save))
            self._results = sorted(readable, key=lambda result: result.updated.timestamp(), reverse=True)
        return self._results

    def unreadable(self) -> list[str]:
        """The keys of all that was set aside, and of saves found to be damaged or from a newer release."""
        self.headings()
        damaged = (
            key
            for key, heading in (self._headings or {}).items()
            if heading is None or (key in self._parsed and isinstance(self._parsed[key][1], RecordError))
        )
        return [*sorted(self._store.under(ASIDE)), *sorted(damaged)]

    def _read(self, key: str) -> Save | RecordError | None:
        text = self._store.read(key)
        return None if text is None else self._parse(key, text)

    def _parse(self, key: str, text: str) -> Save | RecordError:
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, read_save(text, key)
        return self._parsed[key][1]
