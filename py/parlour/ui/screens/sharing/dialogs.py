"""The dialogs that make links of what is on the screen."""

import htpy as h
from htpy import Node

from parlour.ui.api.request import MatchRequest
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.reach import link_field, reach_note
from parlour.ui.kit.widgets import button, choices, copyable
from parlour.ui.screens.play import PlayScreen
from parlour.ui.screens.sharing.apart import ApartScreen
from parlour.ui.screens.sharing.sending import code_for
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.storage.links import LinkData


class Share(AppDialog):
    """A choice of what to share, and its link."""

    def __init__(self, app: Shell, wanted: str = "") -> None:
        super().__init__(app)
        assert isinstance(app.screen, PlayScreen) and app.screen.session, "only a table offers to share"
        self.session, self.autosave = app.screen.session, app.screen.autosave
        self._links = app.screen.links() if isinstance(app.screen, ApartScreen) else None
        """For a match on separate devices, what its screen offers."""
        self._coded = False
        self.what = wanted or next(iter(self.offers()))

    def address(self) -> Address:
        save = self.autosave.save
        if self.what == "deal":
            return MatchRequest.same_as(save.record).address()
        if self.what == "replay":
            return LinkData.of(save).address("review")
        if self.what == "match" and self.session.view.to_move is not None:
            # For one's own other device, so a daily puzzle stays one. A finished one would be a free win.
            return LinkData.of(save, draft=save.draft, notes=save.notes).address("link")
        return LinkData.of(save).address("link")

    def on_what(self, what: str) -> None:
        self.what = what

    def on_copy(self) -> None:
        self.app.copy(self.text())

    def title(self) -> str:
        return _("Share")

    def offers(self) -> dict[str, str]:
        """What can be shared now, with labels; the first is the usual choice."""
        own = {what: label for what, (label, _note, _address) in (self._links or {}).items()}
        if self.session.view.to_move is None:
            last = {"turn": own["turn"]} if "turn" in own else {}
            return {"replay": _("A replay"), "deal": _("This deal, as a challenge"), **last}
        if self._links is not None:
            return own or {"deal": _("This deal, as a challenge")}
        return {"deal": _("This deal, as a challenge"), "match": _("The match so far")}

    def text(self) -> str:
        own = (self._links or {}).get(self.what)
        return self.app.host.site + str(own[2] if own else self.address())

    def on_qr_code(self) -> None:
        self._coded = not self._coded

    def render(self) -> Node:
        link = self.text()
        notes = {
            "replay": _("Whoever opens it can step through the whole match, with the hands shown."),
            "deal": _("Whoever opens it starts from the same deal. See who does better."),
            "match": _("Open it on another device to go on from here."),
            **{what: note for what, (_label, note, _address) in (self._links or {}).items()},
        }
        return [
            choices(_("Link to"), "what", self.offers(), self.what, notes.get(self.what, "")),
            [reach_note(link), code_for(link)] if self._coded else link_field(link),
            button(
                _("Show the link") if self._coded else _("QR code"), "qr-code", kind="quiet", id="qr-code"
            ),
        ]

    def footer(self) -> Node:
        return [
            button(_("Export a file"), f"export-match {self.autosave.save.place}", picture="download"),
            button(_("Copy link"), "copy", kind="primary", picture="copy"),
        ]


class FullPage(AppDialog):
    """The way out of an embed whose sandbox forbids new tabs."""

    def title(self) -> str:
        return _("Open full page")

    def text(self) -> str:
        return self.app.host.site + str(self.app.screen.carried())

    def on_copy(self) -> None:
        self.app.copy(self.text())

    def render(self) -> Node:
        return [
            h.p[_("This page does not let Parlour open a new tab. Paste this link into one to go on there.")],
            copyable(self.text(), _("Link")),
        ]

    def footer(self) -> Node:
        return button(_("Copy link"), "copy", kind="primary", picture="copy")
