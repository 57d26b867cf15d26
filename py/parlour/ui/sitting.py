"""A match as it is seen on this screen. This is all that a table knows of the world."""

from typing import TYPE_CHECKING, Any

from parlour.core.match import Match
from parlour.core.rules import View
from parlour.ui.catalogue import front_of, title_of
from parlour.ui.effects import Announce, Effect
from parlour.ui.i18n import _
from parlour.ui.jobs import Jobs
from parlour.ui.names import BOT_NAMES, seat_names

if TYPE_CHECKING:
    from parlour.ui.app import App


class Sitting:
    """A sitting for looking only, as in a review. `LiveSitting` adds play."""

    view: View

    def __init__(self, app: "App", match: Match, notes: dict[str, Any] | None = None) -> None:
        self.app = app
        self.match = match
        self.settings = app.settings
        self.notes = notes or {}
        """JSON data that is saved with the match."""
        self.assisted = False
        self.open_views: tuple[View, ...] = ()
        """Every seat's view, when the hands are shown in a review."""
        self.jobs = Jobs(app.host, app.redraw)
        """For the table's own timers and work. They are cancelled whenever there is a new view."""
        self.front = front_of(match.rules.name)
        self.table = self.front.table(self)

    @property
    def title(self) -> str:
        return title_of(self.match.rules.name, self.match.setup.options)

    @property
    def live(self) -> bool:
        """Whether the match is being played here, and not just shown."""
        return False

    @property
    def can_act(self) -> bool:
        """Whether the seat on show is to move, and the person in it may do so now."""
        return False

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.match.seats)

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.names[seat]

    def role(self, seat: int) -> str:
        """What kind of bot sits here; empty for a person."""
        level = self.match.seats[seat].bot
        return _(BOT_NAMES[level]) if level else ""

    def emit(self, *effects: Effect) -> None:
        self.app.emit(*effects)

    def play(self, move: str) -> bool:
        """Make a move for the person at the screen, or tell them why not. True if it was made."""
        self.say_why_not()
        return False

    def say_why_not(self) -> None:
        """Tell someone who tried to act why they cannot."""
        self.app.refuse(_("This is a replay. To play on, choose “Try it from here”."))

    def show(self, seat: int | None) -> None:
        """Put a seat's view of the match on the table."""
        self.jobs.cancel()
        self.view = self.match.view(seat)
        self.table.refresh()

    def show_move(self, seat: int | None) -> float:
        """As `show`, with the last move acted out and spoken. Returns the seconds that this takes."""
        self.show(seat)
        events = self.match.events(seat, since=len(self.match.turns) - 1)
        self.emit(*(Announce(line) for event in events if (line := self.table.describe(event))))
        return self.table.animate(events) * self.settings.pace

    def stop(self) -> None:
        self.jobs.cancel()
