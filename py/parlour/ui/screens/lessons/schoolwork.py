"""A pupil's work on an assignment, as their own device keeps it."""

import json
from dataclasses import dataclass, replace

from parlour.core.document import bad_field, field
from parlour.core.errors import RecordError
from parlour.core.puzzles import Stage
from parlour.core.record import tidy_name
from parlour.ui.screens.lessons.assignment import Answer, Assignment, HandIn
from parlour.ui.storage.identity import optional_id
from parlour.ui.storage.keys import fingerprint
from parlour.ui.storage.kinds import SCHOOLWORK
from parlour.ui.storage.merging import actions_of
from parlour.ui.storage.store import Store


@dataclass(frozen=True)
class Schoolwork:
    name: str
    assignment: Assignment
    attempts: tuple[tuple[str, ...], ...] = ()
    """The actions at each puzzle that has been begun."""
    done: int = 0
    """How many of those are over."""
    person: str = ""
    """The pupil's id on this device. Work from an earlier release has only a name."""

    def with_stage(self, stage: Stage) -> "Schoolwork":
        """After another action at the open puzzle."""
        done = self.done + 1 if stage.over else self.done
        return replace(self, attempts=(*self.attempts[: self.done], stage.actions), done=done)

    def handed_in(self) -> HandIn:
        return HandIn(self.name, self.assignment, tuple(map(Answer.of, self.attempts)))

    def dumps(self) -> str:
        fields = {"done": self.done, "name": self.name, **self.assignment.to_json(), "work": self.attempts}
        return SCHOOLWORK.dumps(fields | ({"person": self.person} if self.person else {}))

    @classmethod
    def loads(cls, text: str) -> "Schoolwork":
        """Raises `RecordError`."""
        document = SCHOOLWORK.loads(text)
        assignment, done = Assignment.from_json(document), field(document, "done", int)
        attempts = tuple(tuple(actions_of(each)) for each in field(document, "work", list))
        if not 0 <= done <= len(attempts) <= min(done + 1, assignment.count):
            raise bad_field("work")
        name = tidy_name(field(document, "name", str))
        return cls(name, assignment, attempts, done, optional_id(document, "person"))


def key_of(assignment: Assignment) -> str:
    return SCHOOLWORK.key + fingerprint(json.dumps(assignment.to_json()))


def stored_work(store: Store, assignment: Assignment) -> dict[str, Schoolwork]:
    """By key. After an import there can be several: two pupils', or one pupil's from two devices."""
    found = {}
    for key, text in store.versions(key_of(assignment)).items():
        try:
            work = Schoolwork.loads(text)
        except RecordError as error:
            if error.note.kind != "newer-format":
                store.set_aside(key)
            continue
        if work.name and work.assignment == assignment:
            found[key] = work
    return found
