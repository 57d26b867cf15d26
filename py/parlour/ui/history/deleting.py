"""The dialogs that delete one match, or all the old ones."""

from datetime import timedelta
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.ui.i18n import _, ngettext
from parlour.ui.screen import Dialog
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Heading
from parlour.ui.widgets import button, choices

if TYPE_CHECKING:
    from parlour.ui.app import App


class DeleteOne(Dialog):
    def __init__(self, app: "App", save: Save) -> None:
        super().__init__(app)
        self.save = save

    def on_confirm(self) -> None:
        self.app.saves.delete([self.save])
        self.app.close()

    def title(self) -> str:
        return _("Delete this match?")

    def render(self) -> Node:
        return h.p[_("It will be gone from this device. Your statistics and streaks stay.")]

    def footer(self) -> Node:
        return [button(_("Keep it"), "close"), button(_("Delete"), "confirm", kind="primary")]


class DeleteOld(Dialog):
    days = 30
    """How long a match must have lain untouched; 0 takes every finished one instead."""

    def _chosen(self) -> list[Heading]:
        before = (self.app.host.now() - timedelta(days=self.days)).timestamp()
        return [
            each for each in self.app.saves.headings() if (each.updated < before if self.days else each.over)
        ]

    def on_age(self, days: str) -> None:
        self.days = int(days)

    def on_confirm(self) -> None:
        self.app.saves.delete(self.app.saves.opened(self._chosen()))
        self.app.close()

    def title(self) -> str:
        return _("Delete old matches")

    def render(self) -> Node:
        ages = {365: _("Over a year old"), 30: _("Over a month old"), 0: _("All finished")}
        return [
            choices(_("Which"), "age", ages, self.days),
            h.p[_("Your statistics and streaks stay. To keep the moves too, export everything first.")],
        ]

    def footer(self) -> Node:
        count = sum(each.played for each in self._chosen())
        label = ngettext("Delete {count} match", "Delete {count} matches", count).format(count=count)
        return [
            button(_("Export everything"), "export-all", picture="download"),
            button(label, "confirm", kind="primary", enabled=count > 0),
        ]
