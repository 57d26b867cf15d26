"""Getting a link to another device: by the system's share sheet, the clipboard, or a QR code."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.qr import LONGEST, qr_svg
from parlour.ui.kit.reach import is_loopback, reach_note
from parlour.ui.kit.widgets import button, copyable
from parlour.ui.screens.shell import AppDialog, Shell


def code_for(url: str) -> Node:
    if len(url.encode()) > LONGEST:
        return h.p(".note")[_("This link is too long for a QR code.")]
    return h.div(".qr-box")[qr_svg(url, _("QR code of the link"))]


class Sending(AppDialog):
    """One link, and each way to send it. `send` takes the quickest, and opens this only if that fails."""

    def __init__(
        self, app: Shell, heading: str, note: str, address: Address, sent: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(app)
        self._heading, self._note, self.sent = heading, note, sent
        self.url = app.host.site + str(address)

    def send(self) -> None:
        if is_loopback(self.url):
            self.app.open(self)  # so that its warning is read before the link is sent
        elif self.app.host.can_share:
            self.app.host.share(self.url, self._shared)
        else:
            self.on_copy()

    def on_share_link(self) -> None:
        self.app.host.share(self.url, self._shared)

    def on_copy(self) -> None:
        self.app.host.copy(self.url, self._copied)

    def _shared(self, done: bool) -> None:
        if done:
            self.sent()
        else:
            self.app.open(self)
        self.app.redraw()

    def _copied(self, allowed: bool) -> None:
        if allowed:
            self.app.say(_("The link is copied. Paste it into a message."))
        else:
            self.app.say(_("The browser does not allow copying here. Select the text."))
        self._shared(allowed)

    def title(self) -> str:
        return self._heading

    def render(self) -> Node:
        return [
            reach_note(self.url),
            code_for(self.url),
            h.p(".note")[self._note],
            copyable(self.url, _("Link"), rows=1),
        ]

    def footer(self) -> Node:
        share = self.app.host.can_share
        return [
            button(_("Copy link"), "copy", kind="" if share else "primary", picture="copy"),
            share and button(_("Share"), "share-link", kind="primary", picture="share"),
        ]
