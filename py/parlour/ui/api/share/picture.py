"""An exhibit as a picture to save."""

from urllib.parse import quote

import htpy as h
from htpy import Node

from parlour.ui.api.page import PageHost
from parlour.ui.api.share.exhibit import Exhibit
from parlour.ui.kit.actions import Dialog
from parlour.ui.kit.diagram import Diagram
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, copyable, switch


class PictureDialog(Dialog):
    def __init__(self, app: PageHost, exhibit: Exhibit) -> None:
        self.app, self.exhibit, self.hand = app, exhibit, True
        self._whole, self._bare = exhibit.diagram(), exhibit.diagram().without("hand")

    @property
    def diagram(self) -> Diagram:
        return self._whole if self.hand else self._bare

    def on_picture_hand(self, shown: str) -> None:
        self.hand = shown == "True"

    def on_picture_save(self, kind: str) -> None:
        if kind == "png":
            self.app.host.download_png("position.png", self.diagram.svg())
        else:
            self.app.host.download("position.svg", self.diagram.svg())

    def on_copy(self) -> None:
        self.app.copy(self.diagram.alt)

    def title(self) -> str:
        return _("Picture")

    def render(self) -> Node:
        diagram = self.diagram
        return [
            h.img(
                src=f"data:image/svg+xml,{quote(diagram.svg())}",
                alt=diagram.alt,
                style="justify-self:center;max-width:100%;max-height:42vh;border-radius:10px",
            ),
            "hand" in self._whole.bands and switch(_("Show the hand"), "picture-hand", self.hand),
            h.div(".field")[
                h.p(".note")[_("Alt text, for readers who cannot see the picture")],
                copyable(diagram.alt, _("Alt text, for readers who cannot see the picture"), 2),
                button(_("Copy the text"), "copy", picture="copy"),
            ],
        ]

    def footer(self) -> Node:
        return [
            button(_("Save {kind}").format(kind="SVG"), "picture-save svg", picture="download"),
            button(
                _("Save {kind}").format(kind="PNG"), "picture-save png", kind="primary", picture="download"
            ),
        ]
