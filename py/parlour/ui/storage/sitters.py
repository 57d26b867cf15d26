"""Who sits in a record's seats. A record has only names, so saves and links keep the people beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from parlour.core.document import bad_field, field
from parlour.core.record import Record, Seat
from parlour.ui.kit.portraits import FACES
from parlour.ui.storage.identity import is_id


def people_json(record: Record) -> dict[str, Any]:
    """The field `people`, with an id and a face for each seat. It is left out if nobody is known."""
    people = [[seat.person, seat.face] for seat in record.seats]
    return {"people": people} if any(map(any, people)) else {}


def same_with_people(first: Record, second: Record) -> bool:
    """As `==`, for which people do not count."""
    return first == second and people_json(first) == people_json(second)


def with_people(record: Record, document: Mapping[str, Any]) -> Record:
    """The record with the people of that field. Raises `RecordError`."""
    if "people" not in document:
        return record
    people = field(document, "people", list)
    if len(people) != len(record.seats):
        raise bad_field("people")
    return replace(record, seats=tuple(map(with_person, record.seats, people)))


def with_person(seat: Seat, stored: object) -> Seat:
    """The seat with one entry of that field. Raises `RecordError`."""
    match stored:
        case [str(person), str(face)] if not person or is_id(person):
            # A newer release may have more faces.
            return seat if seat.bot else replace(seat, person=person, face=face if face in FACES else "")
    raise bad_field("people")


def without_people(record: Record) -> Record:
    return replace(record, seats=tuple(Seat(seat.name, seat.bot) for seat in record.seats))


def surer_seat(held: Seat, other: Seat) -> Seat:
    """One seat as two copies of a match have it. Who sits there is this device's to say, if it has said so.

    A seat has a face once someone has taken it. With a person and no face, it was only put down to them.
    """
    surer = max(held, other, key=lambda seat: (bool(seat.face), bool(seat.person)))
    return replace(surer, name=max(held.name, other.name))


def put_down_to(person: str, record: Record, seats: Sequence[int]) -> Record:
    """The record with that person in the seat, if these are just one. It is for a match that names nobody."""
    if len(seats) != 1:
        return record
    sitters = list(record.seats)
    sitters[seats[0]] = replace(sitters[seats[0]], person=person, face="")
    return replace(record, seats=tuple(sitters))
