"""The dialogs that delete one match, or the old ones together."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial

import htpy as h
from htpy import Node

from parlour.ui.kit.actions import Confirm
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.widgets import button, choices, switch
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Heading


def _is_listed_for_others(people: People, sitters: Iterable[str]) -> bool:
    return people.several and set(filter(None, map(people.get, sitters))) != {people.me}


def delete_one(app: Shell, save: Save) -> Confirm:
    gone = _("It will be gone from this device. Your statistics and streaks stay.")
    if _is_listed_for_others(app.people, (seat.person for seat in save.record.seats)):
        gone = _("It will be gone for everyone on this device. Everyone’s statistics and streaks stay.")
    return Confirm(
        _("Delete this match?"), gone, _("Keep it"), _("Delete"), partial(app.saves.delete, [save])
    )


class DeleteOld(AppDialog):
    days = 30
    """How long a match must have lain untouched; 0 takes every finished one instead."""
    everyone_s = False

    def _chosen(self) -> list[Heading]:
        before = (self.app.host.now() - timedelta(days=self.days)).timestamp()
        headings = self.app.saves.headings() if self.everyone_s else self.app.mine.headings()
        return [each for each in headings if (each.updated < before if self.days else each.over)]

    def on_age(self, days: str) -> None:
        self.days = int(days)

    def on_everyone(self, on: str) -> None:
        self.everyone_s = on == "True"

    def on_confirm(self) -> None:
        self.app.saves.delete(self.app.saves.opened(self._chosen()))
        self.app.close()

    def title(self) -> str:
        return _("Delete old matches")

    def render(self) -> Node:
        ages, people = (
            {365: _("Over a year old"), 30: _("Over a month old"), 0: _("All finished")},
            self.app.people,
        )
        count = sum(each.played and _is_listed_for_others(people, each.people) for each in self._chosen())
        shared = ngettext(
            "{count} of them is someone else’s too, and goes for everyone.",
            "{count} of them are other people’s too, and go for everyone.",
            count,
        )
        return [
            choices(_("Which"), "age", ages, self.days),
            people.several and switch(_("Everyone’s matches, not only mine"), "everyone", self.everyone_s),
            count > 0 and not self.everyone_s and h.p[shared.format(count=count)],
            h.p[_("Your statistics and streaks stay. To keep the moves too, export everything first.")],
        ]

    def footer(self) -> Node:
        count = sum(each.played for each in self._chosen())
        label = ngettext("Delete {count} match", "Delete {count} matches", count).format(count=count)
        return [
            button(_("Export everything"), "export-all", picture="download"),
            button(label, "confirm", kind="primary", enabled=count > 0),
        ]
