"""After the game: the result, the best line found, and another try."""

import htpy as h
from htpy import Node

from parlour.core.match import Match
from parlour.games.tokyo.grid import KINDS
from parlour.games.tokyo.solver import Solution
from parlour.games.tokyo.view import TokyoView
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.puzzles import PuzzleHost, SavedMatch
from parlour.ui.api.share.box import ShareBox
from parlour.ui.games.tokyo import best_line, days, words
from parlour.ui.games.tokyo.daily import TokyoDaily, helped, try_in
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.figures import figures
from parlour.ui.kit.i18n import _
from parlour.ui.kit.stars import stars_for, stars_picture
from parlour.ui.kit.widgets import button, link_button


class TokyoEpilogue(Actor):
    def __init__(self, app: PuzzleHost, match: Match, save: SavedMatch, jobs: Jobs) -> None:
        self.app, self.match, self.save = app, match, save
        self.view = match.view(0, TokyoView)
        self.daily_try = try_in(save)
        self.best: Solution | None = None
        jobs.ask(best_line.BestLineOf(match.record()), self._found)

    def _found(self, line: Solution) -> None:
        self.best = line

    def _result(self) -> str:
        return TokyoDaily(self.app).result(self.daily_try) if self.daily_try else ""

    def on_copy_result(self) -> None:
        ShareBox(self.app, self._result()).copy_or_open()

    def on_best_line(self) -> None:
        if self.best:
            self.app.mine.note_solution_seen(self.match.record())
            self.app.open(best_line.BestLine(self.match.after(0).view(0, TokyoView).grid, self.best))

    def on_try_again(self) -> None:
        assisted = helped(self.match.setup, self.app)
        notes = {days.DATE: str(self.daily_try.day)} if self.daily_try else {}
        self.app.play(self.match.after(0), replace=True, assisted=assisted, notes=notes)

    def render(self) -> Node:
        view = self.view
        parts = zip(KINDS, view.part_scores, strict=True)
        counts = {_(words.PART_NAMES[kind]): points for kind, points in parts}
        counts[_("Moves")] = view.moves_made
        if view.par:
            counts[words.par_label()] = view.par
        stars = stars_for(view.moves_made, view.par, self.save.assisted) if view.par and view.winners else 0
        return h.div(".tk-ending")[
            stars_picture(stars) if stars else None,
            figures(counts),
            self.daily_try is not None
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
            self.daily_try is not None and h.p(".shared-result")[self._result()],
            h.p(".note")[words.deal_title(self.match.setup)],
        ]
