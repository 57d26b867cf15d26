"""The offer of a game's tutorial. It is made once, beside a table that is ready to play on."""

import htpy as h
from htpy import Element, Node

from parlour.catalogue import CATALOGUE
from parlour.ui.api.catalogue import box_of
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import icon_button, link_button
from parlour.ui.screens.shell import Shell


def tutorial_of(game: str) -> Address | None:
    return Address(f"{game}/learn") if f"{game}/learn" in CATALOGUE[game].pages else None


def _setting(game: str) -> str:
    return f"{game}-tour-seen"


def note_seen(app: Shell, game: str) -> None:
    app.settings.set(_setting(game), True)


def invite(app: Shell, game: str) -> bool:
    """Whether to make the offer now. It is not for an embed, or for someone who has played here before."""
    if not tutorial_of(game) or app.host.embedded or app.settings.get(_setting(game), False):
        return False
    if any(heading.over and heading.game in box_of(game) for heading in app.mine.headings()):
        return False
    note_seen(app, game)
    return True


def invitation(game: str) -> Element:
    label: list[Node] = [h.span(".tour-hand"), _("Learn in a minute")]
    return h.section("#invitation.tour.invitation", aria_label=_("Tutorial"))[
        link_button(label, tutorial_of(game), kind="primary", id="learn"),
        icon_button("close", _("No, thanks"), "decline"),
    ]
