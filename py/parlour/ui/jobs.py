"""Timers and long computations that leave the page free, and that stop when their owner moves on."""

from collections.abc import Callable
from typing import TypeVar

from parlour.core.errors import ParlourError
from parlour.core.work import Work
from parlour.ui.host import Host

T = TypeVar("T")

SLICE = 0.008
"""Seconds of work between chances for the page to paint and take taps."""


class Jobs:
    """A group of jobs that are cancelled together. The page is redrawn after each one's result."""

    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._host = host
        self._redraw = redraw
        self._generation = 0

    def cancel(self) -> None:
        self._generation += 1

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        def due() -> None:
            call()
            self._redraw()

        self._later(seconds, due)

    def run(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[ParlourError], object] | None = None,
        limit: float | None = None,
    ) -> None:
        """Do the work in slices. After `limit` seconds its best answer so far will do."""
        clock = self._host.clock
        started = clock()
        best: T | None = None

        def advance() -> None:
            nonlocal best
            pause = clock() + SLICE
            try:
                while True:
                    found = next(work)
                    best = best if found is None else found
                    if clock() >= pause:
                        break
            except StopIteration as end:
                result = end.value
            except ParlourError as error:
                if failed is None:
                    raise
                failed(error)
                self._redraw()
                return
            else:
                if best is None or limit is None or clock() - started < limit:
                    self._later(0, advance)
                    return
                result = best
            self.after(0, lambda: done(result))  # so that thinking and drawing never hold the page together

        self._later(0, advance)

    def _later(self, seconds: float, call: Callable[[], None]) -> None:
        generation = self._generation
        self._host.later(seconds, lambda: call() if generation == self._generation else None)
