"""The screen at `#/position/...`: find the best move in a position that someone has set up."""

from htpy import Node

from parlour.core.errors import RecordError
from parlour.games.qwirkle.grid.puzzles.best_move import BestMove
from parlour.ui.api.puzzles import PuzzlePage
from parlour.ui.api.wording import explain
from parlour.ui.games.qwirkle.editor.arrangement import Tableau
from parlour.ui.games.qwirkle.editor.sharing import EDITOR, makes_a_puzzle
from parlour.ui.games.qwirkle.puzzles import BestMoveUI
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import link_button


class PosedPuzzle(PuzzlePage):
    def enter(self) -> None:
        word = self.address.path.partition("/")[2]
        self._editor = Address(f"{EDITOR}/{word}")
        try:
            tableau = Tableau.from_word(word)
        except RecordError as error:
            self.trouble = _("This link cannot be opened"), explain(error.note)
            return
        if makes_a_puzzle(tableau):
            self.set_out(self.app.exercise(BestMove(tableau.board, tableau.rack), BestMoveUI()))
        else:
            self.app.go(self._editor, replace=True)

    def title(self) -> str:
        return _("Which move scores most?")

    def render(self) -> Node:
        if self.exercise is None:
            return super().render()
        onward = (
            link_button(_("Position editor"), self._editor),
            link_button(_("Play"), "#/qwirkle", kind="primary"),
        )
        return self.exercise.render(_("Qwirkle"), *onward)
