"""A small Tokyo puzzle to play. A swap is made at the second tap, and can always be taken back."""

from collections.abc import Callable

from htpy import Node

from parlour.games.tokyo.grid import Cell, Line
from parlour.games.tokyo.ladder import SmallDeal
from parlour.ui.games.tokyo import small_board
from parlour.ui.games.tokyo.art import card_picture
from parlour.ui.games.tokyo.words import card_name
from parlour.ui.kit.effects import FLIGHT, Announce, Fly, Sound
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.widgets import icon_button
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.shell import Shell
from parlour.ui.session.hints import MOVE, WHERE


class LadderExercise(Exercise):
    """`moves` are the swaps that stand, and each one taken back is among the `mistakes`."""

    game = "tokyo"

    def __init__(self, app: Shell, deal: SmallDeal, finished: Callable[[], None], hints: bool = True) -> None:
        super().__init__(app, finished, hints)
        self.start = self.deal = deal
        self._chosen: Cell | None = None
        self._line: Line | None = None
        self._hinted: tuple[Cell, ...] = ()
        self._step = 0

    @property
    def swaps(self) -> int:
        """All that were made, so that trying everything does not make par."""
        return len(self.moves) + self.mistakes

    @property
    def faults(self) -> int:
        return max(0, self.swaps - self.deal.par)

    def task(self) -> str:
        lines = self.deal.lines
        if self.deal.rung.wild:
            return _("A card with ? stands for any number from 1 to 10. Make each target on both sides of =.")
        if len(lines) > 1:
            return _("Swap cards until each line can make its target on both sides of =.")
        if len(lines[0].cells) > 6:
            words = _("Swap cards to make {target} on both sides of =. You need not use them all.")
            return words.format(target=lines[0].target)
        return _("Swap two cards to make {target} on both sides of =.").format(target=lines[0].target)

    def draw(self) -> Node:
        marks = dict.fromkeys(self._hinted, "hinted")
        if self._chosen is not None:
            marks[self._chosen] = "chosen"
        return small_board.table(self.deal, self._line, marks, self.swaps)

    def tools(self) -> Node:
        return not self.over and icon_button(
            "undo", _("Undo"), "undo", enabled=bool(self.moves), id="undo", data_key="u"
        )

    # Actions

    def on_line(self, number: str) -> None:
        line = self.deal.lines[int(number)]
        self._line = None if line == self._line else line
        self.app.emit(Announce(small_board.readout(self.deal, self._line).spoken))

    def on_card(self, place: str) -> None:
        cell, chosen = int(place), self._chosen
        if self.over:
            return
        self._chosen = cell if chosen is None else None
        if chosen is None or chosen == cell:
            self.app.emit(Sound("tap"))
        else:
            self._swap(chosen, cell)

    def on_drop(self, piece: str, place: str) -> None:
        if place and place != piece and not self.over:
            self._swap(int(piece.split()[1]), int(place.split()[1]))

    def on_undo(self) -> None:
        if not self.moves:
            self.app.refuse(_("There is nothing to take back."))
            return
        self.mistakes += 1
        self._move(self.moves.pop())

    def _swap(self, first: Cell, second: Cell) -> None:
        self.moves.append(f"swap {first} {second}")
        self._move(self.moves[-1])
        if self.deal.solved:
            words = ngettext("Solved in {count} swap!", "Solved in {count} swaps!", self.swaps)
            self.finish(True, words.format(count=self.swaps))

    def _move(self, move: str) -> None:
        before, self.deal = self.deal, self.deal.after(move)
        first, second = map(int, move.split()[1:])
        self._line = next((line for line in self.deal.met if line not in before.met), None)
        self._chosen, self._hinted, self._step = None, (), 0
        self.app.emit(
            *(
                Fly(small_board.selector(source), small_board.selector(to), card_picture(self.deal.grid[to]))
                for source, to in ((first, second), (second, first))
            ),
            Sound("chips" if self._line else "place", FLIGHT),
            Announce(small_board.readout(self.deal, self._line).spoken),
        )

    def hint(self) -> None:
        deal, (cell, other) = self.deal, self.deal.next_swap()
        self.hints, self._step = self.hints + 1, min(self._step + 1, MOVE)
        through = [line for line in deal.lines if cell in line.cells or other in line.cells]
        self._line = next((line for line in through if line not in deal.met), through[0])
        cell, other = (cell, other) if cell in self._line.cells else (other, cell)
        self._hinted, self._chosen = (cell, other)[: self._step - WHERE], None
        names = {"card": card_name(deal.grid[cell]), "first": card_name(deal.grid[cell])}
        steps = (
            _("Look at the marked line."),
            _("This card should go: {card}."),
            _("Swap: {first} and {second}."),
        )
        self.app.say(steps[self._step - WHERE].format(second=card_name(deal.grid[other]), **names), "hint")

    def reveal(self) -> None:
        self.deal, moved = self.start, set()
        for first, second in self.start.shortest(self.start.par) or ():
            self.deal = self.deal.after(f"swap {first} {second}")
            moved |= {first, second}
        self._chosen, self._line, self._hinted = None, None, tuple(moved)
        self.finish(False, _("Swapping the marked cards solves it."))
