"""The pad's players, and its other sheets."""

from functools import partial

import htpy as h
from htpy import Node

from parlour.core.errors import RecordError
from parlour.core.record import MAX_NAME, Seat
from parlour.ui.api.page import PageHost, Shelf
from parlour.ui.api.wording import explain
from parlour.ui.games.qwirkle.pad.scores import PLAYERS, Scores
from parlour.ui.kit.actions import Confirm, Dialog
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import score_line
from parlour.ui.kit.widgets import button, choices, icon_button, link_button


class Players(Dialog):
    def __init__(self, app: PageHost, scores: Scores) -> None:
        self.app = app
        self.scores = scores

    def on_players(self, count: str) -> None:
        scores, players = self.scores, int(count)
        if scored := [entry.seat for entry in scores.entries if entry.seat >= players]:
            self.app.refuse(_("{name} has points on the sheet.").format(name=scores.shown_names[scored[0]]))
        else:
            scores.seat(players)

    def on_name(self, seat: str, name: str) -> None:
        self.scores.names[int(seat)] = name

    def title(self) -> str:
        return _("Players")

    def render(self) -> Node:
        names = self.scores.names
        return [
            choices(_("How many"), "players", {count: str(count) for count in PLAYERS}, len(names)),
            h.div(".seat-rows")[
                (
                    h.div(".seat-row")[
                        h.span(f".seat-dot.seat-{seat}"),
                        h.input(
                            id=f"name-{seat}",
                            value=name,
                            maxlength=MAX_NAME,
                            autocomplete="off",
                            placeholder=_("Player {number}").format(number=seat + 1),
                            aria_label=_("Name in seat {number}").format(number=seat + 1),
                            data_input=f"name {seat}",
                        ),
                    ]
                    for seat, name in enumerate(names)
                )
            ],
        ]

    def footer(self) -> Node:
        return button(_("Done"), "close", kind="primary")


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
            (_row(self._shelf, key, text) for key, text in sheets.items() if key != self._on_show)
        ]


def _row(shelf: Shelf, key: str, text: str) -> Node:
    try:
        scores = Scores.from_json(shelf.loads(text))
        standing: Node = score_line([Seat(name) for name in scores.names], scores.totals)
    except RecordError as error:
        standing = explain(error.note)
    return h.li[
        h.p[standing],
        h.div(".match-tools")[
            link_button(_("Open"), Address("pad", {"sheet": key})),
            icon_button("trash", _("Delete"), f"discard {key}"),
        ],
    ]
