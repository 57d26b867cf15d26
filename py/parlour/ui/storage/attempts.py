"""The player's attempts at puzzles: one key for each puzzle, which holds the actions so far."""

from parlour.core.document import bad_field, field
from parlour.core.errors import RecordError
from parlour.core.puzzles import Attempt, Marks, PuzzleAddress
from parlour.ui.api.puzzles import Go
from parlour.ui.storage.kinds import ATTEMPT
from parlour.ui.storage.merging import actions_of
from parlour.ui.storage.progress import LARGEST, Logbook
from parlour.ui.storage.store import Entry, Store

NO_MARKS = Marks(0, 0, 0, 0, 0)


def key_of(address: PuzzleAddress) -> str:
    return f"{ATTEMPT.key}{address.kind}:{address.level}:{address.seed}"


def entry_of(go: Go) -> Entry:
    """The marks follow from the actions. They are kept so that a list need not deal every puzzle."""
    fields = {**go.address._asdict(), "actions": go.attempt.actions, "ended": go.ended}
    if go.ended:
        fields["marks"] = go.marks
    return key_of(go.address), ATTEMPT.dumps(fields)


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
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read_at = -1
        self._counting: dict[PuzzleAddress, tuple[str, Go]] = {}

    def at(self, address: PuzzleAddress) -> Go | None:
        """The go at this puzzle that counts."""
        return self._all().get(address, ("", None))[1]

    def of_kind(self, kind: str) -> list[Go]:
        """The go that counts at each puzzle: those that ended, in order, and then those under way."""
        return [go for _key, go in self._all().values() if go.address.kind == kind]

    def keep(self, go: Go, before: Go | None) -> None:
        """Store a go that carries on from `before`. Whatever another tab has stored since is merged."""
        key, text = entry_of(go)
        held = self._store.versions(key)
        place = next((each for each in held if before and held[each] == entry_of(before)[1]), None)
        if place is None:
            self._store.add(key, text)
        else:
            self._store.update(place, text, held[place])

    def set_aside(self, address: PuzzleAddress) -> None:
        """The go that counts has actions that do not fit its puzzle."""
        self._store.set_aside(self._all()[address][0])

    def _all(self) -> dict[PuzzleAddress, tuple[str, Go]]:
        """An entry that is damaged, or from a newer release, is passed over. It stays for export."""
        if self._read_at != self._store.revision:
            found = [("", go) for go in Logbook(self._store).counted_goes()]
            for key, text in self._store.under(ATTEMPT.key).items():
                try:
                    found.append((key, _read(text)))
                except RecordError:
                    continue
            self._read_at, self._counting = self._store.revision, {}
            for key, go in sorted(found, key=lambda entry: _precedence(entry[1])):
                self._counting.setdefault(go.address, (key, go))
        return self._counting
