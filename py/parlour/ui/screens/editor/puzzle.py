"""The screen at `#/position/...`: find the best move in a position that someone has set up."""

from collections.abc import Iterable

from htpy import Node

from parlour.core.errors import RecordError
from parlour.games.qwirkle.grid.puzzles.best_move import Puzzle
from parlour.ui.api.wording import explain
from parlour.ui.games.qwirkle.editor.arrangement import Tableau
from parlour.ui.games.qwirkle.editor.sharing import EDITOR, makes_a_puzzle
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import bare_table, link_button
from parlour.ui.screens.puzzles.qwirkle import BestMoveExercise
from parlour.ui.screens.shell import Screen


class PosedPuzzle(Screen):
    exercise: BestMoveExercise | None = None

    def enter(self) -> None:
        word = self.address.path.partition("/")[2]
        self._editor = Address(f"{EDITOR}/{word}")
        try:
            tableau = Tableau.from_word(word)
        except RecordError as error:
            self.trouble = _("This link cannot be opened"), explain(error.note)
            return
        if makes_a_puzzle(tableau):
            self.game = "qwirkle"
            self.exercise = BestMoveExercise(self.app, Puzzle(tableau.board, tableau.rack), lambda: None)
        else:
            self.app.go(self._editor, replace=True)

    def parts(self) -> Iterable[Actor | None]:
        return [self.exercise]

    def leave(self) -> None:
        super().leave()
        if self.exercise:
            self.exercise.stop()

    def title(self) -> str:
        return _("Which move scores most?")

    def sprites(self) -> str:
        return self.exercise.sprites() if self.exercise else ""

    def render(self) -> Node:
        if self.exercise is None:
            return bare_table(self.title(), self.trouble)
        onward = (
            link_button(_("Position editor"), self._editor),
            link_button(_("Play"), "#/qwirkle", kind="primary"),
        )
        return self.exercise.render(_("Qwirkle"), *onward)
