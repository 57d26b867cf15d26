"""Deals an assignment's puzzles, and marks work by replaying it."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.core.errors import IllegalMoveError
from parlour.core.puzzles import Marks, Puzzle, mark, replayed
from parlour.core.work import Work, stepping
from parlour.ui.api.puzzles import PuzzleAt
from parlour.ui.api.questions import Memory, Question
from parlour.ui.screens.lessons.assignment import Assignment, HandIn


def total(marks: Sequence[Marks]) -> Marks:
    return Marks(*map(sum, zip(*marks, strict=True)))


@dataclass(frozen=True)
class PuzzlesOf(Question[list[Puzzle]]):
    assignment: Assignment

    def work(self, memory: Memory) -> Work[list[Puzzle]]:
        puzzles = []
        for address in self.assignment.puzzles:
            puzzles.append((yield from stepping(PuzzleAt(address).work(memory))))
            yield None
        return puzzles


@dataclass(frozen=True)
class Marking(Question[dict[HandIn, list[Marks] | None]]):
    """Each pupil's marks by puzzle; None for work that cannot have been done on these puzzles."""

    puzzles: Sequence[Puzzle]
    handed_in: Sequence[HandIn]

    def work(self, memory: Memory) -> Work[dict[HandIn, list[Marks] | None]]:
        marked: dict[HandIn, list[Marks] | None] = {}
        for work in self.handed_in:
            marks = []
            try:
                for puzzle, answer in zip(self.puzzles, work.answers, strict=True):
                    stage = yield from replayed(puzzle, answer.actions)
                    marks.append(mark(puzzle, stage))
                marked[work] = marks
            except IllegalMoveError:
                marked[work] = None
        return marked
