"""The coach's hint for one position, and the way back to the draft that it replaced."""

from collections.abc import Callable
from typing import Any

from parlour.core.rules import Advice
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.questions import Coaching
from parlour.ui.kit.i18n import _
from parlour.ui.session.display import Display


class Hint:
    def __init__(self, display: Display, jobs: Jobs, given: Callable[[], None]) -> None:
        self._display, self._jobs, self._given = display, jobs, given
        self.asked = False
        self._advice: Advice | None = None
        self._own: Any = None
        self._left: Any = None
        """The draft as the hint left it. `_own` is the player's from before."""

    def ask(self) -> None:
        if self._advice:
            self._show(self._advice)
            return
        self._display.app.say(_("Thinking…"), "hint")
        if not self.asked:
            self.asked = True
            self._jobs.ask(Coaching(self._display.match.record()), self._show)

    def _show(self, advice: Advice) -> None:
        table = self._display.table
        if not (self._advice and table.draft() == self._left):
            self._own = table.draft() if table.drafting else None
        told = table.show_advice(advice)
        self._advice, self._left = advice, table.draft()
        self._given()
        remark = _("Undo brings back what you had begun.") if self._replaces_a_draft() else ""
        self._display.app.say(f"{told} {remark}".strip(), "hint")

    def _replaces_a_draft(self) -> bool:
        return self._own not in (None, self._left) and self._display.table.draft() == self._left

    def take_back(self) -> bool:
        """Give the player their own draft again. False if the hint's does not stand in its place."""
        if replaced := self._replaces_a_draft():
            self._display.waiting_draft = self._own
            self._display.show(self._display.view.seat)
        return replaced
