"""Names for the people in a match that began without them. A rematch and the next form keep them."""

from dataclasses import replace

import htpy as h
from htpy import Node

from parlour.core.record import MAX_NAME, tidy_name
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, text_field
from parlour.ui.screens.dialogs import SessionDialog
from parlour.ui.screens.shell import Shell
from parlour.ui.session.session import Session


class Naming(SessionDialog):
    def __init__(self, app: Shell, session: Session) -> None:
        super().__init__(app, session)
        self.typed = {seat: session.match.seats[seat].name for seat in session.company.here}

    def on_name(self, seat: str, name: str) -> None:
        self.typed[int(seat)] = name

    def on_keep_names(self) -> None:
        session = self.session
        session.match.seats = tuple(
            replace(seat, name=tidy_name(self.typed.get(number, seat.name)))
            for number, seat in enumerate(session.match.seats)
        )
        session.host.seats = self.app.people.dressed(session.match.seats)
        session.show(session.view.seat)
        self.app.close()

    def title(self) -> str:
        return _("Add names")

    def render(self) -> Node:
        return h.div(".seat-rows")[
            (
                text_field(self.session.host.name(seat), f"name {seat}", name, maxlength=MAX_NAME)
                for seat, name in self.typed.items()
            )
        ]

    def footer(self) -> Node:
        return button(_("Done"), "keep-names", kind="primary")
