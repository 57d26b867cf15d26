"""Qwirkle's exercises: finding the best move, and winning an endgame against perfect play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from parlour.core.notes import Note
from parlour.core.rules import Advice, Ranked
from parlour.core.work import Work, finish
from parlour.games.qwirkle.grid.puzzles.best_move import Puzzle
from parlour.games.qwirkle.grid.puzzles.endgames import EndgamePuzzle, LastTiles
from parlour.games.qwirkle.grid.puzzles.posing import posed
from parlour.games.qwirkle.grid.state import QwirkleView
from parlour.games.qwirkle.pieces.placement import Placement, parse_placement
from parlour.ui.api.questions import Memory, Question
from parlour.ui.games.qwirkle.grid.puzzle_table import PuzzleTable
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.screens.puzzles.exercise import TableExercise
from parlour.ui.screens.shell import Shell

PAUSE = 0.8
"""Seconds between moves that nobody taps for, at the normal pace."""


def _advice(move: str) -> Advice:
    return Advice(move, Note("top-score"))


class BestMoveExercise(TableExercise):
    def __init__(self, app: Shell, puzzle: Puzzle, finished: Callable[[], None], hints: bool = True) -> None:
        super().__init__(app, posed(puzzle.board, puzzle.rack), finished, hints)
        self.puzzle = puzzle
        self.practice.table = PuzzleTable(self.practice.host, with_seats=False)
        self.practice.show(0)

    def task(self) -> str:
        return _("Find the move that scores the most.")

    def answer(self) -> Ranked:
        return (_advice(str(self.puzzle.best)),) if self.puzzle.best else ()

    def judge(self, move: str) -> None:
        if self.puzzle.best is None:
            self.finish(True, _("Nothing fits."))
            return
        count = self.puzzle.score(move)
        if self.puzzle.is_solved_by(move):
            words = ngettext(
                "Right! {count} point, and no move scores more.",
                "Right! {count} points, and no move scores more.",
                count,
            )
            self.finish(True, words.format(count=count))
        else:
            words = ngettext(
                "That scores {count} point. There is a better move: try again.",
                "That scores {count} points. There is a better move: try again.",
                count,
            )
            self.wrong(words.format(count=count))
            self.start_over()

    def reveal(self) -> None:
        if (best := self.puzzle.best) is None:
            self.finish(False, _("Nothing fits."))
            return
        self.practice.show(0)
        self.practice.table.show_advice(_advice(str(best)))
        words = ngettext(
            "The best move scores {count} point.", "The best move scores {count} points.", best.score
        )
        self.finish(False, words.format(count=best.score))


@dataclass(frozen=True)
class Defence(Question[int]):
    """What a move gains against perfect play."""

    position: LastTiles
    move: str

    def work(self, memory: Memory) -> Work[int]:
        laid = () if self.move == "pass" else parse_placement(self.move)
        return (
            yield from self.position.gain(Placement(laid, self.position.board.score(laid) if laid else 0))
        )


class EndgameExercise(TableExercise):
    """A move that throws the win away is refused. After any other, the rival makes its best reply."""

    def __init__(self, app: Shell, puzzle: EndgamePuzzle, finished: Callable[[], None]) -> None:
        start = puzzle.position
        super().__init__(app, posed(start.board, start.hand, start.rival, puzzle.scores), finished)
        self._proof = puzzle.proof
        self.practice.table = PuzzleTable(self.practice.host, with_seats=True)
        self.practice.show(0)

    @property
    def _position(self) -> LastTiles:
        """As the seat to play has it."""
        view = cast(QwirkleView, self.practice.match.view(self.practice.match.to_move))
        return LastTiles(view.board, view.hand, view.hands[1 - view.mover])

    def task(self) -> str:
        return _("The bag is empty. Win against perfect play. Going out first earns 6 more.")

    def answer(self) -> Ranked:
        return (_advice(self._proof.move),)

    def judge(self, move: str) -> None:
        self.jobs.cancel()
        self.jobs.ask(Defence(self._position, move), lambda gain: self._judged(move, gain))

    def _judged(self, move: str, gain: int) -> None:
        own, other = self.practice.match.scores
        if (short := other - own - gain) < 0:
            self.remark(_("Good. That keeps the win."), "right")
            self._make(move)
            return
        words = ngettext(
            "After that, the best reply beats you by {count} point. Try again.",
            "After that, the best reply beats you by {count} points. Try again.",
            short,
        )
        self.wrong(words.format(count=short) if short else _("After that, the best reply ties. Try again."))
        self.start_over()

    def _make(self, move: str) -> None:
        """Only the first move takes a search worth the name, so the rest are solved on the spot."""
        match, self._hint = self.practice.match, None
        seconds = self.practice.make(move) + PAUSE * self.app.settings.pace
        if match.to_move is None:
            if not self.over:
                self.finish(
                    True, _("You win, {own} to {other}!").format(own=match.scores[0], other=match.scores[1])
                )
            return
        self._proof = finish(self._position.solve())
        if match.to_move == 1 or self.over:
            self.jobs.after(seconds, lambda: self._make(self._proof.move))

    def reveal(self) -> None:
        self.jobs.cancel()
        self.finish(False, _("This is how it is won."))
        self._make(self._proof.move)
