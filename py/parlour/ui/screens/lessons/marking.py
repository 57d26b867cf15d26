"""Deals an assignment's puzzles, and marks work by replaying it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from parlour.core.errors import IllegalMoveError
from parlour.core.match import Match
from parlour.core.record import Record, Seat
from parlour.core.work import Steps, Work, stepping
from parlour.games import rules_for
from parlour.games.qwirkle.grid.puzzles.best_move import Puzzle, puzzle_for
from parlour.games.tokyo.grid import BEST_SCORE
from parlour.games.tokyo.ladder import SmallDeal, small_deal
from parlour.ui.api.questions import Memory, Question
from parlour.ui.api.request import MatchRequest
from parlour.ui.screens.lessons.assignment import UNDO, Assignment, HandIn

Problem: TypeAlias = Puzzle | SmallDeal | Record
"""A record is of a full game of Tokyo, before its first move."""


class Marks(NamedTuple):
    solved: int
    score: int
    most: int
    hints: int
    mistakes: int


def total(marks: Sequence[Marks]) -> Marks:
    return Marks(*map(sum, zip(*marks, strict=True)))


@dataclass(frozen=True)
class ProblemsOf(Question[list[Problem]]):
    assignment: Assignment

    def work(self, memory: Memory) -> Work[list[Problem]]:
        task = self.assignment
        problems: list[Problem] = []
        for seed in range(task.seed, task.seed + task.count):
            if task.kind == "ladder":
                problems.append(small_deal(task.level, seed))
            elif task.kind == "qwirkle":
                problems.append((yield from stepping(puzzle_for(seed, task.level))))
            else:
                request = MatchRequest("tokyo", [Seat()], {"level": task.level, "prove": task.prove}, seed)
                problems.append((yield from stepping(request.work(memory))))
            yield None
        return problems


@dataclass(frozen=True)
class Marking(Question[dict[HandIn, list[Marks] | None]]):
    """Each pupil's marks by puzzle; None for work that cannot have been done on these puzzles."""

    problems: Sequence[Problem]
    handed_in: Sequence[HandIn]

    def work(self, memory: Memory) -> Work[dict[HandIn, list[Marks] | None]]:
        starts = [begun(each) if isinstance(each, Record) else each for each in self.problems]
        marked: dict[HandIn, list[Marks] | None] = {}
        for work in self.handed_in:
            marks = []
            try:
                for start, attempt in zip(starts, work.attempts, strict=True):
                    found = yield from _mark(start, attempt.moves)
                    marks.append(found._replace(hints=attempt.hints))
                marked[work] = marks
            except IllegalMoveError:
                marked[work] = None
        return marked


def begun(record: Record) -> Match:
    return Match(rules_for(record.game), record.setup, record.seats)


def replayed(start: Match, moves: Sequence[str]) -> Steps[tuple[Match, int]]:
    """A game of Tokyo after these tries, and its mistakes: wrong proofs, and moves that lowered the score."""
    match, mistakes = start.after(0), 0
    for move in moves:
        (before,) = match.scores
        if move == UNDO:
            match = match.after(max(len(match.turns) - 1, 0))
            continue
        try:
            match.play(move)
            mistakes += match.scores[0] < before
        except IllegalMoveError:
            if not move.startswith("prove ") or match.to_move is None:
                raise
            mistakes += 1
        yield
    return match, mistakes


def _mark(start: Puzzle | SmallDeal | Match, moves: Sequence[str]) -> Steps[Marks]:
    yield
    if isinstance(start, Match):
        match, mistakes = yield from replayed(start, moves)
        return Marks(bool(match.winners), match.scores[0], BEST_SCORE, 0, mistakes)
    if isinstance(start, Puzzle):
        # Each try that falls short of the best is a mistake.
        most, scores = start.best.score if start.best else 0, [start.score(move) for move in moves]
        return Marks(most in scores, max(scores, default=0), most, 0, sum(score < most for score in scores))
    deals = [start]
    for move in moves:
        deals = (deals[:-1] or deals) if move == UNDO else [*deals, deals[-1].after(move)]
    # Each swap beyond the par is a mistake, whether or not it was taken back.
    swaps, end = sum(move != UNDO for move in moves), deals[-1]
    return Marks(end.solved, len(end.met), len(end.lines), 0, max(swaps - start.par, 0))
