"""The screen at `#/assignment/...`: a name, the puzzles one by one, and a link to hand in."""

import json
from collections.abc import Iterable
from dataclasses import replace

import htpy as h
from htpy import Node

from parlour.core.document import bad_field, field
from parlour.core.errors import IllegalMoveError, RecordError
from parlour.core.record import MAX_NAME, Record, shared_start, tidy_name
from parlour.games.qwirkle.grid.puzzles.best_move import Puzzle
from parlour.ui.api.wording import explain
from parlour.ui.kit.actions import Actor, Confirm
from parlour.ui.kit.i18n import _
from parlour.ui.kit.packing import unsealed
from parlour.ui.kit.reach import link_field
from parlour.ui.kit.sheets import late_sheet
from parlour.ui.kit.widgets import bare_table, button, page, text_field
from parlour.ui.screens.lessons.assignment import MOST_HINTS, MOST_MOVES, UNDO, Assignment, Attempt, HandIn
from parlour.ui.screens.lessons.marking import Marking, Marks, Problem, ProblemsOf, total
from parlour.ui.screens.lessons.tokyo import GridExercise
from parlour.ui.screens.lessons.wording import heading, particulars
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.puzzles.ladder import LadderExercise
from parlour.ui.screens.puzzles.qwirkle import BestMoveExercise
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.keys import fingerprint
from parlour.ui.storage.kinds import SCHOOLWORK


class DoAssignment(Screen):
    """Every try is stored, so a reload goes on from there, and wipes out no mistake."""

    work: HandIn
    exercise: Exercise | None = None
    _done = 0
    """How many puzzles are over. `work` has one more attempt while a puzzle is open."""
    _typed = ""
    _problems: list[Problem] | None = None
    _marks: Marks | None = None

    def enter(self) -> None:
        try:
            assignment = Assignment.from_json(unsealed(self.address.path.partition("/")[2]))
        except RecordError as error:
            self.trouble = _("This link cannot be opened"), explain(error.note)
            return
        self.work = HandIn("", assignment, ())
        self._key = SCHOOLWORK.key + fingerprint(json.dumps(assignment.to_json()))
        self._recall()
        self.jobs.ask(ProblemsOf(assignment), self._dealt)

    def _recall(self) -> None:
        try:
            if text := self.app.store.read(self._key):
                document = SCHOOLWORK.loads(text)
                work, done = HandIn.from_json(document), field(document, "done", int)
                if (
                    work.assignment != self.work.assignment
                    or len(work.attempts) - done not in (0, 1)
                    or done < 0
                ):
                    raise bad_field("work")
                self.work, self._done = work, done
        except RecordError:
            self.app.store.set_aside(self._key)

    def _store(self) -> None:
        self.app.store.write(self._key, SCHOOLWORK.dumps({"done": self._done, **self.work.to_json()}))

    def stored_elsewhere(self, key: str | None) -> None:
        if not self.trouble and key == self._key:
            self._recall()
            self.on_onward()

    def _dealt(self, problems: list[Problem]) -> None:
        self._problems = problems
        self.on_onward()

    # Actions

    def parts(self) -> Iterable[Actor | None]:
        return [self.exercise]

    def on_pupil(self, text: str) -> None:
        self._typed = text

    def on_begin(self) -> None:
        if name := tidy_name(self._typed):
            self.work = replace(self.work, name=name)
            self._store()
            self.on_onward()
        else:
            self.app.refuse(_("Type your name first."))

    def on_onward(self) -> None:
        if self.exercise:
            self.exercise.stop()
        self.exercise = None
        if not (self._problems and self.work.name):
            return
        if self._done == len(self._problems):
            self.jobs.ask(Marking(self._problems, [self.work]), self._marked)
            return
        self._before = next(iter(self.work.attempts[self._done :]), Attempt())
        try:
            self.exercise = self._exercise(self._problems[self._done])
        except IllegalMoveError:
            self.app.store.set_aside(self._key)
            self._start_again()
        self._log: list[str] = list(self._before.moves)
        self._seen: list[str] = []

    def _exercise(self, problem: Problem) -> Exercise:
        hints, moves = self.work.assignment.hints, self._before.moves
        if isinstance(problem, Record):
            return GridExercise(self.app, problem, self._finished, hints, moves)
        if isinstance(problem, Puzzle):
            return BestMoveExercise(self.app, problem, self._finished, hints)
        # A small puzzle starts from its deal again, which takes back the swaps that stood.
        self._before = self._before._replace(moves=(*moves, *[UNDO] * (len(moves) - 2 * moves.count(UNDO))))
        return LadderExercise(self.app, problem, self._finished, hints)

    def settle(self) -> None:
        if self.exercise and not self.exercise.over:
            self._note(self.exercise)
            if len(self._log) >= MOST_MOVES - 1:
                self.exercise.reveal()

    def _note(self, exercise: Exercise) -> None:
        kept = shared_start(self._seen, exercise.moves)
        self._log += [UNDO] * (len(self._seen) - kept) + exercise.moves[kept:]
        self._seen = list(exercise.moves)
        attempt = Attempt(min(self._before.hints + exercise.hints, MOST_HINTS), tuple(self._log[:MOST_MOVES]))
        work = replace(self.work, attempts=(*self.work.attempts[: self._done], attempt))
        if exercise.over or attempt not in (Attempt(), self._before, *self.work.attempts[self._done :]):
            self.work, self._done = work, self._done + exercise.over
            self._store()

    def _finished(self) -> None:
        if self.exercise:
            self._note(self.exercise)

    def _marked(self, marked: dict[HandIn, list[Marks] | None]) -> None:
        marks = marked.get(self.work)
        self._marks = total(marks) if marks else None

    def on_copy(self) -> None:
        self.app.copy(self._link)

    def on_again(self) -> None:
        detail = _("This result is forgotten on this device. Send its link first.")
        self.app.open(Confirm(_("Start again?"), detail, _("Cancel"), _("Start again"), self._start_again))

    def _start_again(self) -> None:
        self.work, self._done, self._typed, self._marks = HandIn("", self.work.assignment, ()), 0, "", None
        self._store()

    def leave(self) -> None:
        super().leave()
        if self.exercise:
            self.exercise.stop()

    # Drawing

    @property
    def _link(self) -> str:
        return self.app.host.site + str(self.work.address())

    def title(self) -> str:
        return _("Assignment")

    def sprites(self) -> str:
        return self.exercise.sprites() if self.exercise else late_sheet()

    def render(self) -> Node:
        if self.trouble:
            return bare_table(self.title(), self.trouble)
        task = self.work.assignment
        if self.exercise:
            number = self._done + (not self.exercise.over)
            label = _("Next puzzle") if self._done < task.count else _("Hand in")
            title = _("Puzzle {number} of {total}").format(number=number, total=task.count)
            return self.exercise.render(title, button(label, "onward", kind="primary", id="onward"))
        if self.work.name and self._done < task.count:
            return bare_table(self.title(), None)
        body = self._handing_in() if self.work.name else self._naming()
        return page(
            self.title(), h.section(".pb-card")[h.h2[h.bdi[heading(task)]], h.p[particulars(task)], body]
        )

    def _naming(self) -> Node:
        return h.form(".pb-form", data_submit="begin")[
            text_field(_("Your name"), "pupil", self._typed, maxlength=str(MAX_NAME)),
            h.p(".note")[_("It goes only into the link that you give your teacher.")],
            button(_("Start"), "begin", kind="primary"),
        ]

    def _handing_in(self) -> Node:
        marks, told = self._marks, _("{name}, you solved {solved} of {total}.")
        return [
            marks and h.p[h.strong[told.format(name=self.work.name, solved=marks.solved, total=self._done)]],
            h.p[_("Send this link to your teacher.")],
            link_field(self._link),
            h.div(".buttons")[
                button(_("Copy link"), "copy", kind="primary", picture="copy"),
                button(_("Start again"), "again", kind="quiet"),
            ],
        ]
