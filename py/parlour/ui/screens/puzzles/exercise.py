"""One thing to solve, and the frame around it. It stores nothing, so any screen can set one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

import htpy as h
from htpy import Node

from parlour.core.match import Match
from parlour.core.rules import Ranked
from parlour.ui.api.jobs import Jobs
from parlour.ui.kit.actions import Actor, Confirm
from parlour.ui.kit.effects import Announce, Focus, Sound
from parlour.ui.kit.i18n import _
from parlour.ui.kit.icons import icon
from parlour.ui.kit.widgets import icon_button, top_bar
from parlour.ui.screens.shell import Shell
from parlour.ui.session.hints import MOVE, Hint
from parlour.ui.session.practice import Practice


class Exercise(Actor, ABC):
    game: str

    def __init__(self, app: Shell, finished: Callable[[], None], hints: bool = True) -> None:
        """`finished` is called once, when it is solved or given up."""
        self.app, self._finished, self.may_hint = app, finished, hints
        self.jobs = Jobs(app.host, app.redraw)
        self.moves: list[str] = []
        self.mistakes = self.hints = 0
        self.solved = self.over = False
        self._remark, self._mood = "", ""

    @abstractmethod
    def task(self) -> str:
        """What to do, in a sentence."""

    @abstractmethod
    def draw(self) -> Node: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def reveal(self) -> None:
        """Show the answer, and `finish`."""

    @property
    def faults(self) -> int:
        """How far it fell short of a perfect solution."""
        return self.mistakes

    def tools(self) -> Node:
        return None

    def sprites(self) -> str:
        return ""

    def stop(self) -> None:
        self.jobs.cancel()

    # Verdicts

    def remark(self, text: str, mood: str = "") -> None:
        """It stands in the task's place. The mood is "right", "wrong" or nothing."""
        self._remark, self._mood = text, mood
        self.app.emit(Announce(text or self.task()))

    def wrong(self, text: str) -> None:
        self.mistakes += 1
        self.remark(text, "wrong")
        self.app.emit(Sound("refuse"))

    def finish(self, solved: bool, text: str) -> None:
        self.solved, self.over = solved, True
        self.app.hush()
        self.remark(text, "right" if solved else "")
        self.app.emit(Focus("#brief"), *[Sound("win")] * solved)
        self._finished()

    # Actions

    def on_hint(self) -> None:
        if self.may_hint and not self.over:
            self.hint()

    def on_give_up(self) -> None:
        def confirmed() -> None:
            if not self.over:  # a verdict may have come while the question was up
                self.reveal()

        detail = _("It will not count as solved.")
        self.app.open(Confirm(_("Show the answer?"), detail, _("Keep trying"), _("Show it"), confirmed))

    # Drawing

    def render(self, title: str, *then: Node, back: str = "#/") -> Node:
        """`then` are the buttons to offer once it is over."""
        helps = not self.over and [
            self.may_hint and icon_button("hint", _("Hint"), "hint", id="hint", data_key="h"),
            icon_button("flag", _("Show the answer"), "give-up", id="give-up"),
        ]
        sign = {"right": "check", "wrong": "again"}.get(self._mood)
        return h.div(".play.exercise", data_game=self.game)[
            top_bar(title, self.tools(), helps, back=back),
            h.section("#brief", class_=["brief", self._mood], tabindex="-1", aria_label=title)[
                sign and icon(sign), h.span[self._remark or self.task()]
            ],
            h.main(".stage")[h.div("#table.table", translate="no")[self.draw()]],
            self.over and h.footer(".onward")[then],
        ]


class TableExercise(Exercise):
    """One that is played at a game's own table."""

    def __init__(self, app: Shell, match: Match, finished: Callable[[], None], hints: bool = True) -> None:
        super().__init__(app, finished, hints)
        self.game = match.rules.name
        self.practice = Practice(app, match, self._tried)
        self._hint: Hint | None = None

    @abstractmethod
    def judge(self, move: str) -> None: ...

    @abstractmethod
    def answer(self) -> Ranked:
        """The move that a hint leads to."""

    def start_over(self) -> None:
        """Take back all that was tried out."""
        while self.practice.table.take_back():
            pass

    def _tried(self, move: str) -> None:
        self.moves.append(move)
        self.judge(move)

    def parts(self) -> Iterable[Actor]:
        return [self.practice.table]

    def hint(self) -> None:
        """Its last step is the move, which gives the exercise up."""
        if not (self.practice.host.can_act and self.answer()):
            return
        self._hint = self._hint or Hint(self.practice, self.jobs, self._hinted, self.answer())
        self._hint.ask()

    def _hinted(self) -> None:
        self.hints += 1
        if self._hint and self._hint.step == MOVE:
            self.reveal()

    def finish(self, solved: bool, text: str) -> None:
        self.practice.host.live = False
        super().finish(solved, text)

    def draw(self) -> Node:
        return self.practice.table.render()

    def tools(self) -> Node:
        return self.practice.table.tools()

    def sprites(self) -> str:
        return self.practice.ui.sprites(self.app.settings)

    def stop(self) -> None:
        super().stop()
        self.practice.stop()
