"""The best line known for a deal, and a dialog that steps through it."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.match import Match
from parlour.core.work import Work, stepping
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.finder import lines_holding
from parlour.games.tokyo.grid import BEST_SCORE, Grid, Swap, score, swapped
from parlour.games.tokyo.notation import Swapping, read_move
from parlour.games.tokyo.position import Position
from parlour.games.tokyo.solver import Solution, solve
from parlour.ui.i18n import _, ngettext, pgettext
from parlour.ui.screen import Dialog
from parlour.ui.tokyo import words
from parlour.ui.tokyo.board import Scene, diagram
from parlour.ui.tokyo.scenes import states
from parlour.ui.widgets import button

if TYPE_CHECKING:
    from parlour.ui.app import App


def _swaps(moves: list[str]) -> tuple[Swap, ...]:
    return tuple((move.first, move.second) for move in map(read_move, moves) if isinstance(move, Swapping))


def par_line(match: Match) -> Solution:
    return Solution(_swaps(winning_line(match)), BEST_SCORE)


def best_line(match: Match) -> Work[Solution]:
    """The best of the solver's swaps, the par line and the player's own, from the start of the deal."""
    start = match.after(0).view(0)
    own = _swaps([turn.move for turn in match.turns])
    lines = [
        (yield from stepping(solve(start))),
        Solution(own, score(lines_holding(swapped(start.grid, *own)))),
    ]
    if start.par:
        lines.append(par_line(match))
    return max(lines, key=lambda line: line.merit)


def verdict(line: Solution) -> str:
    count = len(line.swaps)
    if line.proved_best:
        text = ngettext(
            "Best possible by swaps: {score} in {count} swap.",
            "Best possible by swaps: {score} in {count} swaps.",
            count,
        )
    else:
        text = ngettext(
            "Best found: {score} in {count} swap.", "Best found: {score} in {count} swaps.", count
        )
    return text.format(score=line.score, count=count)


def swap_in_words(grid: Grid, line: Solution, number: int) -> str:
    """One of a line's swaps, counted from 0."""
    before, cells = swapped(grid, *line.swaps[:number]), line.swaps[number]
    return words.swap([before[cell] for cell in cells], cells)


class BestLine(Dialog):
    def __init__(self, app: "App", grid: Grid, line: Solution) -> None:
        super().__init__(app)
        self.grid, self.line, self.step = grid, line, 0

    def on_step(self, by: str) -> None:
        self.step = max(0, min(self.step + int(by), len(self.line.swaps)))

    def title(self) -> str:
        return _("The best line") if self.line.proved_best else _("The best line found")

    def render(self) -> Node:
        made = self.line.swaps[: self.step]
        before, after = Position(swapped(self.grid, *made[:-1])), Position(swapped(self.grid, *made))
        gained, broken, points = before.change_to(after)
        marks = dict.fromkeys(made[-1] if made else (), "chosen")
        told = [
            f"{self.step}. {swap_in_words(self.grid, self.line, self.step - 1)}" if made else _("The deal."),
            *words.changes(gained, broken),
            _("Score: {score}.").format(score=points),
        ]
        return h.div(".tk-stepper")[
            diagram(Scene(after.grid, states(after.met, gained, broken), marks=marks), _("The grid")),
            h.p("#tk-step", aria_live="polite")[" ".join(told)],
        ]

    def footer(self) -> Node:
        more = self.step < len(self.line.swaps)
        return [
            button(
                pgettext("step", "Previous"),
                "step -1",
                enabled=self.step > 0,
                id="tk-earlier",
                data_key="ArrowLeft",
                data_repeats=True,
            ),
            button(
                pgettext("step", "Next"),
                "step 1",
                kind="primary",
                enabled=more,
                id="tk-later",
                data_key="ArrowRight",
                data_repeats=True,
            ),
        ]
