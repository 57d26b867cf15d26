"""A match whose people are on separate devices. Moves may arrive faster than the table can show them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from parlour.core.errors import IllegalMoveError
from parlour.core.match import Match
from parlour.core.record import Record, Seat, shared_start
from parlour.ui.api.questions import RoomBotMove
from parlour.ui.kit.i18n import _
from parlour.ui.session import policies
from parlour.ui.session.display import Surroundings
from parlour.ui.session.players import PAUSE, Bot, Human
from parlour.ui.session.session import Player, Session
from parlour.ui.storage.sitters import same_with_people


class Elsewhere(Player):
    """A person on another device. There is nothing to ask: their moves come through `catch_up`."""

    human = True

    def your_move(self, session: Session, seat: int) -> None: ...


class SharedBot(Player):
    """A bot that several devices could move. This one does only while it `may`."""

    def __init__(self, level: str, may: Callable[[], bool]) -> None:
        self.level, self._may = level, may

    def your_move(self, session: Session, seat: int) -> None:
        def thought(move: str) -> None:
            if self._may():
                session.make(move)

        if self._may():
            question = RoomBotMove(session.match.record(), self.level)
            session.flow.ask(question, thought, at_least=PAUSE * session.app.settings.pace)


def players_apart(
    seats: Sequence[Seat], own: Collection[int], bot: Callable[[str], Player] = Bot
) -> list[Player]:
    return [
        bot(seat.bot) if seat.bot else Human() if number in own else Elsewhere()
        for number, seat in enumerate(seats)
    ]


@dataclass(frozen=True)
class Tempo:
    """Seconds at the normal pace before a move that has arrived is acted out."""

    beat: float
    look: float | None
    """At an intermission. With None, the table waits for a tap."""


class SharedSession(Session):
    def __init__(
        self,
        app: Surroundings,
        match: Match,
        players: Sequence[Player],
        assisted: bool,
        draft: Any,
        *,
        seen: int,
        tempo: Tempo,
        moved: Callable[[Match], None] = lambda _match: None,
    ) -> None:
        """The moves after the first `seen` are acted out. `moved` hears of each one that is made here."""
        self._known, self._tempo, self._moved = match, tempo, moved
        self._acting = False
        super().__init__(app, match.after(policies.acted_from(seen, match)), players, assisted, draft)

    @property
    def behind(self) -> bool:
        return len(self._known.turns) > len(self.match.turns)

    @property
    def at_rest(self) -> bool:
        """Whether every move has been acted out."""
        return not (self.behind or self._acting)

    @property
    def latest(self) -> Match:
        return self._known if self.behind else self.match

    @property
    def possible_undo(self) -> None:
        """A move that another device may have seen stands."""

    def catch_up(self, later: Match) -> None:
        """Go on to the end of a checked match, from wherever it parts from the one on the table."""
        shared = shared_start(self.match.record().moves, later.record().moves)
        busy, self._known = not self.at_rest, later
        if (start := policies.acted_from(shared, later)) != len(self.match.turns):
            self.match = later.after(start)
            self._start_again(None if self._secret else self.view.seat)
        elif self.behind and not busy:
            self.flow.cancel()
            self.carry_on()

    def ask_again(self) -> None:
        """Something has changed that the bot to play was waiting for."""
        seat = self.match.to_move
        if seat is not None and self.at_rest and not self.players[seat].human:
            self.flow.cancel()
            self.carry_on()

    def follow(self, record: Record) -> bool:
        ours = self.latest.record()
        match = self.latest.after(shared_start(ours.moves, record.moves))
        try:
            for move in record.moves[len(match.turns) :]:
                match.play(move)
        except IllegalMoveError:
            return False
        if alike := same_with_people(replace(record, moves=ours.moves), ours):
            self.following = True
            self.catch_up(match)
        return alike

    def play(self, move: str) -> bool:
        if not self.behind:
            return super().play(move)
        if paused := self.table.intermission:
            self._show_next()
        else:
            self.app.refuse(_("Wait: there are more moves to show."))
        return paused

    def make(self, move: str) -> None:
        super().make(move)
        self._moved(self.match)

    def carry_on(self) -> None:
        self._acting = False
        pause = self._tempo.look if self.table.intermission else self._tempo.beat
        if not self.behind:
            super().carry_on()
        elif pause == 0:
            self._show_next()
        elif pause is not None:
            self.flow.after(pause * self.app.settings.pace, self._show_next)

    def _show_next(self) -> None:
        if self.behind:
            self.match = self._known.after(len(self.match.turns) + 1)
            self._act_out(self.view.seat)
        else:
            self.carry_on()

    def _act_out(self, seat: int | None) -> None:
        super()._act_out(seat)
        self._acting = True
