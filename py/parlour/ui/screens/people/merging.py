"""The dialog that makes whoever is playing, and another entry, one person."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from parlour.ui.kit.i18n import _
from parlour.ui.kit.portraits import animal_name, portrait
from parlour.ui.kit.widgets import button, choices, face_button
from parlour.ui.screens.people.choosing import people_row
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.storage.people import Person


class MergePeople(AppDialog):
    def __init__(self, app: Shell, done: Callable[[], None]) -> None:
        super().__init__(app)
        self._done, self._own = done, app.people.me
        self._pair: tuple[Person, Person] | None = None
        self._name = self._face = 0
        """Which of the pair keeps theirs."""

    def on_twin(self, person_id: str) -> None:
        if self._pair:
            self._pair = None
        elif (other := self.app.people.get(person_id)) and self._can_be_one(self._own, other):
            self._pair = self._own, other
            self._name = 0 if self._own.name or not other.name else 1

    def on_kept_name(self, which: str) -> None:
        self._name = int(which)

    def on_kept_face(self, which: str) -> None:
        self._face = int(which)

    def on_confirm(self) -> None:
        people = self.app.people
        if self._pair is None:
            self.app.refuse(_("Choose the other entry first."))
        elif any(people.get(person.id) != person for person in self._pair):
            self.app.close()
            self.app.refuse(_("One of them has just been changed in another tab, so nothing was merged."))
        elif self._can_be_one(*self._pair):
            both = people.link(*self._pair)
            people.change(both, self._pair[self._name].name, self._pair[self._face].face)
            # A table that was only set for the two would have one person in two seats.
            unplayed = (each for each in self.app.saves.live() if not (each.played or each.apart))
            twice = (each for each in unplayed if sum(sitter in both.ids for sitter in each.people) > 1)
            self.app.saves.delete(self.app.saves.opened(twice))
            self.app.close()
            self.app.apply_language()
            self._done()

    def _can_be_one(self, first: Person, second: Person) -> bool:
        """If not, it says why."""
        saves = self.app.saves
        tables = [set(each.people) for each in saves.headings() if each.played or each.apart]
        tables += ({seat.person for seat in each.record.seats} for each in saves.results())
        if met := any(table.intersection(first.ids) and table.intersection(second.ids) for table in tables):
            words = _("{first} and {second} have sat at one table, so they are two people.")
            self.app.refuse(words.format(first=first.called, second=second.called))
        return not met

    def title(self) -> str:
        return _("Merge two entries")

    def render(self) -> Node:
        people, question = self.app.people, _("Which of these is you as well?")
        others = [person for person in people.all() if person != self._own]
        return [
            h.p[question],
            people_row(
                people, question, "twin", self._pair or (), among=self._pair[1:] if self._pair else others
            ),
            self._pair and self._what_stays(self._pair),
        ]

    def _what_stays(self, pair: tuple[Person, Person]) -> Node:
        faces = (
            face_button(portrait(each.face), animal_name(each.face), f"kept-face {n}", n == self._face)
            for n, each in enumerate(pair)
        )
        return [
            choices(
                _("The name that stays"), "kept-name", dict(enumerate(p.called for p in pair)), self._name
            ),
            h.fieldset(".field")[h.legend[_("The face that stays")], h.div(".faces")[faces]],
            h.p[_("The two records become one, and cannot be parted again.")],
        ]

    def footer(self) -> Node:
        merge = button(_("Merge"), "confirm", kind="primary", enabled=self._pair is not None)
        return [button(_("Keep both"), "close"), merge]
