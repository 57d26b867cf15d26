"""The table of a small puzzle. A swap is made at the second tap."""

from collections.abc import Sequence
from typing import cast

from htpy import Node

from parlour.core.notes import Event
from parlour.core.rules import Advice, OpenView
from parlour.games.tokyo.grid import Cell, Line
from parlour.games.tokyo.ladder import SmallDeal
from parlour.games.tokyo.puzzles import small_swap
from parlour.ui.api.guide import Guide
from parlour.ui.api.table import Table, TableHost
from parlour.ui.games.tokyo import small_board
from parlour.ui.games.tokyo.art import card_picture
from parlour.ui.games.tokyo.words import card_name
from parlour.ui.kit.effects import FLIGHT, Announce, Fly, Sound
from parlour.ui.kit.i18n import _


class SmallTable(Table[OpenView[SmallDeal]]):
    def __init__(self, host: TableHost) -> None:
        super().__init__(host)
        self.swaps = 0
        self.marked: Sequence[Cell] = ()
        self._chosen: Cell | None = None
        self._line: Line | None = None
        self._shown: SmallDeal | None = None

    @property
    def deal(self) -> SmallDeal:
        return self.view.state

    def render(self) -> Node:
        marks = dict.fromkeys(self.marked, "hinted")
        if self._chosen is not None:
            marks[self._chosen] = "chosen"
        return small_board.table(self.deal, self._line, marks, self.swaps)

    def describe(self, event: Event) -> None:
        return None

    def refresh(self) -> None:
        """A swap that is taken back travels just as one that is made."""
        before, deal = self._shown or self.deal, self.deal
        self._line = next((line for line in deal.met if line not in before.met), None)
        self._shown, self._chosen, self.marked = deal, None, ()
        moved = [cell for cell, card in enumerate(deal.grid) if card != before.grid[cell]]
        if len(moved) == 2:
            self.host.emit(
                *(
                    Fly(small_board.selector(source), small_board.selector(to), card_picture(deal.grid[to]))
                    for source, to in (moved, reversed(moved))
                ),
                Sound("chips" if self._line else "place", FLIGHT),
                Announce(small_board.readout(deal, self._line).spoken),
            )

    def point(self, advice: Advice, cards: int) -> list[str]:
        """Mark the line that a swap helps, and so many of the two cards. It gives the names of both."""
        deal, cells = self.deal, advice.reason["cells"]
        through = [line for line in deal.lines if set(cells) & set(line.cells)]
        self._line = line = next((line for line in through if line not in deal.met), through[0])
        cells = sorted(cells, key=lambda cell: cell not in line.cells)
        self.marked, self._chosen = cells[:cards], None
        return [card_name(deal.grid[cell]) for cell in cells]

    def show_advice(self, advice: Advice) -> str:
        first, second = self.point(advice, 2)
        return _("Swap: {first} and {second}.").format(first=first, second=second)

    # Actions

    def on_line(self, number: str) -> None:
        line = self.deal.lines[int(number)]
        self._line = None if line == self._line else line
        self.host.emit(Announce(small_board.readout(self.deal, self._line).spoken))

    def on_card(self, place: str) -> None:
        cell, chosen = int(place), self._chosen
        if not self.host.can_act:
            return
        self._chosen = cell if chosen is None else None
        if chosen is None or chosen == cell:
            self.host.emit(Sound("tap"))
        else:
            self.host.play(small_swap((chosen, cell)))

    def on_drop(self, piece: str, place: str) -> None:
        if place and place != piece and self.host.can_act:
            self.host.play(small_swap((int(piece.split()[1]), int(place.split()[1]))))


class SmallGuide(Guide):
    def where(self, advice: Advice) -> str:
        cast(SmallTable, self.table).point(advice, 0)
        return _("Look at the marked line.")

    def which(self, advice: Advice) -> str:
        card, _other = cast(SmallTable, self.table).point(advice, 1)
        return _("This card should go: {card}.").format(card=card)
