"""The table of Select: star discs to win on the board, and to spend."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.core.notes import Event
from parlour.games.qwirkle.placement import Cell
from parlour.ui.effects import Sound
from parlour.ui.i18n import N_, _
from parlour.ui.qwirkle import dock
from parlour.ui.qwirkle.art import star
from parlour.ui.qwirkle.board import cell_id, spot
from parlour.ui.qwirkle.motion import Motion, seat_of
from parlour.ui.qwirkle.printed import PrintedTable
from parlour.ui.qwirkle.taking import TakingTable

DISC = (
    '<circle cx="32" cy="35" r="26" fill="#8a6410"/><circle cx="32" cy="31" r="26" fill="#f3c75b"/>'
    '<circle cx="32" cy="31" r="22" fill="none" stroke="#fbe7ab" stroke-width="2"/>'
    f'<path transform="translate(32 32)" d="{star(5, 19, 8)}" fill="#7b4a08"/>'
)
_DISC = Markup(f'<svg class="q-coin" viewBox="0 0 64 64" aria-hidden="true">{DISC}</svg>')


class SelectTable(PrintedTable, TakingTable):
    reasons: ClassVar[Mapping[str, str]] = {**TakingTable.reasons, "wins-disc": N_("It wins a star disc.")}

    def ground(self) -> Node:
        stars = (
            f'<svg id="{cell_id("star", cell)}" class="q-cell" style="{spot(cell)}">{DISC}</svg>'
            for cell in self.view.stars
        )
        return [super().ground(), Markup(f'<div id="q-stars" aria-hidden="true">{"".join(stars)}</div>')]

    def cell_note(self, cell: Cell) -> str:
        return _("Star disc") if cell in self.view.stars else ""

    def holdings(self, seat: int) -> Node:
        count = self.view.discs[seat]
        label = _("Star discs: {count}").format(count=count)
        return count > 0 and h.span(role="img", aria_label=label, title=label)[_DISC, count > 1 and count]

    def special_tools(self) -> Node:
        disc = dock.tool(_DISC, _("Take"), "disc", bool(self.choices.takeable), data_key="d")
        return [super().special_tools(), disc]

    def on_disc(self, cell: str = "") -> None:
        if self.choices.takeable:
            self.begin_taking("take", _("Spend a star disc: choose any tile that is not in a Qwirkle."), cell)
        elif self.may_act():
            # The rules say why not, whichever tile is named.
            x, y = next(iter(self.view.board), (0, 0))
            self.sitting.play(f"take {x},{y}")

    def stage(self, move: str) -> None:
        if move.startswith("take "):
            self.on_disc(move.removeprefix("take "))
        else:
            super().stage(move)

    def describe(self, event: Event) -> str | None:
        if event.kind == "won-disc":
            return _("{name} wins a star disc.").format(name=self.sitting.name(event.seat))
        return super().describe(event)

    def act_out(self, event: Event, motion: Motion) -> None:
        if event.kind == "won-disc":
            motion.emit(Sound("chips", motion.time))
            motion.fly((f"#{cell_id('star', event['cell'])}", seat_of(event.seat), _DISC), lands=False)
        super().act_out(event, motion)
