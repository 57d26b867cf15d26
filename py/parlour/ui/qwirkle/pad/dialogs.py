"""The pad's players, and starting a clean sheet."""

from dataclasses import replace
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.record import MAX_NAME
from parlour.ui.i18n import _
from parlour.ui.qwirkle.pad.scores import PLAYERS, Entry
from parlour.ui.screen import Dialog
from parlour.ui.widgets import button, choices

if TYPE_CHECKING:
    from parlour.ui.qwirkle.pad.screen import Pad


class PadDialog(Dialog):
    def __init__(self, pad: "Pad") -> None:
        super().__init__(pad.app)
        self.pad = pad


class Players(PadDialog):
    def on_players(self, count: str) -> None:
        scores, players = self.pad.scores, int(count)
        if scored := [entry.seat for entry in scores.entries if entry.seat >= players]:
            self.app.refuse(_("{name} has points on the sheet.").format(name=self.pad.player(scored[0])))
        else:
            scores.names = (scores.names + [""] * players)[:players]
            scores.pending = replace(scores.pending, seat=scores.pending.seat % players)
            if self.pad.entry.seat >= players:
                self.pad.correction = None

    def on_name(self, seat: str, name: str) -> None:
        self.pad.scores.names[int(seat)] = name

    def title(self) -> str:
        return _("Players")

    def render(self) -> Node:
        names = self.pad.scores.names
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


class CleanSheet(PadDialog):
    def on_confirm(self) -> None:
        self.pad.scores.entries, self.pad.scores.pending, self.pad.correction = [], Entry(0), None
        self.app.close()

    def title(self) -> str:
        return _("Start a clean sheet?")

    def render(self) -> Node:
        return h.p[_("The names stay, and the scores are wiped.")]

    def footer(self) -> Node:
        return [button(_("Keep it"), "close"), button(_("Clean sheet"), "confirm", kind="primary")]
