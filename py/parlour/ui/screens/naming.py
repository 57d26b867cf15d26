"""Saying who played a match that began without its people. It then counts for them."""

from htpy import Node

from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button
from parlour.ui.screens.dialogs import SessionDialog
from parlour.ui.screens.people.picker import Picker
from parlour.ui.screens.people.taking import turn_to
from parlour.ui.screens.play import PlayScreen
from parlour.ui.screens.shell import Shell
from parlour.ui.session.session import Session


class Naming(SessionDialog):
    def __init__(self, app: Shell, session: Session) -> None:
        super().__init__(app, session)
        self.picker = Picker(app, [session.match.seats[seat] for seat in session.company.here])

    def parts(self) -> list[Actor]:
        return [self.picker]

    def on_keep_names(self) -> None:
        app, session, screen = self.app, self.session, self.app.screen
        assert isinstance(screen, PlayScreen), "only the end of a match offers this"
        if fault := self.picker.fault():
            app.refuse(fault)
            return
        picked = dict(zip(session.company.here, self.picker.keep(), strict=True))
        seats = tuple(picked.get(number, seat) for number, seat in enumerate(session.match.seats))
        screen.autosave.save = app.saves.put_seated(screen.autosave.save, seats)
        turn_to(app, seats)
        session.match.seats, session.host.seats = seats, app.people.dressed(seats)
        session.show(session.view.seat)
        app.close()

    def title(self) -> str:
        return _("Who played?")

    def render(self) -> Node:
        scores, here = self.session.match.scores, self.session.company.here
        return [self.picker.faces(_("People")), self.picker.rows(lambda number: str(scores[here[number]]))]

    def footer(self) -> Node:
        return button(_("Done"), "keep-names", kind="primary")
