"""Learn from your mistakes: each costly turn again, with the coach's verdict on the new try."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from parlour.core.match import Match
from parlour.core.rules import Advice, Ranked
from parlour.ui.api.questions import Coaching
from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button, top_bar
from parlour.ui.screens.puzzles.exercise import TableExercise
from parlour.ui.screens.review.analysis import NOTICEABLE, Analysis, Moment
from parlour.ui.screens.review.findings import waiting_words
from parlour.ui.screens.shell import Shell


class Retry(TableExercise):
    """The player sees what they saw then, and the new move is judged just as the old one was."""

    def __init__(self, app: Shell, whole: Match, moment: Moment) -> None:
        super().__init__(app, whole.after(moment.step), lambda: None)
        self.moment = moment
        self.practice.show(moment.seat)

    def task(self) -> str:
        loss, name = round(self.moment.advice.loss), self.practice.host.name(self.moment.seat)
        cost = self.practice.ui.gave_away(loss).format(name=name, count=loss)
        return _("Move {number}: {cost}. Find a better move.").format(number=self.moment.step + 1, cost=cost)

    def answer(self) -> Ranked:
        return (self.moment.advice,)

    def judge(self, move: str) -> None:
        self.jobs.cancel()
        self.remark(_("Thinking…"))
        self.jobs.ask(Coaching(self.practice.match.record(), move), lambda advice: self._judged(move, advice))

    def _judged(self, move: str, advice: Advice) -> None:
        if advice.loss <= NOTICEABLE:
            self.practice.make(move)
            self.finish(True, _("Well done! That is as good as the coach’s move."))
            return
        loss, name = round(advice.loss), self.practice.host.name(self.moment.seat)
        cost = self.practice.ui.gave_away(loss).format(name=name, count=loss)
        if loss < round(self.moment.advice.loss):
            self.wrong(_("Better, but {cost}. Try again.").format(cost=cost))
        else:
            self.wrong(_("No better: {cost}. Try again.").format(cost=cost))
        self.start_over()

    def reveal(self) -> None:
        self.jobs.cancel()
        self.finish(False, self.practice.table.show_advice(self.moment.advice))

    def finish(self, solved: bool, text: str) -> None:
        match = self.practice.match
        self.practice.host.open_views = tuple(map(match.view, range(match.setup.players)))
        super().finish(solved, text)


class Drill(Actor):
    """The costly turns in the order of play. It begins with the first while the coach looks for more."""

    def __init__(self, app: Shell, analysis: Analysis, mended: list[bool]) -> None:
        self.app, self.analysis = app, analysis
        self.retry: Retry | None = None
        self.mended = mended
        """For each turn that has been tried, whether a better move was found."""

    def settle(self) -> None:
        waiting = sorted(self.analysis.moments(), key=lambda moment: moment.step)[len(self.mended) :]
        if self.retry is None and waiting:
            self.retry = Retry(self.app, self.analysis.match, waiting[0])

    def stop(self) -> None:
        if self.retry:
            self.retry.stop()

    def parts(self) -> Iterable[Actor | None]:
        return [self.retry]

    def on_next_mistake(self) -> None:
        self.stop()
        self.mended.append(bool(self.retry and self.retry.solved))
        self.retry = None

    def render(self, back: str) -> Node:
        if self.retry:
            number, total = len(self.mended) + 1, len(self.analysis.moments())
            title = _("Mistake {number} of {total}").format(number=number, total=total)
            return self.retry.render(
                title, button(_("Next"), "next-mistake", kind="primary", id="next"), back=back
            )
        if not self.analysis.done:
            told = waiting_words(self.analysis)
        elif self.mended:
            words = _("That is all. Better moves found: {count} of {total}.")
            told = words.format(count=sum(self.mended), total=len(self.mended))
        else:
            told = _("The coach found nothing clearly given away.")
        panel = h.section(".panel.trouble")[
            h.h2[_("Learn from your mistakes")],
            h.p(role="status")[told],
            button(_("Review"), "review-again", kind="primary", picture="chart"),
        ]
        return h.div(".play")[top_bar(_("Review"), back=back), h.main(".stage")[panel]]
