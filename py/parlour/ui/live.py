"""A match being played: whose hand is on show, when the bots move, and undo and hints."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from parlour.core.chance import Chance
from parlour.core.errors import IllegalMoveError
from parlour.core.match import Match
from parlour.core.record import shared_start
from parlour.core.rules import Advice
from parlour.ui.effects import Announce, Focus, Sound
from parlour.ui.i18n import _
from parlour.ui.jobs import Jobs
from parlour.ui.sitting import Sitting
from parlour.ui.storage.keeper import Keeper
from parlour.ui.storage.save import Save, Standing
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.app import App

THINKING_LIMIT = 2.5
"""Seconds after which a bot or the coach on a slow device answers with its best so far."""
GRACE = 6.0
"""Seconds that a tab which only follows a match waits for the other one to move a bot."""
PAUSE = 0.45
"""The least time before a move that nobody tapped for, at the normal pace."""


class LiveSitting(Sitting):
    def __init__(self, app: "App", match: Match, save: Save) -> None:
        super().__init__(app, match, dict(save.notes))
        self.assisted = save.assisted
        self.keeper = Keeper(app.saves, save, app.host.now)
        self.people = [seat for seat, who in enumerate(match.seats) if who.bot is None]
        self.awaited: int | None = None
        """The person to whom the device must be handed."""
        self.ended = False
        """Whether the match is over and its last move has been seen."""
        self._flow = Jobs(app.host, app.redraw)
        self._stored_draft = save.draft
        self._advice: Advice | None = None
        self._coaching = False
        self._just_undone = False
        self._before_hint: tuple[Any, Any] | None = None
        """The draft that a hint replaced, and the one that it left."""
        self._in_use = False
        self._following = False
        """Whether another tab is playing this match, and so moves the bots."""
        self._hold(self.people[0] if len(self.people) == 1 else None)
        self._carry_on()

    @property
    def live(self) -> bool:
        return True

    @property
    def can_act(self) -> bool:
        return self.view.seat is not None and self.view.seat == self.view.to_move

    @property
    def _secret(self) -> bool:
        return len(self.people) > 1 and self.match.rules.secret_hands

    def play(self, move: str) -> bool:
        if not (self.can_act or self.table.intermission):
            return super().play(move)
        self._in_use, self._following = True, False
        try:
            self._make(move)
        except IllegalMoveError as error:
            self.app.refuse(explain(error.note, self.view.game))
            return False
        return True

    def say_why_not(self) -> None:
        waiting = _("Wait for {name} to play.").format(name=self.name(self.view.to_move))
        self.app.refuse(_("The match is over.") if self.view.to_move is None else waiting)

    def reveal(self) -> None:
        """The awaited person has the device."""
        if self.awaited is not None:
            self._hold(self.awaited)
            self._carry_on()

    def conceal(self) -> None:
        """At a shared screen, put away the hand on show until its owner asks for it again."""
        seat = self.view.seat
        if self._secret and seat is not None and self.view.to_move is not None:
            waits = self.can_act and not self.table.intermission
            self._stored_draft = self.table.draft()
            if waits:
                self.stop()
            self._hold(None)
            self.awaited = seat if waits else None

    def follow(self, save: Save) -> bool:
        """Catch up with another tab, without leaving the table. False if its moves cannot be followed."""
        ours, theirs = self.match.record(), save.record
        if replace(theirs, moves=ours.moves) != ours:
            return False
        shared = shared_start(ours.moves, theirs.moves)
        match = self.match.after(shared)
        try:
            for move in theirs.moves[shared:]:
                match.play(move)
        except IllegalMoveError:
            return False
        self.stop()
        onward = len(ours.moves) == shared == len(theirs.moves) - 1
        by_a_person = any(turn.seat in self.people for turn in match.turns[shared:])
        self._in_use = self._in_use and not by_a_person and shared == len(ours.moves)
        self.match, self.assisted, self.ended, self._following = match, save.assisted, False, not self._in_use
        seat = None if self._secret else self.view.seat
        self.awaited = None
        if onward:
            self._flow.after(self.show_move(seat), self._carry_on)
        else:
            self._hold(seat)
            self._carry_on()
        self.keeper.adopt(save, self.table.draft() if self._stored_draft is None else self._stored_draft)
        return True

    def keep(self) -> None:
        """Store the match, if anything has changed."""
        self.keeper.keep(
            record=self.match.record(),
            standing=Standing.of(self.match),
            assisted=self.assisted or self.keeper.save.assisted,
            shelved=False,
            draft=self.table.draft() if self._stored_draft is None else self._stored_draft,
            notes=dict(self.notes),
        )

    def stop(self) -> None:
        super().stop()
        self._flow.cancel()
        if self._coaching:
            self.app.hush()  # a hint is about one position, and may name what is in the hand
        self._advice, self._coaching, self._before_hint = None, False, None

    # The flow of play

    def _hold(self, seat: int | None) -> None:
        self.awaited = None
        self.show(seat)
        if seat is not None and self._stored_draft is not None:
            draft, self._stored_draft = self._stored_draft, None
            try:
                self.table.restore(draft)
            except (ValueError, TypeError, LookupError, AttributeError):
                # A draft is only a convenience: the match opens without it.
                self.table = self.front.table(self)
                self.show(seat)

    def _make(self, move: str) -> None:
        self.match.play(move)
        self.stop()
        self._just_undone = False
        seconds = self.show_move(self.view.seat)
        if self._secret and self.table.intermission:
            self._hold(None)  # everyone is looking, and the next deal must not find a hand on show
        self._flow.after(seconds, self._carry_on)

    def _carry_on(self) -> None:
        seat = self.match.to_move
        if seat is None:
            self._end()
        elif self.table.intermission:
            return
        elif level := self.match.seats[seat].bot:
            self._flow.after(GRACE, self._take_over) if self._following else self._think(seat, level)
        elif seat != self.view.seat:
            self._hand_over(seat)
        elif not (self._just_undone or self._following) and (forced := self.table.forced_move()):
            self._flow.after(PAUSE * self.settings.pace, lambda: self._make(forced))
        elif self.match.turns and self.match.turns[-1].seat != seat:
            self.emit(Announce(_("{name} to play.").format(name=self.name(seat))), Sound("turn"))

    def _take_over(self) -> None:
        self._following = False
        self._carry_on()

    def _hand_over(self, seat: int) -> None:
        if self._secret:
            self._hold(None)
            self.awaited = seat
            self.emit(Announce(_("Pass the device to {name}").format(name=self.name(seat))), Focus("#reveal"))
        else:
            self._hold(seat)
            self._carry_on()

    def _think(self, seat: int, level: str) -> None:
        due = self.app.host.clock() + PAUSE * self.settings.pace

        def answer(move: str) -> None:
            self._flow.after(max(0.0, due - self.app.host.clock()), lambda: self._make(move))

        thinking = self.match.rules.think(self.match.view(seat), level, self._chance("bot"))
        self._flow.run(thinking, answer, limit=THINKING_LIMIT)

    def _end(self) -> None:
        self.ended = True
        self.emit(Focus("#verdict"))
        if set(self.match.winners) & set(self.people):
            self.emit(Sound("win"))

    def _chance(self, purpose: str) -> Chance:
        return Chance(purpose, self.match.setup.seed, len(self.match.turns))

    # Undo

    def _undo_point(self) -> tuple[int, bool] | None:
        """How many moves an undo would keep, and whether it is honest; None if there can be no undo."""
        turns = self.match.turns
        last = next((n for n in reversed(range(len(turns))) if turns[n].seat in self.people), None)
        if last is None:
            return None
        honest = (
            last == len(turns) - 1
            and not turns[last].outcome.revealing
            and self.match.to_move is not None
            and (not self._secret or self.view.seat in (None, turns[last].seat))
            and (not self._just_undone or turns[last].seat == self.match.to_move)
        )
        return (last, honest) if honest or len(self.people) == 1 else None

    @property
    def can_undo(self) -> bool:
        return self.table.drafting or self._undo_point() is not None

    def before_undo(self) -> Match:
        """The match as it was before the last move of a person's."""
        point = self._undo_point()
        assert point, "only where there can be an undo"
        return self.match.after(point[0])

    def undo(self) -> None:
        if (
            self._before_hint
            and self._before_hint[0] not in (None, self._before_hint[1])
            and self._before_hint[1] == self.table.draft()
        ):
            self._stored_draft, self._before_hint = self._before_hint[0], None
            self._hold(self.view.seat)
            return
        if self.table.take_back():
            return
        point = self._undo_point()
        if point is None:
            played = len(self.people) > 1 and any(turn.seat in self.people for turn in self.match.turns)
            self.app.refuse(
                _("Among several people, a move stands once it has shown something new.")
                if played
                else _("There is nothing to take back.")
            )
            return
        moves, honest = point
        self.stop()
        self.match = self.match.after(moves)
        self.ended, self._just_undone = False, True
        self._hold(self.view.seat)
        self._carry_on()
        if honest or self.assisted:
            self.emit(Announce(_("The move is taken back.")))
        else:
            self.app.say(_("The move is taken back. This match now counts as assisted."))
        self.assisted = self.assisted or not honest

    # Hints

    @property
    def can_hint(self) -> bool:
        return self.can_act and not self.table.intermission

    def hint(self) -> None:
        if not self.can_hint:
            self.app.refuse(_("Hints are for your own turn."))
        elif self._advice:
            self._advise(self._advice)
        else:
            self.app.say(_("Thinking…"), "hint")
            if not self._coaching:
                self._coaching = True
                advising = self.match.rules.advise(self.view, self._chance("coach"))
                self._flow.run(advising, self._advise, limit=THINKING_LIMIT)

    def _advise(self, advice: Advice) -> None:
        self._advice, self.assisted = advice, True
        own = self.table.draft() if self.table.drafting else None
        if self._before_hint and self._before_hint[1] == self.table.draft():
            own = self._before_hint[0]
        told = self.table.show_advice(advice)
        self._before_hint = own, self.table.draft()
        if own not in (None, self.table.draft()):
            told += " " + _("Undo brings back what you had begun.")
        self.app.say(told, "hint")
