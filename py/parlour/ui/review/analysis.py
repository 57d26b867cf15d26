"""The coach goes over a match, judging each turn only on what its player could know then."""

from dataclasses import dataclass
from itertools import islice

from parlour.core.chance import Chance
from parlour.core.match import Match
from parlour.core.rules import Advice
from parlour.core.work import Work, stepping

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

    def advise(self, step: int) -> Work[Advice]:
        if step not in self._advice:
            turn = self.match.turns[step]
            view = self.match.after(step).view(turn.seat)
            self._advice[step] = yield from stepping(
                self.match.rules.advise(view, Chance("review", step), turn.move)
            )
        return self._advice[step]

    def judge_next(self) -> Work[None]:
        step = self.steps[self.judged]
        if len(list(islice(self.match.after(step).legal_moves(), 2))) > 1:
            yield from stepping(self.advise(step))
        self.judged += 1

    def moments(self) -> list[Moment]:
        """The turns that gave most away, the worst first."""
        found = [
            Moment(step, self.match.turns[step].seat, advice)
            for step in self.steps[: self.judged]
            if (advice := self._advice.get(step)) and advice.loss > NOTICEABLE
        ]
        return sorted(found, key=lambda moment: -moment.advice.loss)[:MOST_MOMENTS]
