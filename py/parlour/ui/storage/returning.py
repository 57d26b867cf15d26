"""A copy of a match that knows less of who played than this device does.

One person's file leaves the others out, and an old file knows nobody. Neither may undo what is known here.
"""

from collections.abc import Iterable
from dataclasses import replace

from parlour.core.errors import RecordError
from parlour.core.record import Seat
from parlour.ui.storage.identity import deal_id
from parlour.ui.storage.keys import stem
from parlour.ui.storage.kinds import COUNTED, PROGRESS
from parlour.ui.storage.merging import names_clash
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store


def as_known_here(save: Save, copies: Iterable[Save]) -> Save:
    """`copies` are this device's saves and results with the same id."""
    alike = [held for held in copies if _is_one_table(held, save)]
    if not alike:
        return save
    held = max(alike, key=lambda each: each.record.moves == save.record.moves)
    pairs = list(zip(held.record.seats, save.record.seats, strict=True))
    names, ids = {own.name for own, _ in pairs} - {""}, {own.person for own, _ in pairs}

    def is_in_place(own: Seat, other: Seat) -> bool:
        """The copies do not disagree about where this person sat, whoever has been renamed since."""
        is_theirs = own.person == other.person or not (own.person or other.person in ids)
        return bool(other.person) and is_theirs and other.name not in names - {own.name}

    is_one_seating = any(is_in_place(*pair) for pair in pairs)

    def seat(own: Seat, other: Seat) -> Seat:
        if is_one_seating and own.name and not other.person:
            return own
        if is_in_place(own, other) and not own.person:
            return replace(other, name=own.name or other.name)
        is_surer = (own.face or own.person) and not other.face
        return own if is_surer and not names_clash([own], [other]) else other

    known = save.with_seats(seat(*pair) for pair in pairs)
    is_stripped = any(own.person and not other.person for own, other in pairs)
    if is_stripped and save.draft is None and held.record.moves == save.record.moves:
        return replace(known, draft=held.draft)
    return known


def given_back(held: Save, told: Save, people: People) -> list[Seat]:
    """A held copy's seats. One that is a stranger's goes to the person whose own file says that it is theirs.

    Someone has more than one id after a merge, and a removal leaves only the first in their seats.
    """
    seats = list(held.record.seats)
    for number, other in enumerate(told.record.seats if _is_one_table(held, told) else ()):
        own, person = seats[number], people.get(other.person)
        if own.person and not people.get(own.person) and person and person.seat_in(seats) is None:
            seats[number] = replace(other, name=own.name)
    return seats


def counted_key(key: str, store: Store, people: People) -> str:
    """A puzzle of the first release stays with whoever has it already."""
    rest = key.removeprefix(COUNTED.key).partition(":")[2]
    keys = (f"{COUNTED.key}{each}:{rest}" for person in people.all() for each in person.ids)
    return next(filter(store.read, keys), key)


def judgement_key(key: str, text: str, saves: Saves, people: People) -> str:
    """The coach's verdict on a solo match belongs to whoever is known to have played it."""
    try:
        match_id = stem(str(PROGRESS.loads(text).get("match")))
    except RecordError:
        return key
    owner, _colon, rest = key.removeprefix(PROGRESS.key).partition(":")
    for save in saves.copies(match_id):
        seats = [seat for seat in save.record.seats if not seat.bot]
        if len(seats) == 1 and (person := people.get(seats[0].person)) and owner not in person.ids:
            return f"{PROGRESS.key}{person.id}:{rest}"
    return key


def _is_one_table(held: Save, save: Save) -> bool:
    """An id that was worked out from the deal may be that of two tables."""
    own, other = held.record, save.record
    if [seat.bot for seat in own.seats] != [seat.bot for seat in other.seats] or own.game != other.game:
        return False
    return save.id != deal_id(other) or not names_clash(own.seats, other.seats)
