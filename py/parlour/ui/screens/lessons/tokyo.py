"""A full game of Tokyo as an exercise. Its `moves` are all that was tried, as an `Attempt` has them."""

from collections.abc import Callable, Iterable, Sequence

import htpy as h
from htpy import Node

from parlour.core.record import Record
from parlour.core.work import finish
from parlour.games.tokyo.grid import BEST_SCORE
from parlour.games.tokyo.notation import STOP
from parlour.ui.kit.actions import Actor, Confirm
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import icon_button, top_bar
from parlour.ui.screens.lessons.assignment import UNDO
from parlour.ui.screens.lessons.marking import begun, replayed
from parlour.ui.screens.puzzles.exercise import Exercise
from parlour.ui.screens.shell import Shell
from parlour.ui.session.hints import Hint
from parlour.ui.session.practice import Practice


class GridExercise(Exercise):
    game = "tokyo"

    def __init__(
        self, app: Shell, deal: Record, finished: Callable[[], None], hints: bool, so_far: Sequence[str]
    ) -> None:
        super().__init__(app, finished, hints)
        match, _mistakes = finish(replayed(begun(deal), so_far))
        self.practice = Practice(app, match, self._make)
        self.practice.host.play = self._play
        self.practice.show(0)
        self._forget_hint()

    def parts(self) -> Iterable[Actor]:
        return [self.practice.table, self._hint]

    def _play(self, move: str) -> bool:
        """A wrong proof is refused as usual, but noted."""
        made = self.practice.play(move)
        if not (made or self.over) and move.startswith("prove "):
            self.moves.append(move)
        return made

    def _make(self, move: str) -> None:
        self.moves.append(move)
        self._forget_hint()
        self.practice.make(move)
        match = self.practice.match
        if match.to_move is None:
            words = _("You scored {score} out of {most}.").format(score=match.scores[0], most=BEST_SCORE)
            self.finish(bool(match.winners), words)

    def on_undo(self) -> None:
        practice = self.practice
        if self.over or self._hint.take_back() or practice.table.take_back():
            return
        if not practice.match.turns:
            self.app.refuse(_("There is nothing to take back."))
        elif practice.match.turns[-1].outcome.revealing:
            self.app.refuse(_("In an assignment, a discard stands once its new card is seen."))
        else:
            self.moves.append(UNDO)
            self._forget_hint()
            practice.match = practice.match.after(len(practice.match.turns) - 1)
            practice.show(0)

    def hint(self) -> None:
        self._hint.ask()

    def _forget_hint(self) -> None:
        self.jobs.cancel()
        self._hint = Hint(self.practice, self.jobs, self._hinted)

    def _hinted(self) -> None:
        self.hints += 1

    def on_give_up(self) -> None:
        detail = _("Your score so far will count.")
        self.app.open(Confirm(_("Finish this puzzle?"), detail, _("Keep trying"), _("Finish"), self.reveal))

    def reveal(self) -> None:
        """A full grid has no one answer to show, so this only ends it."""
        self._make(STOP)

    def stop(self) -> None:
        super().stop()
        self.practice.stop()

    def task(self) -> str:
        return ""

    def draw(self) -> Node:
        return self.practice.table.render()

    def render(self, title: str, *then: Node, back: str = "#/") -> Node:
        """The table says what to do, and needs all the room."""
        if self.over:
            return super().render(title, *then, back=back)
        tools = [
            self.may_hint and icon_button("hint", _("Hint"), "hint", id="hint", data_key="h"),
            icon_button("undo", _("Undo"), "undo", id="undo", data_key="u"),
            icon_button("rules", _("Rules"), "open rules tokyo"),
            icon_button("flag", _("Finish"), "give-up", id="give-up"),
        ]
        return h.div(".play", data_game=self.game)[
            top_bar(title, tools, back=back),
            h.main(".stage")[h.div("#table.table", translate="no")[self.draw()]],
            self._hint.render(),
        ]
