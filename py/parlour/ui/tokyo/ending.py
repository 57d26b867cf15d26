"""After the game: the result, the best line found, and another try."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.games.tokyo.grid import KINDS
from parlour.games.tokyo.solver import Solution
from parlour.games.tokyo.view import TokyoView
from parlour.ui.i18n import _
from parlour.ui.screen import Actor
from parlour.ui.tokyo import best_line, days, words
from parlour.ui.tokyo.stars import stars_for, stars_picture
from parlour.ui.widgets import button, link_button

if TYPE_CHECKING:
    from parlour.ui.live import LiveSitting


class Ending(Actor):
    def __init__(self, sitting: "LiveSitting", view: TokyoView) -> None:
        self.sitting, self.app, self.view = sitting, sitting.app, view
        self.day = days.day_of(sitting.match.setup, sitting.notes)
        self.best: Solution | None = None
        sitting.jobs.run(best_line.best_line(sitting.match), self._found)

    def _found(self, line: Solution) -> None:
        self.best = line

    @property
    def _calendar(self) -> days.Calendar:
        return days.Calendar.of(self.app.saves)

    def _result(self) -> str:
        attempt = self.day and days.Try(self.day, self.sitting.keeper.save)
        return self._calendar.result(attempt, self.app.host.site) if attempt else ""

    def on_copy_result(self) -> None:
        self.app.copy(self._result())

    def on_best_line(self) -> None:
        if self.best:
            self.app.saves.note_solution_seen(self.sitting.match.record())
            self.app.open(best_line.BestLine(self.app, self.sitting.match.after(0).view(0).grid, self.best))

    def on_try_again(self) -> None:
        sitting = self.sitting
        helped = days.helped(sitting.match.setup, self.app.saves, self.app.settings)
        notes = {days.DATE: str(self.day)} if self.day else {}
        self.app.play(sitting.match.after(0), replace=True, assisted=helped, notes=notes)

    def render(self) -> Node:
        view = self.view
        figures = [
            *(
                (_(words.PART_NAMES[kind]), points)
                for kind, points in zip(KINDS, view.part_scores, strict=True)
            ),
            (_("Moves"), view.moves_made),
            *([(words.par_label(), view.par)] if view.par else []),
        ]
        stars = (
            stars_for(view.moves_made, view.par, self.sitting.assisted) if view.par and view.winners else 0
        )
        return h.div(".tk-ending")[
            stars_picture(stars) if stars else None,
            h.dl(".tk-figures")[(h.div[h.dt[label], h.dd[value]] for label, value in figures)],
            self.day is not None
            and h.div(".buttons")[
                button(_("Copy result"), "copy-result", kind="primary"),
                link_button(_("Daily puzzle"), days.ADDRESS),
            ],
            h.p("#tk-best")[best_line.verdict(self.best) if self.best else _("Looking for the best line…")],
            h.div(".buttons")[
                button(_("Show the line"), "best-line", enabled=self.best is not None),
                button(_("Try again"), "try-again"),
            ],
            self.day is not None and h.p(".tk-result")[self._result()],
            h.p(".note")[words.deal_title(self.sitting.match.setup)],
        ]
