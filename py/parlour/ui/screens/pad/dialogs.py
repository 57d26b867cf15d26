"""The pad's players."""

import htpy as h
from htpy import Node

from parlour.core.record import MAX_NAME
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, choices
from parlour.ui.screens.pad.scores import PLAYERS, Scores
from parlour.ui.screens.shell import AppDialog, Shell


class Players(AppDialog):
    def __init__(self, app: Shell, scores: Scores) -> None:
        super().__init__(app)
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
