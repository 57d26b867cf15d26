"""Who thinks about a question: a worker if there is one, and the page's own thread until then.

Effort is counted in steps, so both give the same answer. Only on a page that can have no worker does a slow
device cut its thinking short.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol

from parlour.ui.api.host import Host
from parlour.ui.api.jobs import in_slices
from parlour.ui.api.questions import Memory, Question

SILENCE = 5.0
"""Seconds without a word from a busy worker, after which it is taken for dead."""
LIVES = 3
MOST_PREPARED = 500


class Worker(Protocol):
    """It reports to `Thinking.ready`, `heard`, `answered` and `died`."""

    def start(self) -> bool:
        """False if this page can have no worker."""

    def stop(self) -> None: ...
    def ask(self, number: int, question: Question[Any], urgent: bool) -> None: ...
    def cancel(self, number: int) -> None: ...
    def pause(self, paused: bool) -> None: ...


@dataclass
class Errand:
    question: Question[Any]
    done: Callable[[Any], None] | None = None
    """None while nobody is waiting for the answer."""
    wanted: Callable[[], bool] = lambda: True
    thinker: object = None
    """A new mark each time the page takes it up; None while it is the worker's."""
    name: str = ""
    """If the answer is worth keeping, what it is kept under."""


class Thinking:
    def __init__(self, host: Host, worker: Worker) -> None:
        self._host, self._worker = host, worker
        self._memory, self._numbers = Memory(), count(1)
        self._errands: dict[int, Errand] = {}
        self._prepared: dict[str, Any] = {}
        self._lives, self._started, self._ready, self._allowed = LIVES, False, False, False
        self._paused, self._watching, self._last_word = False, False, 0.0

    # What the app asks

    def think(self, question: Question[Any], done: Callable[[Any], None], wanted: Callable[[], bool]) -> None:
        name = repr(question) if question.worth_keeping else ""
        if name in self._prepared:
            done(self._prepared[name])
            return
        begun = (
            number for number, errand in self._errands.items() if name == errand.name and not errand.done
        )
        self._assign(next(begun, None) or next(self._numbers), Errand(question, done, wanted, name=name))

    def prepare(self, question: Question[Any]) -> None:
        """Have the answer ready in case it is asked for. Only a worker has the time for that."""
        if self._lives:
            self._assign(next(self._numbers), Errand(question, name=repr(question)))

    def allow_worker(self, now: bool) -> None:
        """The table is playable. A worker may start at the next question, or `now`."""
        self._allowed = True
        if now or self._errands:
            self._start()

    def pause(self, paused: bool) -> None:
        """Nothing runs while the tab is hidden, unless it holds up others."""
        self._paused = paused
        if self._ready:
            self._worker.pause(paused)
            self.heard()
        self._assign_all()

    # What the worker tells

    def ready(self) -> None:
        self._ready = True
        self.pause(self._paused)

    def heard(self) -> None:
        self._last_word = self._host.clock()
        self._drop_unwanted()

    def answered(self, number: int, answer: Any) -> None:
        if errand := self._errands.pop(number, None):
            if errand.name:
                self._prepared[errand.name] = answer
                if len(self._prepared) > MOST_PREPARED:
                    del self._prepared[next(iter(self._prepared))]
            if errand.done and errand.wanted():
                errand.done(answer)

    def stumped(self, number: int) -> None:
        """The question raised an error in the worker, so the page takes it up and meets the error itself."""
        if (errand := self._errands.pop(number, None)) and errand.done:
            in_slices(self._host, errand.question.work(self._memory), errand.done, errand.wanted)

    def died(self) -> None:
        self._worker.stop()
        self._lives, self._started, self._ready = max(0, self._lives - 1), False, False
        self._assign_all()

    # Sharing out the work

    def _start(self) -> None:
        if self._allowed and self._lives and not (self._started or self._paused):
            self._started = self._worker.start()
            if not self._started:
                self._lives = 0

    def _assign_all(self) -> None:
        self._drop_unwanted()
        for number, errand in list(self._errands.items()):
            self._assign(number, errand)

    def _assign(self, number: int, errand: Errand) -> None:
        self._drop_unwanted()
        self._start()
        self._errands[number], errand.thinker = errand, None
        in_spite_of_pause = self._paused and errand.question.holds_up_others
        if self._ready and not in_spite_of_pause:
            self._worker.ask(number, errand.question, errand.done is not None)
            self._watch()
        elif errand.done and (in_spite_of_pause or not self._paused):
            mark = errand.thinker = object()
            in_slices(
                self._host,
                errand.question.work(self._memory),
                lambda answer: self.answered(number, answer),
                lambda: errand.thinker is mark and errand.wanted(),
                None if self._lives and not in_spite_of_pause else errand.question.patience,
            )

    def _drop_unwanted(self) -> None:
        for number, errand in list(self._errands.items()):
            if not errand.wanted() or not (errand.done or self._lives):
                del self._errands[number]
                if self._ready:
                    self._worker.cancel(number)

    def _watch(self) -> None:
        """A browser does not tell when it has killed a worker, so silence has to."""

        def look() -> None:
            self._watching = False
            if self._ready and self._errands and not self._paused:
                if self._host.clock() - self._last_word > SILENCE:
                    self.died()
                else:
                    self._look_later(look)

        if not self._watching:
            self._last_word = self._host.clock()
            self._look_later(look)

    def _look_later(self, look: Callable[[], None]) -> None:
        self._watching = True
        self._host.later(1.0, look)
