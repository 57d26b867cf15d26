"""The device's storage, made forgiving: when it is full or blocked, play goes on from memory."""

from collections.abc import Callable, Collection
from dataclasses import replace

from parlour.core.document import MAX_BYTES, bad_field, read_json
from parlour.core.errors import RecordError
from parlour.core.record import Record
from parlour.ui.host import Storage
from parlour.ui.storage.save import Save, new_id

MATCH = "match:"
ASIDE = "aside:"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unwritten: dict[str, str] = {}
        self._beneath: dict[str, str | None] = {}
        """What the storage held under each unwritten key, to tell whether another tab has written since."""
        self._parsed: dict[str, tuple[str, Save | RecordError]] = {}

    @property
    def failing(self) -> bool:
        """Whether something is in memory only, and would be lost with the tab."""
        return bool(self._unwritten)

    def read(self, key: str) -> str | None:
        return self._unwritten[key] if key in self._unwritten else self._storage.read(key)

    def write(self, key: str, text: str) -> None:
        self._unwritten[key] = text
        self.flush()

    def remove(self, key: str) -> None:
        self._unwritten.pop(key, None)
        self._beneath.pop(key, None)
        self._parsed.pop(key, None)
        self._storage.remove(key)
        self.flush()

    def names(self, prefix: str = "") -> list[str]:
        return sorted(key for key in {*self._storage.names(), *self._unwritten} if key.startswith(prefix))

    def flush(self) -> None:
        """Try again to write what is in memory only."""
        for key, known in self._beneath.items():
            if key.startswith(MATCH) and (text := self._storage.read(key)) not in (None, known):
                self._rescue(key, text)
        self._unwritten = {
            key: text for key, text in self._unwritten.items() if not self._storage.write(key, text)
        }
        self._beneath = {key: self._storage.read(key) for key in self._unwritten}

    def _rescue(self, key: str, text: str) -> None:
        """Another tab found room where this one did not. Its moves go on as a save of their own."""
        ours, theirs = self._parse(key), _read_save(key, text)
        if isinstance(theirs, RecordError):
            self._unwritten[f"{ASIDE}{new_id()}:{key}"] = text
        elif not (isinstance(ours, Save) and ours.includes(theirs)):
            copy = replace(theirs, id=new_id())
            self._unwritten[MATCH + copy.id] = copy.dumps()

    # Matches

    def put(self, save: Save) -> None:
        key, text = MATCH + save.id, save.dumps()
        if len(text) <= MAX_BYTES:
            self._parsed[key] = text, save  # the save is looked at before each write, and parsing is slow
        self.write(key, text)

    def get(self, match_id: str) -> Save | None:
        """The save, or None if there is none. One that cannot be read raises `RecordError`."""
        found = self._parse(MATCH + match_id)
        if isinstance(found, RecordError):
            raise found.with_traceback(None)
        return found

    def saves(self, games: Collection[str] | None = None) -> list[Save]:
        """The readable saves, the latest first."""
        found = (save for key in self.names(MATCH) if isinstance(save := self._parse(key), Save))
        wanted = (save for save in found if games is None or save.record.game in games)
        return sorted(wanted, key=lambda save: save.updated, reverse=True)

    def matches(self, games: Collection[str] | None = None) -> list[Save]:
        """The saves without those that a later one carries on, as each turn of a match by link does."""
        later: dict[int, list[Save]] = {}
        listed = []
        for save in self.saves(games):
            same_seed = later.setdefault(save.record.setup.seed, [])
            if not any(other.carries_on(save) for other in same_seed):
                listed.append(save)
            same_seed.append(save)
        return listed

    def delete(self, save: Save) -> None:
        """Delete a match, with the earlier turns of it that `matches` leaves out."""
        for other in self.saves([save.record.game]):
            if other.id == save.id or save.carries_on(other):
                self.remove(MATCH + other.id)

    def unfinished(
        self, games: Collection[str], fits: Callable[[Record], bool] = lambda _record: True
    ) -> Save | None:
        """The match to continue."""
        waiting = (save for save in self.matches(games) if not save.standing.over and not save.shelved)
        return next((save for save in waiting if fits(save.record)), None)

    def shelve(self, save: Save) -> None:
        """Stop offering to continue a match. It stays in the list, unless nothing had happened in it yet."""
        if save.record.moves or save.assisted:
            self.put(replace(save, shelved=True))
        else:
            self.remove(MATCH + save.id)

    def _parse(self, key: str) -> Save | RecordError | None:
        text = self.read(key)
        if text is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, _read_save(key, text)
        return self._parsed[key][1]

    # What cannot be read is kept, for export

    def set_aside(self, key: str) -> None:
        """Move something damaged out of the way. Without room for the copy, the original stays too."""
        text = self.read(key)
        if text is None:
            return
        copy = f"{ASIDE}{new_id()}:{key}"
        self.write(copy, text)
        if copy not in self._unwritten:
            self.remove(key)

    def unreadable(self) -> list[str]:
        """The keys of all that was set aside, and of saves that are damaged or from a newer release."""
        damaged = [key for key in self.names(MATCH) if isinstance(self._parse(key), RecordError)]
        return self.names(ASIDE) + damaged


def _read_save(key: str, text: str) -> Save | RecordError:
    try:
        save = Save.from_json(read_json(text))
    except RecordError as error:
        return error
    return save if key == MATCH + save.id else bad_field("id")
