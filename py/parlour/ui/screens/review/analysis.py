"""The coach goes over a match, judging each turn only on what its player could know then."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from parlour.core.match import Match
from parlour.core.rules import Advice
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.questions import Coaching

MOST_MOMENTS = 5
NOTICEABLE = 0.5
"""A loss that rounds to no point at all is within the coach's own error."""


@dataclass(frozen=True)
class Moment:
    """A turn where something was given away. `step` moves had been made before it."""

    step: int
    seat: int
    advice: Advice


class Analysis:
    """The people's turns are judged one by one, so the findings can be shown as they come."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.steps = [step for step, turn in enumerate(match.turns) if match.seats[turn.seat].bot is None]
        self.judged = 0
        self._advice: dict[int, Advice] = {}

    @property
    def done(self) -> bool:
        return self.judged == len(self.steps)

    def advise(self, step: int, jobs: Jobs, done: Callable[[Advice], None]) -> None:
        def answered(advice: Advice) -> None:
            self._advice[step] = advice
            done(advice)

        if step in self._advice:
            done(self._advice[step])
        else:
            jobs.ask(Coaching(self.match.after(step).record(), self.match.turns[step].move), answered)

    def judge_all(self, jobs: Jobs) -> None:
        def judged(_advice: Advice) -> None:
            self.judged += 1
            jobs.after(0, lambda: self.judge_all(jobs))

        while not self.done:
            step = self.steps[self.judged]
            if len(list(islice(self.match.after(step).legal_moves(), 2))) > 1:
                self.advise(step, jobs, judged)
                return
            self.judged += 1

    def moments(self) -> list[Moment]:
        """The turns that gave most away, the worst first."""
        found = [
            Moment(step, self.match.turns[step].seat, advice)
            for step in self.steps[: self.judged]
            if (advice := self._advice.get(step)) and advice.loss > NOTICEABLE
        ]
        return sorted(found, key=lambda moment: -moment.advice.loss)[:MOST_MOMENTS]
