"""The pad's players, and its other sheets."""

from collections.abc import Callable
from dataclasses import astuple
from functools import partial

import htpy as h
from htpy import Node

from parlour.core.errors import RecordError
from parlour.ui.api.page import PageHost, Shelf
from parlour.ui.api.wording import explain
from parlour.ui.games.qwirkle.pad.scores import PLAYERS, Scores
from parlour.ui.kit.actions import Confirm, Dialog
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import score_line, seat_names
from parlour.ui.kit.widgets import button, choices, icon_button, link_button


class Players(Dialog):
    """The sheet follows each change, except while two of its players could be confused."""

    def __init__(self, app: PageHost, scores: Scores) -> None:
        self.app, self.scores = app, scores
        self._picker = app.picker(scores.seats, PLAYERS)
        self._seats = self._picker.seats

    def handler(self, action: str) -> Callable[..., object] | None:
        return super().handler(action) or self._picker.handler(action)

    def settle(self) -> None:
        seats = self._picker.seats
        if list(map(astuple, seats)) != list(map(astuple, self._seats)) and not self._picker.fault():
            self._seats = seats
            self.scores.seat(seats)

    def on_players(self, count: str) -> None:
        if scored := [entry.seat for entry in self.scores.entries if entry.seat >= int(count)]:
            name = seat_names(self._picker.seats)[scored[0]]
            self.app.refuse(_("{name} has points on the sheet.").format(name=name))
        else:
            self._picker.resize(int(count))

    def on_done(self) -> None:
        if fault := self._picker.fault():
            self.app.refuse(fault)
        else:
            self.app.close()

    def title(self) -> str:
        return _("Players")

    def render(self) -> Node:
        sizes = {count: str(count) for count in PLAYERS}
        return [
            self._picker.faces(_("Who plays?")),
            choices(_("How many"), "players", sizes, len(self._picker.seats)),
            self._picker.rows(),
        ]

    def footer(self) -> Node:
        return button(_("Done"), "done", kind="primary")


class OtherSheets(Dialog):
    """Those that came in a file, or from another tab, and could not be merged with the one on show."""

    def __init__(self, app: PageHost, shelf: Shelf, on_show: str) -> None:
        self.app, self._shelf, self._on_show = app, shelf, on_show

    def on_discard(self, key: str) -> None:
        gone, delete = _("It will be gone from this device."), partial(self._shelf.remove, key)
        self.app.open(Confirm(_("Delete this sheet?"), gone, _("Keep it"), _("Delete"), delete))

    def title(self) -> str:
        return _("Other sheets")

    def render(self) -> Node:
        sheets = self._shelf.versions()
        return h.ul(".matches")[
            (_row(self.app, self._shelf, key, text) for key, text in sheets.items() if key != self._on_show)
        ]


def _row(app: PageHost, shelf: Shelf, key: str, text: str) -> Node:
    try:
        scores = Scores.from_json(shelf.loads(text))
        standing: Node = score_line(app.dressed(scores.seats), scores.totals)
    except RecordError as error:
        standing = explain(error.note)
    return h.li[
        h.p[standing],
        h.div(".match-tools")[
            link_button(_("Open"), Address("pad", {"sheet": key})),
            icon_button("trash", _("Delete"), f"discard {key}"),
        ],
    ]
