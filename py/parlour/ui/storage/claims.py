"""Seats that have a name and that nobody has taken, as in matches from before there were people."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from parlour.core.record import Seat
from parlour.ui.kit.names import looks_like
from parlour.ui.storage.keys import fingerprint
from parlour.ui.storage.kinds import PROGRESS
from parlour.ui.storage.people import People, Person
from parlour.ui.storage.returning import judgement_key
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store
from parlour.ui.storage.values import StoredValues

DECLINED = "declined "
"""How a name in the device's values begins, if it says that some name is not to be offered again."""


def token_of(name: str) -> str:
    return fingerprint(name.casefold())


@dataclass
class Claim:
    name: str
    seats: dict[str, int] = field(default_factory=dict)
    """By the id of its match. If two at one table have the name, it is the first of them."""


class Claims:
    def __init__(self, store: Store, saves: Saves, people: People, device: StoredValues) -> None:
        self._store, self._saves, self._people, self._device = store, saves, people, device

    def open(self) -> dict[str, Claim]:
        """By their tokens, with the most matches first."""
        headings = (h for h in self._saves.live() if h.apart or h.played)
        saves = list(self._saves.opened(headings))
        known = {save.id for save in saves}
        found: dict[str, Claim] = {}
        for save in (*saves, *(result for result in self._saves.results() if result.id not in known)):
            for number, name in self._names_in(save):
                found.setdefault(token_of(name), Claim(name)).seats.setdefault(save.id, number)
        ordered = sorted(found.items(), key=lambda entry: (-len(entry[1].seats), entry[1].name))
        return {token: claim for token, claim in ordered if not self.is_declined(claim.name)}

    def _names_in(self, save: Save) -> Iterator[tuple[int, str]]:
        for number, seat in enumerate(save.record.seats):
            if seat.name and not (seat.bot or seat.face or save.is_elsewhere(number)):
                person = self._people.get(seat.person)
                if not (person and looks_like(person.name, seat.name)):
                    yield number, seat.name

    def is_declined(self, name: str) -> bool:
        return self._device.get(DECLINED + token_of(name), False)

    def decline(self, name: str) -> None:
        self._device.set(DECLINED + token_of(name), True)

    def accept(self, claim: Claim, person: Person) -> set[str]:
        """Seat them, except where they have another seat. It gives the ids of the matches that moved."""
        moved = set()

        def seats_of(save: Save) -> list[Seat]:
            seats, number = list(save.record.seats), claim.seats[save.id]
            seat = seats[number] if number < len(seats) else Seat()
            is_open = not (seat.bot or seat.face) and token_of(seat.name) == token_of(claim.name)
            if is_open and person.seat_in(seats) in (None, number):
                seats[number] = replace(person.seat(), name=seat.name)
                moved.add(save.id)
            return seats

        for match_id in claim.seats:
            self._saves.reseat(match_id, seats_of)
        judgements = self._store.under(PROGRESS.key).items()
        places = {
            old: (judgement_key(old, text, self._saves, self._people), text) for old, text in judgements
        }
        self._store.move({old: [entry] for old, entry in places.items() if entry[0] != old})
        return moved
