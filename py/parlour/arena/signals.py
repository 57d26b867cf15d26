"""Ctrl-C, `kill` and a closed terminal: each ends a run, but never in the middle of a record or a report."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

# Windows has no SIGHUP, and only Windows has SIGBREAK.
STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]

GLANCE = 0.2
"""The longest that one wait may be, in seconds. A signal that lands on another thread does not end a wait."""


class StopSignals:
    """While it is entered, the first signal to stop raises `KeyboardInterrupt` as soon as that is allowed."""

    def __init__(self) -> None:
        self.received: int | None = None
        self._allowed = False

    def __enter__(self) -> Self:
        # `nohup` has a program ignore SIGHUP. SIGTERM always counts, because it is how a job is ended.
        heeded = (
            each for each in STOPS if each == signal.SIGTERM or signal.getsignal(each) != signal.SIG_IGN
        )
        self._before = {each: signal.signal(each, self._receive) for each in heeded}
        return self

    def __exit__(self, *_error: object) -> None:
        for each, handler in self._before.items():
            signal.signal(each, handler)

    def _receive(self, number: int, _frame: object) -> None:
        if self.received is None:  # a second one must not cut the clearing up short
            self.received = number
            if self._allowed:
                raise KeyboardInterrupt

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._allowed = True
        try:
            if self.received:
                raise KeyboardInterrupt
            yield
        finally:
            self._allowed = False
