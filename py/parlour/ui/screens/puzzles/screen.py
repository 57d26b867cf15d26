"""A screen with one seeded puzzle: it reads the address, makes the puzzle, and notes how it went."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from random import SystemRandom
from typing import Any, ClassVar

from htpy import Node

from parlour.core.errors import OptionError
from parlour.core.match import SEEDS
from parlour.core.options import check_number
from parlour.ui.api.questions import Question
from parlour.ui.api.request import typed
from parlour.ui.api.wording import explain
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import bare_table
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.progress import Logbook, Solving

UNDER_WAY = "puzzle-under-way"
"""A setting: the latest puzzle, with its mistakes and hints so far, which a reload must not forgive."""


class PuzzleScreen(Screen):
    name = "puzzle"
    kind: ClassVar[str]
    levels: ClassVar[range]
    parameter: ClassVar[str] = "level"
    home: ClassVar[str]
    """The address of the page that lists such puzzles."""
    exercise: Exercise | None = None
    seed = level = 0
    history: list[Solving]
    counted: Solving
    """Once it is over: every puzzle of this kind that was tried, and the go at this one that counts."""

    @abstractmethod
    def question(self) -> Question[Any]: ...

    @abstractmethod
    def exercise_for(self, puzzle: Any) -> Exercise: ...

    @abstractmethod
    def onward(self, exercise: Exercise) -> Node:
        """What is offered once it is over."""

    def enter(self) -> None:
        try:
            self.seed, self.level = self.chosen(self.address.query)
        except OptionError as error:
            self.trouble = _("This address makes no puzzle"), explain(error.note)
            return
        self.jobs.ask(self.question(), self._begin)

    def chosen(self, query: Mapping[str, str]) -> tuple[int, int]:
        """The seed and the level. Without a seed it is a fresh puzzle, whose seed goes in the address."""
        level = check_number(self.parameter, typed(query.get(self.parameter, "1")), self.levels)
        given = typed(query["seed"]) if "seed" in query else SystemRandom().randrange(10**7)
        seed = check_number("seed", given, SEEDS)
        self.app.rename(Address(self.address.path, {"seed": str(seed), self.parameter: str(level)}))
        return seed, level

    def _begin(self, puzzle: Any) -> None:
        self.exercise = exercise = self.exercise_for(puzzle)
        self.game = exercise.game
        slate: list[Any] = self.app.settings.get(UNDER_WAY, [])
        counts = [count for count in slate[3:] if type(count) is int and count >= 0]
        if slate[:3] == [self.kind, self.level, self.seed] and len(counts) == 2:
            exercise.mistakes, exercise.hints = counts

    def settle(self) -> None:
        if (exercise := self.exercise) and (exercise.mistakes or exercise.hints):
            slate = [self.kind, self.level, self.seed, exercise.mistakes, exercise.hints] * (
                not exercise.over
            )
            if slate != self.app.settings.get(UNDER_WAY, [""]):
                self.app.settings.set(UNDER_WAY, slate)

    def finished(self) -> None:
        exercise, progress = self.exercise, Logbook(self.app.store)
        assert exercise, "only an exercise finishes"
        ended = int(self.app.host.now().timestamp())
        outcome = exercise.solved, exercise.faults, exercise.hints
        if not any(
            (each.level, each.seed) == (self.level, self.seed) for each in progress.solvings(self.kind)
        ):
            progress.add(Solving(ended, self.kind, self.level, self.seed, *outcome))
        self.history = progress.solvings(self.kind)
        self.counted = next(
            each for each in self.history if (each.level, each.seed) == (self.level, self.seed)
        )

    def on_another(self, level: str) -> None:
        self.app.go(Address(self.address.path, {self.parameter: level}))

    def leave(self) -> None:
        super().leave()
        if self.exercise:
            self.exercise.stop()

    def parts(self) -> Iterable[Actor | None]:
        return [self.exercise]

    def sprites(self) -> str:
        return self.exercise.sprites() if self.exercise else ""

    def render(self) -> Node:
        if (exercise := self.exercise) is None:
            return bare_table(self.title(), self.trouble)
        return exercise.render(self.title(), exercise.over and self.onward(exercise), back=self.home)
