"""The coach's hint for one position, in steps: where to look, which piece, and then the best moves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import htpy as h
from htpy import Node

from parlour.catalogue import CATALOGUE, load
from parlour.core.chance import Chance
from parlour.core.record import Record
from parlour.core.rules import Ranked
from parlour.core.work import Work
from parlour.ui.api.guide import Guide
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.questions import PATIENCE, Memory, Question
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _
from parlour.ui.session.display import Display

SHOWN = 3
WHERE, WHICH, MOVE = range(1, 4)


@dataclass(frozen=True)
class BestMoves(Question[Ranked]):
    """The best moves after the record's last one, just as `parlour.analyse` gives them."""

    record: Record
    patience = PATIENCE

    def work(self, memory: Memory) -> Work[Ranked]:
        match = yield from memory.restore(self.record)
        view = match.view(match.to_move)
        return (yield from match.rules.analyse(view, Chance("analysis", len(view.log)), SHOWN))


class Hint(Actor):
    def __init__(self, display: Display, jobs: Jobs, given: Callable[[], None], known: Ranked = ()) -> None:
        """`given` is called at each step. With `known` moves, the coach has no need to think."""
        self._display, self._jobs, self._given, self._moves = display, jobs, given, known
        self.asked = False
        self.step = 0
        self._chosen: int | None = None
        self._own: Any = None
        self._left: Any = None
        """The draft as the hint left it. `_own` is the player's from before."""

    @property
    def _guide(self) -> Guide:
        guide: Guide = load(CATALOGUE[self._display.view.game].guide)(self._display.table)
        return guide

    def ask(self) -> None:
        if self._moves:
            self._advance(self._moves)
        else:
            self._display.app.say(_("Thinking…"), "hint")
            if not self.asked:
                self._jobs.ask(BestMoves(self._display.match.record()), self._advance)
        self.asked = True

    def _advance(self, moves: Ranked) -> None:
        self._moves, guide, told = moves, self._guide, None
        while not told:
            self.step = min(self.step + 1, MOVE)
            if self.step == MOVE:
                self.on_hint_choice("0")
                return
            told = (guide.where if self.step == WHERE else guide.which)(moves[0])
        more = _("Ask again for the next step.") if self.step == WHERE else _("Ask again for the move.")
        self._display.app.say(f"{told} {more}", "hint")
        self._given()

    def on_hint_choice(self, place: str) -> None:
        table = self._display.table
        if self._chosen is None or table.draft() != self._left:
            self._own = table.draft() if table.drafting else None
        self._chosen = int(place)
        told = self._guide.show(self._moves, self._chosen)
        self._left = table.draft()
        remark = _("Undo brings back what you had begun.") if self._replaces_a_draft() else ""
        self._display.app.say(f"{told} {remark}".strip(), "hint")
        self._given()

    def _replaces_a_draft(self) -> bool:
        return self._own not in (None, self._left) and self._display.table.draft() == self._left

    def take_back(self) -> bool:
        """Give the player their own draft again. False if the hint's does not stand in its place."""
        if replaced := self._replaces_a_draft():
            self._display.waiting_draft = self._own
            self._display.show(self._display.view.seat)
        return replaced

    def render(self) -> Node:
        """The best moves side by side, once the hint has come to them."""
        if self._chosen is None or len(self._moves) < 2:
            return None
        return h.section("#best-moves.best-moves", aria_label=_("The best moves"), translate="no")[
            (
                h.button(
                    id=f"best-move-{place}",
                    type="button",
                    data_action=f"hint-choice {place}",
                    aria_pressed=str(place == self._chosen).lower(),
                )[h.b[place + 1], h.strong[gist.scores], (h.span[line] for line in gist[1:] if line)]
                for place, gist in enumerate(map(self._guide.gist, self._moves))
            )
        ]
