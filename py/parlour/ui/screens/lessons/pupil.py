"""The screen at `#/assignment/...`: who the pupil is, the puzzles one by one, and a link to hand in."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from parlour.core.errors import ParlourError, RecordError
from parlour.core.puzzles import Marks, Puzzle, Stage, replayed
from parlour.core.record import Seat, tidy_name
from parlour.ui.api.puzzles import PuzzlePage, puzzle_ui
from parlour.ui.api.share.box import ShareBox
from parlour.ui.api.wording import explain
from parlour.ui.kit.actions import Actor, Confirm
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import looks_like
from parlour.ui.kit.packing import unsealed
from parlour.ui.kit.sheets import late_sheet
from parlour.ui.kit.widgets import button, page
from parlour.ui.screens.lessons.assignment import Assignment, HandIn
from parlour.ui.screens.lessons.marking import Marking, PuzzlesOf, total
from parlour.ui.screens.lessons.schoolwork import Schoolwork, key_of, stored_work
from parlour.ui.screens.lessons.wording import heading, particulars
from parlour.ui.screens.people.form import name_field
from parlour.ui.screens.people.picker import Picker
from parlour.ui.screens.people.taking import turn_to
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.shell import Shell
from parlour.ui.storage.keys import stem
from parlour.ui.storage.kinds import SCHOOLWORK
from parlour.ui.storage.people import Person


class DoAssignment(PuzzlePage):
    """Every action is stored, so a reload goes on from there, and wipes out no mistake."""

    app: Shell
    exercise: Exercise | None
    assignment: Assignment
    work: Schoolwork | None = None
    """None until the pupil has said who they are."""
    _key = ""
    _stored: str | None = None
    """What was under the key when this tab last looked."""
    _picker: Picker
    _number = 0
    _puzzles: list[Puzzle] | None = None
    _marks: Marks | None = None

    def enter(self) -> None:
        try:
            self.assignment = Assignment.from_json(unsealed(self.address.path.partition("/")[2]))
        except RecordError as error:
            self.trouble = _("This link cannot be opened"), explain(error.note)
            return
        self._ask_who()
        self._take_up(self._chosen())
        self.jobs.ask(PuzzlesOf(self.assignment), self._dealt)

    def _dealt(self, puzzles: list[Puzzle]) -> None:
        self._puzzles = puzzles
        self.on_onward()

    # Whose work it is

    @property
    def _versions(self) -> dict[str, Schoolwork]:
        return stored_work(self.app.store, self.assignment)

    def _ask_who(self) -> None:
        """A name that is typed is a new person's, unless the device's only player has none yet."""
        people = self.app.people
        self._picker = Picker(self.app, [Seat() if people.several or people.me.name else people.me.seat()])

    def _work_of(self, person: Person) -> str:
        """Its key, if they have begun."""
        for key, work in self._versions.items():
            if work.person in person.ids or (not work.person and looks_like(work.name, person.called)):
                return key
        return ""

    def _chosen(self) -> str:
        """The key of the work that the address names, or of the only pupil there is."""
        if "work" in self.address.query:
            return SCHOOLWORK.key + self.address.query["work"]
        keys = list(self._versions)
        return keys[0] if len(keys) == 1 and not self.app.people.several else ""

    def _take_up(self, key: str) -> None:
        self._note_key(key)
        self.work, self._marks = self._versions.get(key), None
        if self.work:
            turn_to(self.app, [Seat(person=self.work.person)])
        self.on_onward()

    def _note_key(self, key: str) -> None:
        self._key, self._stored = key, self.app.store.read(key)
        if key and (self.app.people.several or self._versions.keys() - {key}):
            self.app.rename(Address(self.address.path, {"work": key.removeprefix(SCHOOLWORK.key)}))

    def _keep(self, stage: Stage) -> None:
        assert self.work, "a pupil gives a name before the first puzzle"
        self.work = self.work.with_stage(stage)
        text = self.work.dumps()
        self._note_key(self.app.store.update(self._key, text, self._stored))
        if self._stored != text:  # another tab has gone further
            self.jobs.after(0, lambda: self._take_up(self._key))

    def stored_elsewhere(self, key: str | None) -> None:
        if self.trouble or (key is not None and stem(key) != key_of(self.assignment)):
            return
        if not self.work:
            self._take_up(self._chosen())
        elif self.app.store.read(self._key) != self._stored:
            self.app.close()
            self._take_up(self._key)

    # Actions

    def parts(self) -> Iterable[Actor | None]:
        return [self.exercise, self._hand_in]

    def on_pupil(self, text: str) -> None:
        self._picker.on_name("0", text)

    def on_pick(self, person_id: str) -> None:
        if person := self.app.people.get(person_id):
            self._begin_as(person)

    def on_begin(self) -> None:
        if tidy_name(self._picker.places[0].typed):
            self._picker.keep()
            self._begin_as(self._picker.seated[0])
        else:
            self.app.refuse(_("Type your name first."))

    def _begin_as(self, person: Person) -> None:
        work = Schoolwork(person.called, self.assignment, person=person.id)
        self.app.people.switch_to(person)
        self.app.apply_language()
        self._take_up(self._work_of(person) or self.app.store.add(key_of(self.assignment), work.dumps()))
        self._ask_who()

    def on_next_pupil(self) -> None:
        self.app.rename(Address(self.address.path))
        self._take_up("")

    def on_continue(self, key: str) -> None:
        self._take_up(key)

    def on_onward(self) -> None:
        self.set_out(None)
        work, puzzles = self.work, self._puzzles
        if not (work and puzzles):
            return
        self.jobs.cancel()
        if work.done == len(puzzles):
            self.jobs.ask(Marking(puzzles, [work.handed_in()]), self._marked)
            return
        puzzle, ui = puzzles[work.done], puzzle_ui(self.assignment.puzzles[work.done].kind)

        def begin(stage: Stage) -> None:
            self._number = work.done + 1
            self.set_out(Exercise(self.app, puzzle, ui, stage, self._keep, self.assignment.hints))
            if stage.over:
                self._keep(stage)

        def unfit(_error: ParlourError) -> None:
            self.app.store.set_aside(self._key)
            self.app.say(_("Your stored moves do not fit this puzzle. They are set aside under Matches."))
            self._take_up("")

        actions = work.attempts[work.done] if work.done < len(work.attempts) else ()
        self.jobs.run(replayed(puzzle, actions), begin, unfit)

    def _marked(self, marked: dict[HandIn, list[Marks] | None]) -> None:
        (marks,) = marked.values()
        self._marks = total(marks) if marks else None

    def on_again(self) -> None:
        detail = _("This result is forgotten on this device. Send its link first.")
        self.app.open(Confirm(_("Start again?"), detail, _("Cancel"), _("Start again"), self._start_again))

    def _start_again(self) -> None:
        self.app.store.remove(self._key)
        self._take_up(self._key)

    # Drawing

    @property
    def _hand_in(self) -> ShareBox | None:
        if self.exercise or not self.work or self.work.done < self.assignment.count:
            return None
        again = button(_("Start again"), "again", kind="quiet")
        return ShareBox(
            self.app,
            self.work.handed_in().address(),
            buttons=[again, button(_("Someone else"), "next-pupil", kind="quiet")],
        )

    def title(self) -> str:
        return _("Assignment")

    def sprites(self) -> str:
        return super().sprites() if self.exercise else late_sheet()

    def render(self) -> Node:
        if self.trouble:
            return super().render()
        task, work = self.assignment, self.work
        if self.exercise:
            label = _("Next puzzle") if self._number < task.count else _("Hand in")
            title = _("Puzzle {number} of {total}").format(number=self._number, total=task.count)
            return self.exercise.render(title, button(label, "onward", kind="primary", id="onward"))
        if work and work.done < task.count:
            return super().render()
        body = self._handing_in(work) if work else [self._others(), self._naming()]
        return page(
            self.title(), h.section(".pb-card")[h.h2[h.bdi[heading(task)]], h.p[particulars(task)], body]
        )

    def _others(self) -> Node:
        words = _("Continue as {name} ({done} of {total} done)")
        buttons = [
            button(
                words.format(name=work.name, done=work.done, total=work.assignment.count), f"continue {key}"
            )
            for key, work in self._versions.items()
            if not (self.work and key == self._key)
        ]
        return bool(buttons) and h.div(".pb-form")[buttons]

    def _naming(self) -> Node:
        people, picker = self.app.people, self._picker
        return h.form(".pb-form", data_submit="begin")[
            bool(people.several or people.me.name)
            and h.div(".picker")[h.strong[_("Who are you?")], picker.row(_("Who are you?"))],
            name_field(_("Your name"), "pupil", picker.places[0].typed),
            h.p(".note")[_("It is kept on this device, and goes into the link that you give your teacher.")],
            button(_("Start"), "begin", kind="primary"),
        ]

    def _handing_in(self, work: Schoolwork) -> Node:
        box, marks, told = self._hand_in, self._marks, _("{name}, you solved {solved} of {total}.")
        return [
            marks and h.p[h.strong[told.format(name=work.name, solved=marks.solved, total=work.done)]],
            h.p[_("Send this link to your teacher.")],
            box.inline() if box else None,
            self._others(),
        ]
