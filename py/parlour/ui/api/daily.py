"""A game's daily puzzle. The game lists the player's tries, and the rest follows from those."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from htpy import Node

from parlour.catalogue import CATALOGUE, load
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.puzzles import PuzzleHost
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import N_, _, ngettext
from parlour.ui.kit.streaks import Streaks


@dataclass(frozen=True)
class DayTry:
    """One go at a day's puzzle."""

    day: date
    level: int
    address: Address
    """Where it goes on, if it is not over."""
    over: bool
    at: float
    """When it was last played, in seconds since 1970."""
    stars: int
    """Any star wins the day."""
    outcome: str
    """It tells nothing of the moves."""
    assisted: bool = False
    merit: tuple[int, ...] = ()
    """Which is the better of two tries with the same stars."""


class Calendar:
    def __init__(self, tries: Iterable[DayTry]) -> None:
        self.puzzles: dict[tuple[date, int], list[DayTry]] = {}
        """By day and level, the earliest try first."""
        for each in sorted(tries, key=lambda each: each.at):
            self.puzzles.setdefault((each.day, each.level), []).append(each)
        self.won = {day for (day, _level), same in self.puzzles.items() if any(each.stars for each in same)}
        self.streaks = Streaks(self.won)

    def finished(self, day: date, level: int) -> list[DayTry]:
        return [each for each in self.puzzles.get((day, level), ()) if each.over]

    def best(self, day: date, level: int) -> DayTry | None:
        """The finished try that counts, and of equals the earliest."""
        return max(self.finished(day, level), key=lambda each: (each.stars, each.merit), default=None)

    def unfinished(self, day: date, level: int) -> DayTry | None:
        return next((each for each in reversed(self.puzzles.get((day, level), [])) if not each.over), None)

    def stars(self, days: Iterable[date]) -> int:
        wanted = set(days)
        bests = (self.best(day, level) for day, level in self.puzzles if day in wanted)
        return sum(best.stars for best in bests if best)


def days_in_a_row(count: int) -> str:
    return ngettext("{count} day in a row.", "{count} days in a row.", count).format(count=count)


class Daily(ABC):
    """It reads the tries once, so make a new one for each drawing."""

    levels: tuple[int, ...]
    address: Address
    """Where a friend finds the day's puzzle."""
    again = N_("Try again")
    """The button of a puzzle that has been played."""

    def __init__(self, app: PuzzleHost) -> None:
        self.app = app

    @abstractmethod
    def tries(self) -> Iterable[DayTry]: ...

    @abstractmethod
    def begin(self, day: date, level: int, jobs: Jobs) -> None:
        """Deal the puzzle, and go to its table."""

    @abstractmethod
    def heading(self, day: date, level: int) -> str:
        """The first line of a result."""

    @abstractmethod
    def more(self, today: date) -> Node:
        """What the page shows under the day's puzzles."""

    def title(self) -> str:
        return _("Daily puzzle")

    def about(self, level: int) -> Node:
        """What stands under a level's name."""
        return None

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.tries())

    def result(self, one: DayTry) -> str:
        """A finished try as text to pass on."""
        number = 1 + sum(other.at < one.at for other in self.calendar.finished(one.day, one.level))
        streak = self.calendar.streaks.runs.get(one.day, 0)
        remarks = []
        if one.assisted:
            remarks.append(_("Played with help."))
        if number > 1:
            remarks.append(_("Try {number}.").format(number=number))
        if streak > 1:
            remarks.append(days_in_a_row(streak))
        link = f"{self.app.host.site}{self.address}"
        return "\n".join(
            filter(None, [self.heading(one.day, one.level), one.outcome, " ".join(remarks), link])
        )


def daily_of(game: str, app: PuzzleHost) -> Daily:
    daily: Daily = load(CATALOGUE[game].daily)(app)
    return daily
