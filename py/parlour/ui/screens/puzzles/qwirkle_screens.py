"""The screens at `#/qwirkle/puzzle`, `#/qwirkle/endgame` and `#/qwirkle/daily`."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

import htpy as h
from htpy import Node

from parlour.core.work import Work
from parlour.games.qwirkle.grid.puzzles.best_move import LEVELS, Puzzle, puzzle_for
from parlour.games.qwirkle.grid.puzzles.endgames import EndgamePuzzle, endgame_for
from parlour.ui.api.questions import Memory, Question
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.widgets import button, link_button
from parlour.ui.screens.puzzles import results
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.puzzles.qwirkle import BestMoveExercise, EndgameExercise
from parlour.ui.screens.puzzles.screen import PuzzleScreen

DAILY_LEVEL = 2


@dataclass(frozen=True)
class PuzzleFor(Question[Puzzle]):
    seed: int
    level: int

    def work(self, memory: Memory) -> Work[Puzzle]:
        return puzzle_for(self.seed, self.level)


@dataclass(frozen=True)
class EndgameFor(Question[EndgamePuzzle]):
    seed: int
    level: int

    def work(self, memory: Memory) -> Work[EndgamePuzzle]:
        return endgame_for(self.seed, self.level)


class BestMoveScreen(PuzzleScreen):
    kind = results.BEST_MOVE
    levels = range(LEVELS[0], LEVELS[-1] + 1)
    home = "#/qwirkle/puzzles"

    def title(self) -> str:
        return _("Puzzle, level {level}").format(level=self.level) if self.level else _("Puzzles")

    def question(self) -> Question[Any]:
        return PuzzleFor(self.seed, self.level)

    def exercise_for(self, puzzle: Any) -> Exercise:
        return BestMoveExercise(self.app, puzzle, self.finished)

    def on_copy_result(self) -> None:
        lines = (
            f"Qwirkle: {self.title()}",
            results.outcome(self.counted),
            f"{self.app.host.site}{self.address}",
        )
        self.app.copy("\n".join(lines))

    def onward(self, exercise: Exercise) -> Node:
        run = results.in_a_row(self.history)
        words = ngettext("{count} in a row at the first try.", "{count} in a row at the first try.", run)
        harder = exercise.solved and self.level + 1 in self.levels
        return [
            run > 1 and h.p[words.format(count=run)],
            button(_("Copy result"), "copy-result"),
            harder and button(_("Harder"), f"another {self.level + 1}"),
            button(_("Next"), f"another {self.level}", kind="primary", id="next"),
        ]


class EndgameScreen(BestMoveScreen):
    kind = results.ENDGAME

    def title(self) -> str:
        return _("Endgame, level {level}").format(level=self.level) if self.level else _("Puzzles")

    def question(self) -> Question[Any]:
        return EndgameFor(self.seed, self.level)

    def exercise_for(self, puzzle: Any) -> Exercise:
        return EndgameExercise(self.app, puzzle, self.finished)


class QwirkleDaily(BestMoveScreen):
    """It stays the puzzle of the day on which it was opened."""

    kind = results.DAILY
    day: date

    def title(self) -> str:
        return _("Daily puzzle")

    def chosen(self, query: Mapping[str, str]) -> tuple[int, int]:
        self.day = self.app.host.now().date()
        return results.seed_of(self.day), DAILY_LEVEL

    def on_copy_result(self) -> None:
        self.app.copy(results.daily_result(self.day, self.history, self.app.host.site))

    def onward(self, exercise: Exercise) -> Node:
        streak = results.daily_streaks(self.history).runs.get(self.day, 0)
        days = ngettext("{count} day in a row.", "{count} days in a row.", streak).format(count=streak)
        return [
            h.p[results.outcome(self.counted), " ", bool(streak) and days],
            link_button(_("More puzzles"), self.home),
            button(_("Copy result"), "copy-result", kind="primary"),
        ]
