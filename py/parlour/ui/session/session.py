"""A match being played. It asks each seat's player for a move, and never what kind of player it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from parlour.core.errors import IllegalMoveError
from parlour.core.match import Match
from parlour.core.record import Record, shared_start
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.questions import Coaching
from parlour.ui.api.wording import explain
from parlour.ui.kit.effects import Announce, Focus, Sound
from parlour.ui.kit.i18n import _
from parlour.ui.session import policies
from parlour.ui.session.display import Display, Surroundings
from parlour.ui.session.hints import Hint
from parlour.ui.storage.sitters import same_with_people


class Player(ABC):
    human = False
    here = False
    """Whether this is a person at this screen, who sees the seat's hand and moves through the table."""

    @abstractmethod
    def your_move(self, session: "Session", seat: int) -> None:
        """See to it that `session.make` gets a move. Wait through `session.flow`, which an undo cancels."""


class Session(Display):
    live = True

    def __init__(
        self,
        app: Surroundings,
        match: Match,
        players: Sequence[Player],
        assisted: bool = False,
        draft: Any = None,
    ) -> None:
        super().__init__(app, match)
        self.players, self.assisted, self.waiting_draft = players, assisted, draft
        self.company = policies.Company(
            [seat for seat, player in enumerate(players) if player.here],
            [seat for seat, player in enumerate(players) if player.human],
        )
        self.helped: set[int] = set()
        """The seats that have had help since the match was opened."""
        self.flow = Jobs(app.host, app.redraw)
        self.awaited: int | None = None
        """The person to whom the device must be handed."""
        self.ended = False
        """Whether the match is over and its last move has been seen."""
        self.just_undone = False
        self.following = False
        """Whether another tab is playing this match, and so makes the moves that nobody taps for."""
        self._in_use = False
        self._secret = policies.needs_hand_over(match, self.company)
        self.hints = Hint(self, self.flow, self._mark_assisted)
        self.show(policies.first_on_show(self.company))
        self.carry_on()

    @property
    def latest(self) -> Match:
        """The match with every move that is known, even one that the table has yet to show."""
        return self.match

    # The flow of play

    def play(self, move: str) -> bool:
        if not (self.table.intermission or self.host.may_act()):
            return False
        self._in_use, self.following = True, False
        before, own = self.match.record(), self.host.can_act
        try:
            self.make(move)
        except IllegalMoveError as error:
            self.app.refuse(explain(error.note, self.view.game))
            return False
        if own:  # so that the review is ready when the match ends
            self.app.host.prepare(Coaching(before, self.match.turns[-1].move))
        return True

    def make(self, move: str) -> None:
        """Make a move for the seat to play, act it out, and then ask the next player."""
        self.match.play(move)
        self._act_out(self.view.seat)

    def _act_out(self, seat: int | None) -> None:
        self.stop()
        self.just_undone = False
        seconds = self.show_move(seat)
        if self._secret and self.table.intermission:
            self.show(None)  # everyone is looking, and the next deal must not find a hand on show
        self.flow.after(seconds, self.carry_on)

    def carry_on(self) -> None:
        seat = self.match.to_move
        if seat is None:
            self.ended = True
            self.app.emit(Focus("#verdict"))
            if any(winner in self.company.here for winner in self.match.winners):
                self.app.emit(Sound("win"))
        elif not self.table.intermission:
            self.players[seat].your_move(self, seat)

    def stop(self) -> None:
        super().stop()
        self.flow.cancel()
        if self.hints.asked:
            self.app.hush()  # a hint is about one position, and may name what is in the hand
            self.hints = Hint(self, self.flow, self._mark_assisted)

    def follow(self, record: Record) -> bool:
        """Catch up with another tab, without leaving the table. False if its moves cannot be followed."""
        ours = self.match.record()
        shared = shared_start(ours.moves, record.moves)
        match = self.match.after(shared)
        try:
            for move in record.moves[shared:]:
                match.play(move)
        except IllegalMoveError:
            return False
        if not same_with_people(replace(record, moves=ours.moves), ours):
            return False
        by_a_person = any(turn.seat in self.company.here for turn in match.turns[shared:])
        self._in_use = self._in_use and not by_a_person and shared == len(ours.moves)
        self.match, self.following = match, not self._in_use
        seat = None if self._secret else self.view.seat
        if len(ours.moves) == shared == len(record.moves) - 1:
            self._act_out(seat)
        else:
            self._start_again(seat)
        return True

    def _start_again(self, seat: int | None) -> None:
        self.stop()
        self.ended = False
        self.show(seat)
        self.carry_on()

    # Whose hand is on show

    def show(self, seat: int | None) -> None:
        self.awaited = None
        super().show(seat)

    def hand_over(self, seat: int) -> None:
        self.show(None if self._secret else seat)
        if self._secret:
            self.awaited = seat
            words = _("Pass the device to {name}").format(name=self.host.name(seat))
            self.app.emit(Announce(words), Focus("#reveal"))
        else:
            self.carry_on()

    def reveal(self) -> None:
        """The awaited person has the device."""
        if self.awaited is not None:
            self.show(self.awaited)
            self.carry_on()

    def conceal(self) -> None:
        """At a shared screen, put away the hand on show until its owner asks for it again."""
        if self._secret and self.view.seat is not None and self.view.to_move is not None:
            self.waiting_draft = self.table.draft()
            self._start_again(None)

    # Undo and hints

    @property
    def possible_undo(self) -> policies.Undo | None:
        return policies.undo_for(self.match, self.company, self.view.seat, self.just_undone)

    def undo(self) -> None:
        if self.hints.take_back() or self.table.take_back():
            return
        undo, people = self.possible_undo, self.company.people
        if undo is None:
            played = len(people) > 1 and any(turn.seat in people for turn in self.match.turns)
            stands = _("Among several people, a move stands once it has shown something new.")
            self.app.refuse(stands if played else _("There is nothing to take back."))
            return
        self.match, self.just_undone = self.match.after(undo.moves), True
        self._start_again(self.view.seat)
        if undo.honest or self.assisted:
            self.app.emit(Announce(_("The move is taken back.")))
        else:
            self.app.say(_("The move is taken back. This match now counts as assisted."))
            self._mark_assisted()

    @property
    def can_hint(self) -> bool:
        return self.host.can_act and not self.table.intermission

    def hint(self) -> None:
        if self.can_hint:
            self.hints.ask()
        else:
            self.app.refuse(_("Hints are for your own turn."))

    def _mark_assisted(self) -> None:
        self.assisted = True
        self.helped.update(self.company.here if self.view.seat is None else [self.view.seat])
