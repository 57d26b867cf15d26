"""The page at `#/qwirkle/puzzles`: today's puzzle, and the endless ones by level."""

import htpy as h
from htpy import Element, Node

from parlour.games.qwirkle.grid.puzzles.best_move import LEVELS
from parlour.ui.kit.address import Address
from parlour.ui.kit.dates import day_name
from parlour.ui.kit.figures import figures
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, link_button, page
from parlour.ui.screens.puzzles import results
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.progress import Logbook


class QwirklePuzzles(Screen):
    def title(self) -> str:
        return _("Qwirkle puzzles")

    def on_copy_result(self) -> None:
        self.app.copy(self._result)

    def render(self) -> Node:
        today, dailies = self.app.host.now().date(), Logbook(self.app.store).solvings(results.DAILY)
        self._result = results.daily_result(today, dailies, self.app.host.site)
        streaks = results.daily_streaks(dailies)
        daily = h.section[
            h.h2[_("Daily puzzle")],
            h.p(".shared-result")[self._result] if self._result else h.p[day_name(today)],
            bool(dailies)
            and figures({_("Streak"): streaks.current(today), _("Longest streak"): streaks.longest}),
            button(_("Copy result"), "copy-result", picture="copy")
            if self._result
            else link_button(_("Play"), "#/qwirkle/daily", kind="primary"),
        ]
        return page(
            self.title(),
            h.div(".cardlets")[
                daily,
                _kind(
                    "puzzle",
                    _("Find the best move"),
                    _("One move scores the most, and it is not the obvious one."),
                ),
                _kind(
                    "endgame",
                    _("Endgames"),
                    _("The last tiles. You can win, but not by taking the top score."),
                ),
            ],
            link_button(_("Progress"), "#/progress", picture="chart"),
        )


def _kind(path: str, heading: str, blurb: str) -> Element:
    return h.section[
        h.h2(id=path)[heading],
        h.p[blurb],
        h.div(".buttons")[
            (
                link_button(
                    _("Level {level}").format(level=level),
                    Address(f"qwirkle/{path}", {"level": str(level)}),
                    aria_describedby=path,
                )
                for level in LEVELS
            )
        ],
    ]
