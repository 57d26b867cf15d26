"""After the game: the result, the best line found, and another try."""

from typing import cast

import htpy as h
from htpy import Node

from parlour.games.tokyo.grid import KINDS
from parlour.games.tokyo.solver import Solution
from parlour.games.tokyo.view import TokyoView
from parlour.ui.games.tokyo import best_line, days, words
from parlour.ui.games.tokyo.stars import stars_for, stars_picture
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, link_button
from parlour.ui.screens.shell import Shell
from parlour.ui.screens.tokyo.calendar import Calendar, Try, helped
from parlour.ui.session.autosave import Autosave
from parlour.ui.session.session import Session


class TokyoEpilogue(Actor):
    def __init__(self, app: Shell, session: Session, autosave: Autosave) -> None:
        self.app, self.session, self.autosave = app, session, autosave
        self.view = cast(TokyoView, session.view)
        self.day = days.day_of(session.match.setup, autosave.save.notes)
        self.best: Solution | None = None
        session.host.jobs.ask(best_line.BestLineOf(session.match.record()), self._found)

    def _found(self, line: Solution) -> None:
        self.best = line

    @property
    def _calendar(self) -> Calendar:
        return Calendar.of(self.app.saves)

    def _result(self) -> str:
        attempt = self.day and Try(self.day, self.autosave.save)
        return self._calendar.result(attempt, self.app.host.site) if attempt else ""

    def on_copy_result(self) -> None:
        self.app.copy(self._result())

    def on_best_line(self) -> None:
        if self.best:
            self.app.saves.note_solution_seen(self.session.match.record())
            self.app.open(best_line.BestLine(self.session.match.after(0).view(0, TokyoView).grid, self.best))

    def on_try_again(self) -> None:
        session = self.session
        assisted = helped(session.match.setup, self.app.saves, self.app.settings)
        notes = {days.DATE: str(self.day)} if self.day else {}
        self.app.play(session.match.after(0), replace=True, assisted=assisted, notes=notes)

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
            stars_for(view.moves_made, view.par, self.session.assisted) if view.par and view.winners else 0
        )
        return h.div(".tk-ending")[
            stars_picture(stars) if stars else None,
            h.dl(".tk-figures")[(h.div[h.dt[label], h.dd[value]] for label, value in figures)],
            self.day is not None
            and h.div(".buttons")[
                button(_("Copy result"), "copy-result", kind="primary"),
                link_button(_("Daily puzzle"), days.ADDRESS),
            ],
            h.p("#tk-best")[
                best_line.verdict(self.best, view.par) if self.best else _("Looking for the best line…")
            ],
            h.div(".buttons")[
                button(_("Show the line"), "best-line", enabled=self.best is not None),
                button(_("Try again"), "try-again"),
            ],
            self.day is not None and h.p(".tk-result")[self._result()],
            h.p(".note")[words.deal_title(self.session.match.setup)],
        ]
