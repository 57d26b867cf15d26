"""Export, import, and the box into which a link is pasted."""

import re

import htpy as h
from htpy import Node

from parlour.core.errors import excerpt
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.finder import find_address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.icons import icon
from parlour.ui.kit.widgets import button
from parlour.ui.screens.shell import Shell
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.belongings import Belongings


class Transfer(Actor):
    def __init__(self, app: Shell) -> None:
        self.app, self._pasted = app, ""

    def on_export_all(self) -> None:
        self.app.host.download(f"parlour-{self.app.host.now().date()}.json", export_all(self.app.store))

    def on_export_person(self, person_id: str) -> None:
        app = self.app
        if person := app.people.get(person_id):
            name = "-".join(["parlour", *re.findall(r"\w+", person.called), str(app.host.now().date())])
            app.host.download(f"{name}.json", Belongings(app.store, app.saves, app.people, person).file())

    def on_paste(self, text: str) -> None:
        self._pasted = text

    def on_follow(self) -> None:
        found = find_address(self._pasted)
        if found is None:
            self.app.refuse(_("It is not a link to a Parlour match."))
            return
        address, doubtful = found
        self.app.go(address)
        if doubtful:
            words = _("“{text}” came after a space, so it was not taken as part of the link.")
            self.app.say(words.format(text=excerpt(doubtful)))

    def headway(self) -> Node:
        if not (running := self.app.importing):
            return None
        label = _("Importing: {done} of {total}").format(done=running.done, total=running.total)
        return h.label("#importing.stack")[label, h.progress(value=running.done, max=running.total or 1)]

    def render(self) -> Node:
        people = self.app.people
        return h.section(".stack")[
            h.h2[_("Move and keep")],
            h.div(".buttons")[
                people.several
                and button(_("Export my record"), f"export-person {people.me.id}", picture="person"),
                button(_("Export everything"), "export-all", picture="download"),
                h.label(".button.file-button")[
                    icon("share"), _("Import a file"), h.input("#import", type="file", data_file="import")
                ],
            ],
            h.form(".paste", data_submit="follow")[
                h.input(
                    "#paste",
                    value=self._pasted,
                    autocomplete="off",
                    aria_label=_("Paste a link"),
                    placeholder=_("Paste a link"),
                    data_input="paste",
                ),
                button(_("Open"), "follow"),
            ],
        ]
