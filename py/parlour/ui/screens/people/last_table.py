"""The table that a form begins with. It is worked out from the matches, so nothing more is stored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.record import Seat
from parlour.ui.screens.shell import Shell
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save


class Sitter(NamedTuple):
    seat: Seat
    away: bool = False


def own_matches(app: Shell) -> Iterator[Save]:
    """Those of whoever is playing, the latest first, and then the results of deleted ones.

    A match from before there were people is anyone's, unless it was only watched.
    """
    mine = app.mine
    for save in app.saves.opened(mine.headings()):
        seats = save.record.seats
        if mine.person.seat_in(seats) is not None or not (save.apart or any(seat.face for seat in seats)):
            yield save
    yield from mine.results()


def sitters_of(save: Save, people: People) -> list[Sitter]:
    """Without anyone who has been removed since, and with two who have been merged only once."""
    seats, sitters = save.record.seats, []
    for number, seat in enumerate(seats):
        away, person = (
            bool(save.apart and not seat.bot and number not in save.apart.seats),
            people.get(seat.person),
        )
        if person.seat_in(seats) == number if person else away or not seat.person:
            sitters.append(Sitter(seat, away))
    return sitters


def last_table(app: Shell) -> list[Sitter]:
    """Where whoever is playing last sat, in any game but a solitaire. Empty if they never have."""
    save = next((save for save in own_matches(app) if len(save.record.seats) > 1), None)
    return sitters_of(save, app.people) if save else []


def company(sitters: Sequence[Sitter]) -> list[tuple[str, bool]]:
    """A value that is equal for two tables of the same people."""
    return sorted((each.seat.person or each.seat.name, each.away) for each in sitters if not each.seat.bot)


def fitted(sitters: Sequence[Sitter], sizes: Sequence[int], filler: Seat, people: People) -> list[Sitter]:
    """For a game of these sizes. Bots are the first to go, and whoever is playing is the last."""

    def claim(number: int) -> tuple[bool, bool]:
        return sitters[number].seat.person not in people.me.ids, bool(sitters[number].seat.bot)

    staying = sorted(sorted(range(len(sitters)), key=claim)[: sizes[-1]])
    return [sitters[number] for number in staying] + [Sitter(filler)] * (sizes[0] - len(staying))


def last_people(app: Shell, sizes: Sequence[int]) -> list[Seat]:
    """For a game on a real table, which has no bots and no other devices."""
    sitters = [each for each in last_table(app) if not (each.seat.bot or each.away)]
    return [
        each.seat for each in fitted(sitters or [Sitter(app.people.me.seat())], sizes, Seat(), app.people)
    ]
