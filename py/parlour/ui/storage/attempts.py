"""Attempts at puzzles: one key for each person and puzzle, which holds the actions so far."""

from parlour.core.document import bad_field, field
from parlour.core.errors import RecordError
from parlour.core.puzzles import Attempt, Marks, PuzzleAddress
from parlour.ui.api.puzzles import Go
from parlour.ui.storage.kinds import ATTEMPT
from parlour.ui.storage.merging import actions_of
from parlour.ui.storage.people import People
from parlour.ui.storage.progress import LARGEST, Logbook
from parlour.ui.storage.store import Entry, Store

NO_MARKS = Marks(0, 0, 0, 0, 0)


def key_of(owner: str, address: PuzzleAddress) -> str:
    return f"{ATTEMPT.key}{owner}:{address.kind}:{address.level}:{address.seed}"


def entry_of(owner: str, go: Go) -> Entry:
    """The marks follow from the actions. They are kept so that a list need not deal every puzzle."""
    fields = {**go.address._asdict(), "actions": go.attempt.actions, "ended": go.ended}
    if go.ended:
        fields["marks"] = go.marks
    return key_of(owner, go.address), ATTEMPT.dumps(fields)


def _read(text: str) -> Go:
    document = ATTEMPT.loads(text)
    level, seed, ended = (field(document, name, int) for name in ("level", "seed", "ended"))
    marks = field(document, "marks", list) if ended else list(NO_MARKS)
    numbers = level, seed, ended, *marks
    if len(marks) != len(NO_MARKS) or not all(type(each) is int and 0 <= each < LARGEST for each in numbers):
        raise bad_field("marks")
    address = PuzzleAddress(field(document, "kind", str), level, seed)
    return Go(Attempt(address, tuple(actions_of(document.get("actions")))), Marks(*marks), ended)


def _precedence(go: Go) -> tuple[bool, int, int, Attempt]:
    """The first go that ended counts, because any later one knew the answer. Or else the furthest does."""
    return not go.ended, go.ended, -len(go.attempt.actions), go.attempt


class Attempts:
    """Those of whoever is playing."""

    def __init__(self, store: Store, people: People) -> None:
        self._store, self._people = store, people
        self._read_at: object = None
        self._counting: dict[PuzzleAddress, tuple[str, Go]] = {}

    def at(self, address: PuzzleAddress) -> Go | None:
        """The go at this puzzle that counts."""
        return self._all().get(address, ("", None))[1]

    def of_kind(self, kind: str) -> list[Go]:
        """The go that counts at each puzzle: those that ended, in order, and then those under way."""
        return [go for _key, go in self._all().values() if go.address.kind == kind]

    def keep(self, go: Go, before: Go | None) -> None:
        """Store a go that carries on from `before`. Whatever another tab has stored since is merged."""
        owner = self._people.owner()
        key, text = entry_of(owner.id, go)
        held: dict[str, str] = {}
        for each in owner.ids:
            held |= self._store.versions(key_of(each, go.address))
        place = next((each for each in held if before and held[each] == entry_of(owner.id, before)[1]), None)
        if place is None:
            self._store.add(key, text)
        else:
            self._store.update(place, text, held[place])

    def set_aside(self, address: PuzzleAddress) -> None:
        """The go that counts has actions that do not fit its puzzle."""
        self._store.set_aside(self._all()[address][0])

    def _all(self) -> dict[PuzzleAddress, tuple[str, Go]]:
        """An entry that is damaged, or from a newer release, is passed over. It stays for export."""
        ids = self._people.me.ids
        if self._read_at != (self._store.revision, ids):
            found = [("", go) for each in ids for go in Logbook(self._store).counted_goes(each)]
            stored = (entry for each in ids for entry in self._store.under(f"{ATTEMPT.key}{each}:").items())
            for key, text in stored:
                try:
                    found.append((key, _read(text)))
                except RecordError:
                    continue
            self._read_at, self._counting = (self._store.revision, ids), {}
            for key, go in sorted(found, key=lambda entry: _precedence(entry[1])):
                self._counting.setdefault(go.address, (key, go))
        return self._counting
