"""The dialog that deletes old matches together."""

from datetime import timedelta

import htpy as h
from htpy import Node

from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.widgets import button, choices
from parlour.ui.screens.shell import AppDialog
from parlour.ui.storage.saves import Heading


class DeleteOld(AppDialog):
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
