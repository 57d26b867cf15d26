"""Seats that this device takes in a match that is dealt already, and whose match that makes it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from parlour.core.record import Seat
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button
from parlour.ui.screens.people.picker import Picker
from parlour.ui.screens.shell import Shell


class Taking(Actor):
    """Which of this device's people sit in some seats of a table."""

    def __init__(self, app: Shell, seats: Sequence[Seat], own: Sequence[int]) -> None:
        self.app, self._seats, self._own = app, seats, own
        others = [seat for number, seat in enumerate(seats) if number not in own]
        if len(own) == 1:
            self.picker = Picker.for_one(app, seats[own[0]], others)
        else:
            self.picker = Picker(app, [seats[number] for number in own], elsewhere=others)

    @property
    def is_plain(self) -> bool:
        """Whether there is nothing to ask."""
        return len(self._own) == 1 and not self.app.people.several

    def parts(self) -> list[Actor]:
        return [self.picker]

    def keep(self) -> dict[int, Seat] | None:
        """Who sits where. None if they cannot sit like this, and the player has been told why."""
        if fault := self.picker.fault():
            self.app.refuse(fault)
            return None
        return dict(zip(self._own, self.picker.keep(), strict=True))

    def question(self) -> Node:
        """Whoever shows it answers the action `go-on`."""
        go_on = button(_("Continue"), "go-on", kind="primary", id="go-on")
        return [h.h2[_("Who are you?")], self.render(), h.div(".buttons")[go_on]]

    def render(self) -> Node:
        if len(self._own) == 1:
            return self.picker.faces(_("Who plays here?"))
        return h.div(".stack")[self.picker.faces(_("Who plays here?")), self.picker.rows()]


def taken_by(seats: Sequence[Seat], sitters: Mapping[int, Seat]) -> tuple[Seat, ...]:
    """A seat keeps any name that it has, because other devices know the match by its names."""
    return tuple(
        replace(sitters[number], name=seat.name or sitters[number].name) if number in sitters else seat
        for number, seat in enumerate(seats)
    )


def watched(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """With their names and faces, but counting for nobody."""
    return tuple(replace(seat, person="") for seat in seats)


def has_own_person(app: Shell, seats: Sequence[Seat], own: Collection[int]) -> bool:
    return any(app.people.get(seats[number].person) for number in own)


def turn_to(app: Shell, seats: Sequence[Seat], own: Collection[int] | None = None) -> None:
    """If whoever is playing has none of these seats, the first person who has one is playing now."""
    here = [seat for number, seat in enumerate(seats) if own is None or number in own]
    sitting = [person for seat in here if (person := app.people.get(seat.person))]
    if sitting and app.people.me not in sitting:
        app.people.switch_to(sitting[0])
        app.apply_language()
