"""The table of Cubes: open hands, and a re-roll in place of trading."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Node

from parlour.core.notes import Event
from parlour.games.qwirkle.tiles import Tile, write_tiles
from parlour.ui.effects import Sound
from parlour.ui.i18n import N_, _, ngettext
from parlour.ui.icons import icon
from parlour.ui.qwirkle import dock
from parlour.ui.qwirkle.cubes.art import tumbling
from parlour.ui.qwirkle.modes import Picking
from parlour.ui.qwirkle.motion import Motion
from parlour.ui.qwirkle.names import tile_names
from parlour.ui.qwirkle.table import QwirkleTable
from parlour.ui.qwirkle.unseen import counted

ROLL = 0.9
"""Seconds that a cube tumbles, here and in the style sheet."""
COLOURS = {
    "red": N_("red cubes"),
    "orange": N_("orange cubes"),
    "yellow": N_("yellow cubes"),
    "green": N_("green cubes"),
    "blue": N_("blue cubes"),
    "purple": N_("purple cubes"),
}


class CubesTable(QwirkleTable):
    reasons: ClassVar[Mapping[str, str]] = {
        **QwirkleTable.reasons,
        "pass": N_("No face of these cubes fits, so pass."),
        "roll-odds": N_(
            "Roll the marked cubes. The chance of beating {without} is {odds}%, and the average is {points}."
        ),
        "roll-again": N_("Nothing fits, so roll all the cubes."),
    }
    prompts: ClassVar[Mapping[str, str]] = {
        **QwirkleTable.prompts,
        "choose": N_("{name}, choose a cube, or roll some first."),
        "roll": N_("{name}, choose a cube."),
        "stuck": N_("Nothing fits. Roll the cubes."),
    }

    def refresh(self) -> None:
        super().refresh()
        self._rolling: Event | None = None

    def special_tools(self) -> Node:
        return dock.tool(icon("again"), _("Roll"), "roll", self.choices.roll is not None, data_key="r")

    def other_move(self) -> Node:
        if self.choices.roll and not self.choices.can_place:
            return dock.main_button(_("Roll all") if self.choices.roll == "all" else _("Roll"), "roll")
        return super().other_move()

    def on_roll(self) -> None:
        if self.choices.roll == "any":
            self.offer(self._choosing())
        elif self.may_act():
            # Either all must be rolled, or none may be and the rules say why.
            self.sitting.play(f"roll {write_tiles(self.view.hand)}")

    def _choosing(self) -> Picking:
        return Picking(self, "roll", _("Roll"), _("Choose the cubes to roll. Each keeps its colour."))

    def pickings(self) -> list[Picking]:
        return [self._choosing()] if self.choices.roll == "any" else []

    def stage(self, move: str) -> None:
        if move.startswith("roll "):
            self.stage_picks(self._choosing(), move.removeprefix("roll "))
        else:
            super().stage(move)

    def describe(self, event: Event) -> str | None:
        if event.kind == "rolled":
            return _("{name} rolls: {tiles}.").format(
                name=self.sitting.name(event.seat), tiles=tile_names(event["faces"])
            )
        return super().describe(event)

    def news(self, event: Event) -> str | None:
        if event.kind == "rolled":
            count = len(event["faces"])
            words = ngettext("{name} rolls {count} cube.", "{name} rolls {count} cubes.", count)
            return words.format(name=self.sitting.name(event.seat), count=count)
        return super().news(event)

    def act_out(self, event: Event, motion: Motion) -> None:
        super().act_out(event, motion)
        if event.kind == "rolled":
            self._rolling = event
            motion.emit(Sound("chips"), Sound("chips", ROLL / 3), Sound("place", ROLL * 0.7))
            motion.time += ROLL
            self.sitting.jobs.after(ROLL * self.sitting.settings.pace, self._come_to_rest)

    def _come_to_rest(self) -> None:
        self._rolling = None
        self.restyle_seats()

    def over_piece(self, seat: int | None, place: int, tile: Tile) -> Node:
        if self._rolling is None or seat != self._rolling.seat:
            return None
        if self.sitting.live and seat == self.view.seat:
            rolled = self.rack.slots[place] in self.rack.fresh
        else:
            rolled = self.open_hands[seat or 0][: place + 1].count(tile) <= self._rolling["faces"].count(tile)
        return rolled and tumbling(tile, f"{len(self.view.log)}-{place}")

    def tally(self) -> Node:
        counts = Counter(cube.colour for cube in self.view.unseen)
        return h.div(".q-tally")[
            (
                counted(self.piece, Tile.parse(f"{colour}-circle"), _(name), counts[colour])
                for colour, name in COLOURS.items()
            )
        ]
