"""The words of Qwirkle's puzzles: the best move, endgames, and the day's puzzle."""

from collections.abc import Iterator
from datetime import date
from itertools import takewhile
from typing import Any

import htpy as h
from htpy import Element, Node

from parlour.core.puzzles import Marks, P, Stage
from parlour.games.qwirkle.grid.puzzles.best_move import BEST_MOVE, BestMove
from parlour.games.qwirkle.grid.puzzles.endgames import EndgamePuzzle
from parlour.games.qwirkle.grid.puzzles.posing import advice_to
from parlour.ui.api.daily import Daily, DayTry, days_in_a_row
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.puzzles import Go, PuzzleHost, PuzzleUI
from parlour.ui.api.table import Table, TableHost
from parlour.ui.games.qwirkle.grid.puzzle_table import PuzzleTable
from parlour.ui.kit.address import Address
from parlour.ui.kit.dates import day_name, day_numbered
from parlour.ui.kit.i18n import N_, _, ngettext
from parlour.ui.kit.widgets import button, link_button

DAILY_LEVEL = 2


def outcome(marks: Marks) -> str:
    """It tells nothing of the move."""
    if not marks.solved:
        return _("Not solved.")
    told = _("Solved at try {number}.") if marks.mistakes else _("Solved at the first try.")
    parts = ["✗" * min(marks.mistakes, 9) + "✓", told.format(number=marks.mistakes + 1)]
    if count := marks.hints:
        parts.append(ngettext("With {count} hint.", "With {count} hints.", count).format(count=count))
    return " ".join(parts)


def _is_clean(go: Go) -> bool:
    return bool(go.marks.solved) and not (go.marks.mistakes or go.marks.hints)


class QwirklePuzzleUI(PuzzleUI[P]):
    home, home_name = "#/qwirkle/puzzles", N_("Qwirkle puzzles")
    path: str

    def onward(self, app: PuzzleHost, go: Go) -> Node:
        level = go.address.level
        ended = [each for each in app.attempts.of_kind(go.address.kind) if each.ended]
        run = len(list(takewhile(_is_clean, reversed(ended))))
        words = ngettext("{count} in a row at the first try.", "{count} in a row at the first try.", run)
        harder = bool(go.marks.solved) and level + 1 in BEST_MOVE.levels
        return [
            run > 1 and h.p[words.format(count=run)],
            button(_("Copy result"), "copy-result"),
            harder and button(_("Harder"), f"another {level + 1}"),
            button(_("Next"), f"another {level}", kind="primary", id="next"),
        ]

    def result(self, app: PuzzleHost, go: Go) -> str:
        address = Address(self.path, {"seed": str(go.address.seed), "level": str(go.address.level)})
        return f"Qwirkle: {self.title(go.address.level)}\n{outcome(go.marks)}\n{app.host.site}{address}"

    def listed(self, blurb: str) -> Element:
        heading = self.path.replace("/", "-")
        return h.section[
            h.h2(id=heading)[_(self.name)],
            h.p[blurb],
            h.div(".buttons")[
                (
                    link_button(
                        _("Level {level}").format(level=level),
                        Address(self.path, {"level": str(level)}),
                        aria_describedby=heading,
                    )
                    for level in BEST_MOVE.levels
                )
            ],
        ]


class BestMoveUI(QwirklePuzzleUI[BestMove]):
    name = N_("Find the best move")
    lesson_name = N_("Qwirkle: the best move")
    path = "qwirkle/puzzle"

    def table(self, host: TableHost) -> Table[Any]:
        return PuzzleTable(host, with_seats=False)

    def title(self, level: int) -> str:
        return _("Puzzle, level {level}").format(level=level)

    def task(self, puzzle: BestMove) -> str:
        return _("Find the move that scores the most.")

    def show(self, puzzle: BestMove, stage: Stage, table: Table[Any]) -> str:
        if not stage.over:
            if stage.remark is None:
                return ""
            count = stage.remark["points"]
            words = ngettext(
                "That scores {count} point. There is a better move: try again.",
                "That scores {count} points. There is a better move: try again.",
                count,
            )
            return words.format(count=count)
        if puzzle.best is None:
            return _("Nothing fits.")
        count = puzzle.best.score
        if stage.given_up:
            table.refresh()
            table.show_advice(advice_to(str(puzzle.best)))
            words = ngettext(
                "The best move scores {count} point.", "The best move scores {count} points.", count
            )
            return words.format(count=count)
        if not table.drafting:  # after a reload
            table.show_advice(advice_to(stage.tried[-1]))
        words = ngettext(
            "Right! {count} point, and no move scores more.",
            "Right! {count} points, and no move scores more.",
            count,
        )
        return words.format(count=count)


class EndgameUI(QwirklePuzzleUI[EndgamePuzzle]):
    name = N_("Endgames")
    path = "qwirkle/endgame"

    def table(self, host: TableHost) -> Table[Any]:
        return PuzzleTable(host, with_seats=True)

    def title(self, level: int) -> str:
        return _("Endgame, level {level}").format(level=level)

    def task(self, puzzle: EndgamePuzzle) -> str:
        return _("The bag is empty. Win against perfect play. Going out first earns 6 more.")

    def show(self, puzzle: EndgamePuzzle, stage: Stage, table: Table[Any]) -> str:
        if stage.given_up:
            return _("This is how it is won.")
        if stage.solved:
            own, other = stage.match.scores
            return _("You win, {own} to {other}!").format(own=own, other=other)
        if stage.remark is None:
            return ""
        if stage.remark.kind == "right":
            return _("Good. That keeps the win.")
        if not (short := stage.remark["short"]):
            return _("After that, the best reply ties. Try again.")
        words = ngettext(
            "After that, the best reply beats you by {count} point. Try again.",
            "After that, the best reply beats you by {count} points. Try again.",
            short,
        )
        return words.format(count=short)


class DailyPuzzleUI(BestMoveUI):
    name = ""
    daily_level = DAILY_LEVEL

    def title(self, level: int) -> str:
        return _("Daily puzzle")

    def onward(self, app: PuzzleHost, go: Go) -> Node:
        today = _try_in(go)
        streak = QwirkleDaily(app).calendar.streaks.runs.get(today.day, 0) if today else 0
        return [
            h.p[outcome(go.marks), streak > 0 and [" ", days_in_a_row(streak)]],
            link_button(_("More puzzles"), self.home),
            button(_("Copy result"), "copy-result", kind="primary"),
        ]

    def result(self, app: PuzzleHost, go: Go) -> str:
        today = _try_in(go)
        return QwirkleDaily(app).result(today) if today else ""


def _try_in(go: Go) -> DayTry | None:
    _kind, level, seed = go.address
    day = day_numbered(seed)
    if day is None or level != DAILY_LEVEL:
        return None
    address = Address(QwirkleDaily.address.path, {"day": str(seed)})
    return DayTry(day, level, address, go.ended > 0, go.ended / 1000, go.stars, outcome(go.marks))


class QwirkleDaily(Daily):
    """Its page also lists the endless puzzles."""

    levels = (DAILY_LEVEL,)
    address = Address("qwirkle/daily")
    again = N_("Show it")

    def tries(self) -> Iterator[DayTry]:
        return filter(None, map(_try_in, self.app.attempts.of_kind("daily")))

    def begin(self, day: date, level: int, jobs: Jobs) -> None:
        self.app.go(self.address)

    def title(self) -> str:
        return _("Qwirkle puzzles")

    def heading(self, day: date, level: int) -> str:
        return _("Qwirkle puzzle, {date}").format(date=day_name(day))

    def more(self, today: date) -> Node:
        return [
            h.div(".cardlets")[
                BestMoveUI().listed(_("One move scores the most, and it is not the obvious one.")),
                EndgameUI().listed(_("The last tiles. You can win, but not by taking the top score.")),
            ],
            link_button(_("Matches"), "#/matches", picture="history"),
        ]
