"""Timers and long computations that leave the page free, and that stop when their owner moves on."""

from collections.abc import Callable
from typing import TypeVar

from parlour.core.errors import ParlourError
from parlour.core.work import Work
from parlour.ui.api.host import Host
from parlour.ui.api.questions import Question

T = TypeVar("T")

SLICE = 0.008
"""Seconds of work between chances for the page to paint and take taps."""


def in_slices(
    host: Host,
    work: Work[T],
    done: Callable[[T], None],
    wanted: Callable[[], bool],
    patience: float | None = None,
    failed: Callable[[ParlourError], None] | None = None,
) -> None:
    """Do some work on the page's own thread. After `patience` seconds its best answer so far will do."""
    started = host.clock()
    best: T | None = None

    def advance() -> None:
        nonlocal best
        pause = host.clock() + SLICE
        try:
            while wanted():
                found = next(work)
                best = best if found is None else found
                if best is not None and patience is not None and host.clock() - started >= patience:
                    return done(best)
                if host.clock() >= pause:
                    return host.later(0, advance)
        except StopIteration as end:
            done(end.value)
        except ParlourError as error:
            if failed is None:
                raise
            failed(error)

    host.later(0, advance)


class Jobs:
    """A group of jobs that are cancelled together. The page is redrawn after each one's result."""

    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._generation = 0

    def cancel(self) -> None:
        self._generation += 1

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        wanted = self._wanted()

        def due() -> None:
            if wanted():
                call()
                self._redraw()

        self._host.later(seconds, due)

    def run(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[ParlourError], object] | None = None,
    ) -> None:
        """For work that needs the page's own objects. Anything else is better asked as a question."""
        in_slices(self._host, work, self._then(done), self._wanted(), None, failed and self._then(failed))

    def ask(self, question: Question[T], done: Callable[[T], object], at_least: float = 0.0) -> None:
        """The answer is held back until `at_least` so many seconds have passed."""
        self._host.think(question, self._then(done, at_least), self._wanted())

    def _then(self, call: Callable[[T], object], at_least: float = 0.0) -> Callable[[T], None]:
        """In a task of its own, so that thinking and drawing never hold the page together."""
        due = self._host.clock() + at_least
        return lambda result: self.after(max(0.0, due - self._host.clock()), lambda: call(result))

    def _wanted(self) -> Callable[[], bool]:
        generation = self._generation
        return lambda: generation == self._generation
