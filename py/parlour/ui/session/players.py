"""The kinds of player: a person at this screen, and a bot."""

from collections.abc import Iterable

from parlour.core.record import Seat
from parlour.core.skill import ADAPTIVE, FIRST_SKILL, skill_after
from parlour.ui.api.catalogue import box_of
from parlour.ui.api.questions import BotMove
from parlour.ui.kit.effects import Announce, Sound
from parlour.ui.kit.i18n import _
from parlour.ui.session.session import Player, Session
from parlour.ui.storage.saves import Saves

PAUSE = 0.45
"""The least time before a move that nobody tapped for, at the normal pace."""
GRACE = 6.0
"""Seconds that a tab which only follows a match waits for the other one to move a bot."""
RECENT = 20


def skill_in(game: str, saves: Saves) -> float:
    """How well the adaptive bot plays, after this device's latest results in the game's box."""
    box = box_of(game)
    recent = [result for result in saves.results() if result.record.game in box][:RECENT]
    return skill_after(
        ([seat.bot for seat in result.record.seats], result.standing.scores) for result in reversed(recent)
    )


class Person(Player):
    human = here = True

    def your_move(self, session: Session, seat: int) -> None:
        turns = session.match.turns
        if seat != session.view.seat:
            session.hand_over(seat)
        elif not (session.just_undone or session.following) and (forced := session.table.forced_move()):
            session.flow.after(PAUSE * session.app.settings.pace, lambda: session.make(forced))
        elif turns and turns[-1].seat != seat:
            session.app.emit(
                Announce(_("{name} to play.").format(name=session.host.name(seat))), Sound("turn")
            )


class Bot(Player):
    def __init__(self, level: str) -> None:
        self.level = level

    def your_move(self, session: Session, seat: int) -> None:
        def think() -> None:
            session.following = False
            record = session.match.record()
            skill = skill_in(record.game, session.app.saves) if self.level == ADAPTIVE else FIRST_SKILL
            question = BotMove(record, self.level, skill)
            session.flow.ask(question, session.make, at_least=PAUSE * session.app.settings.pace)

        if session.following:
            session.flow.after(GRACE, think)
        else:
            think()


def players_at(seats: Iterable[Seat]) -> list[Player]:
    return [Bot(seat.bot) if seat.bot else Person() for seat in seats]
