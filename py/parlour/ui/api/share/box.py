"""The one box in which anything is shared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import htpy as h
from htpy import Node

from parlour.ui.api.page import PageHost
from parlour.ui.api.share.embed import Embed
from parlour.ui.api.share.exhibit import Exhibit, Offer
from parlour.ui.api.share.picture import PictureDialog
from parlour.ui.kit.actions import Dialog
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.qr import LONGEST, qr_svg
from parlour.ui.kit.reach import is_loopback, reach_note
from parlour.ui.kit.widgets import button, choices, copyable


@dataclass
class ShareBox(Dialog):
    """Open it as a dialog, `send` it, or draw it `inline` and name it among the page's `parts`.

    A page with no room for all of it may draw only its `qr_code` or its `copy_button`.
    """

    app: PageHost
    what: Address | Mapping[str, Offer] | str
    """A link, a choice of links with the usual one first, or a result in words."""
    heading: str = ""
    note: str = ""
    code: Literal["none", "on request", "shown"] = "none"
    share_sheet: bool = False
    """Whether to offer the system's, where it has one."""
    exhibit: Exhibit | None = None
    """What to make a picture or an embed of."""
    buttons: Node = None
    """The caller's own, which it must answer."""
    sent: Callable[[], None] = lambda: None
    chosen: str = ""
    _code_requested: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.what, Mapping) and self.chosen not in self.what:
            self.chosen = next(iter(self.what))

    @property
    def text(self) -> str:
        if isinstance(self.what, str):
            return self.what
        address = self.what if isinstance(self.what, Address) else self.what[self.chosen].address
        return self.app.host.site + str(address)

    def send(self) -> None:
        """Take the quickest way, and open the dialog only if that fails."""
        if is_loopback(self.app.host.site):
            self.app.open(self)  # so that its warning is read before the link is sent
        elif self.app.host.can_share:
            self.on_share_link()
        else:
            self.app.copy(self.text, self._copied_unseen)

    def copy_or_open(self) -> None:
        self.app.copy(self.text, self._handed_over)

    def _copied_unseen(self, done: bool) -> None:
        if done:
            self.app.say(_("The link is copied. Paste it into a message."))
        self._handed_over(done)

    def _handed_over(self, done: bool) -> None:
        if done:
            self.sent()
        else:
            self.app.open(self)
        self.app.redraw()

    # Actions

    def on_what(self, name: str) -> None:
        self.chosen = name

    def on_copy(self) -> None:
        self.app.copy(self.text, lambda done: self.sent() if done else None)

    def on_share_link(self) -> None:
        self.app.host.share(self.text, self._handed_over)

    def on_qr_code(self) -> None:
        self._code_requested = not self._code_requested

    def on_publish_as(self, kind: str) -> None:
        if self.exhibit:
            self.app.open((Embed if kind == "embed" else PictureDialog)(self.app, self.exhibit))

    # Drawing

    def title(self) -> str:
        return self.heading or _("Share")

    def render(self) -> Node:
        return self._body(rows=1 if self.code == "shown" else 4)

    def _body(self, rows: int) -> Node:
        if isinstance(self.what, str):
            return copyable(self.text, _("Result"), self.text.count("\n") + 1)
        shown, requested = self.code == "shown", self._code_requested
        return [
            self._choices(),
            reach_note(self.text),
            (shown or requested) and self.qr_code(),
            self.note and h.p(".note")[self.note],
            not requested and copyable(self.text, _("Link"), rows),
            self.code == "on request"
            and button(
                _("Show the link") if requested else _("QR code"), "qr-code", kind="quiet", id="qr-code"
            ),
        ]

    def footer(self) -> Node:
        sheet = self.share_sheet and self.app.host.can_share
        return [
            self.buttons,
            bool(self.exhibit) and button(_("Picture"), "publish-as picture", picture="picture"),
            bool(self.exhibit) and button(_("Embed"), "publish-as embed", picture="embed"),
            self.copy_button("" if sheet else "primary"),
            sheet and button(_("Share"), "share-link", kind="primary", picture="share"),
        ]

    def inline(self) -> Node:
        return [self._body(rows=3), h.div(".buttons")[self.copy_button(), self.buttons]]

    def copy_button(self, kind: str = "primary") -> Node:
        label = _("Copy result") if isinstance(self.what, str) else _("Copy link")
        return button(label, "copy", kind=kind, picture="copy")

    def qr_code(self) -> Node:
        if len(self.text.encode()) > LONGEST:
            return h.p(".note")[_("This link is too long for a QR code.")]
        return h.div(class_=["qr-box", {"requested": self._code_requested}])[
            qr_svg(self.text, _("QR code of the link"))
        ]

    def _choices(self) -> Node:
        if not isinstance(self.what, Mapping):
            return None
        labels, note = {name: offer.label for name, offer in self.what.items()}, self.what[self.chosen].note
        return bool(len(labels) > 1 or note) and choices(_("Link to"), "what", labels, self.chosen, note)
