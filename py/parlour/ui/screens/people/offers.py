"""Names from earlier matches, offered as people. Nothing moves until someone says who it was."""

from collections.abc import Callable
from itertools import islice

import htpy as h
from htpy import Node

from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.icons import icon
from parlour.ui.kit.widgets import button, face_button
from parlour.ui.screens.people.choosing import people_row
from parlour.ui.screens.people.form import PersonForm
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.storage.claims import Claim, Claims
from parlour.ui.storage.people import Person

SHOWN = 6


def _claims(app: Shell) -> Claims:
    return Claims(app.store, app.saves, app.people, app.device)


class Offers(Actor):
    def __init__(self, app: Shell, done: Callable[[], None]) -> None:
        """`done` is called when seats have moved."""
        self.app, self._done = app, done

    def on_offer(self, token: str) -> None:
        if claim := _claims(self.app).open().get(token):
            self.app.open(WhoWasIt(self.app, claim, self._done))

    def render(self) -> Node:
        offers = [
            button([h.bdi[claim.name], f" ({len(claim.seats)})"], f"offer {token}")
            for token, claim in islice(_claims(self.app).open().items(), SHOWN)
        ]
        return (
            bool(offers)
            and h.section("#offers.offers")[
                h.p[_("These names are in earlier matches. Tap one to say who it is.")],
                h.div(".buttons")[offers],
            ]
        )


class WhoWasIt(AppDialog):
    def __init__(self, app: Shell, claim: Claim, done: Callable[[], None]) -> None:
        super().__init__(app)
        self._claim, self._done = claim, done
        self._chosen = app.people.named(claim.name)
        """None for a new person."""

    def on_who(self, person_id: str = "") -> None:
        self._chosen = next((each for each in self.app.people.all() if each.id == person_id), None)

    def on_decline(self) -> None:
        _claims(self.app).decline(self._claim.name)
        self.app.close()

    def on_confirm(self) -> None:
        people, name = self.app.people, self._claim.name
        people.owner()
        if person := self._chosen and people.get(self._chosen.id):
            self.app.close()
            self._seat(person)
        else:
            form = PersonForm(self.app, done=self._seat)
            form.name = name
            self.app.open(form)

    def _seat(self, person: Person) -> None:
        people, claim = self.app.people, self._claim
        if self.app.store.failing:  # the seats might be stored, and their person not
            self.app.refuse(_("Storage is full or blocked. Make room, and then tap the name again."))
            return
        count = len(_claims(self.app).accept(claim, person))
        if count and not (person.name or people.named(claim.name)):
            person = people.change(person, claim.name, person.face)
        moved = ngettext("{name} has {count} match more.", "{name} has {count} matches more.", count)
        left = count < len(claim.seats) and _("Nobody can have two seats at one table, so the rest stay.")
        self.app.say(f"{moved.format(name=person.called, count=count)} {left or ''}".strip())
        self._done()

    def title(self) -> str:
        return _("Who is {name}?").format(name=self._claim.name)

    def render(self) -> Node:
        count = len(self._claim.seats)
        words = ngettext(
            "This name is in {count} match, which will count for whoever you choose.",
            "This name is in {count} matches, which will count for whoever you choose.",
            count,
        )
        new = face_button(icon("plus"), _("New"), "who", self._chosen is None)
        chosen = [self._chosen] if self._chosen else []
        return [h.p[words.format(count=count)], people_row(self.app.people, self.title(), "who", chosen, new)]

    def footer(self) -> Node:
        label = _("Add to their record") if self._chosen else _("Add a person")
        return [button(_("Do not ask again"), "decline"), button(label, "confirm", kind="primary")]
