"""The ladder at `#/tokyo/ladder`, and one of its puzzles at `#/tokyo/puzzle`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from parlour.core.work import Work, at_once
from parlour.games.tokyo.ladder import RUNGS, SmallDeal, small_deal
from parlour.ui.api.questions import Memory, Question
from parlour.ui.games.tokyo.stars import stars_for, stars_picture
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import N_, _
from parlour.ui.kit.icons import icon
from parlour.ui.kit.widgets import button, link_button, page
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.puzzles.ladder import LadderExercise
from parlour.ui.screens.puzzles.results import LADDER
from parlour.ui.screens.puzzles.screen import PuzzleScreen
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.progress import Logbook, Solving

STEP_NAMES = {
    1: N_("One row: adding"),
    2: N_("One row: taking away"),
    3: N_("Two rows"),
    4: N_("A longer row"),
    5: N_("The card that can be any number"),
    6: N_("A quadrant"),
    7: N_("Three rows"),
    8: N_("Rows and columns"),
    9: N_("A small grid in two swaps"),
    10: N_("A small grid in three swaps"),
}
FULL_GAME = "#/tokyo?level=1"


def _stars(solving: Solving) -> int:
    return stars_for(solving.mistakes, 0, bool(solving.hints)) if solving.solved else 0


def stars_by_step(solvings: Iterable[Solving]) -> dict[int, int]:
    """The best that was earned at each step."""
    stars = dict.fromkeys(RUNGS, 0)
    for solving in (each for each in solvings if each.level in stars):
        stars[solving.level] = max(stars[solving.level], _stars(solving))
    return stars


@dataclass(frozen=True)
class SmallDealFor(Question[SmallDeal]):
    step: int
    seed: int

    def work(self, memory: Memory) -> Work[SmallDeal]:
        return at_once(small_deal(self.step, self.seed))


class RungScreen(PuzzleScreen):
    kind = LADDER
    levels = range(1, len(RUNGS) + 1)
    parameter = "step"
    home = "#/tokyo/ladder"

    def title(self) -> str:
        words = _("Step {number} of {total}").format(number=self.level, total=len(RUNGS))
        return words if self.level else _("Small puzzles")

    def question(self) -> Question[Any]:
        return SmallDealFor(self.level, self.seed)

    def exercise_for(self, puzzle: Any) -> Exercise:
        return LadderExercise(self.app, puzzle, self.finished)

    def onward(self, exercise: Exercise) -> Node:
        again = button(
            _("Another like it"), f"another {self.level}", kind="" if exercise.solved else "primary"
        )
        if not exercise.solved:
            return again
        return [
            h.p[stars_picture(_stars(self.counted))],
            again,
            button(_("Next step"), f"another {self.level + 1}", kind="primary", id="next")
            if self.level + 1 in RUNGS
            else link_button(_("The full game"), FULL_GAME, kind="primary"),
        ]


class Ladder(Screen):
    def title(self) -> str:
        return _("Small puzzles")

    def render(self) -> Node:
        stars = stars_by_step(Logbook(self.app.store).solvings(LADDER))
        waiting = next((step for step in RUNGS if not stars[step]), None)
        addresses = {step: Address("tokyo/puzzle", {"step": str(step)}) for step in RUNGS}
        steps = (
            h.li[
                h.a(href=str(addresses[step]), aria_current=step == waiting and "step")[
                    h.b[step], _(STEP_NAMES[step]), stars_picture(stars[step])
                ]
            ]
            for step in RUNGS
        )
        return page(
            self.title(),
            h.p[_("Climb from one row to the whole grid, with only + and −. Solve in par for three stars.")],
            link_button(_("Play"), addresses[waiting] if waiting else FULL_GAME, kind="primary"),
            h.ol(".tk-rungs")[steps, h.li[h.a(href=FULL_GAME)[icon("cup"), _("The full game")]]],
        )
