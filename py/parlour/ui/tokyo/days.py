"""The daily puzzle's calendar. Only a date is stored, in a save's notes; the rest follows from the saves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from parlour.core.record import Seat
from parlour.core.rules import Setup
from parlour.games.tokyo.cards import OPERATORS_BY_LEVEL
from parlour.games.tokyo.deals import par_of
from parlour.ui.address import Address
from parlour.ui.i18n import N_, _, ngettext
from parlour.ui.invitation import Invitation
from parlour.ui.storage.save import Save
from parlour.ui.tokyo.stars import MOST, stars_for

ADDRESS = Address("tokyo/daily")
LEVELS = tuple(OPERATORS_BY_LEVEL)
DAY = timedelta(days=1)

DATE, SOLUTION_SEEN = "daily", "solution-seen"
"""Names in a save's notes."""

MONTHS = (
    N_("{day} January {year}"),
    N_("{day} February {year}"),
    N_("{day} March {year}"),
    N_("{day} April {year}"),
    N_("{day} May {year}"),
    N_("{day} June {year}"),
    N_("{day} July {year}"),
    N_("{day} August {year}"),
    N_("{day} September {year}"),
    N_("{day} October {year}"),
    N_("{day} November {year}"),
    N_("{day} December {year}"),
)


def day_name(day: date) -> str:
    return _(MONTHS[day.month - 1]).format(day=day.day, year=day.year)


def invitation(day: date, level: int) -> Invitation:
    """A day's puzzle. Its deal number is the date: 20260314 for 14 March 2026."""
    options = {"level": level, "deal": "winnable", "moves": 20, "prove": False}
    return Invitation("tokyo", (Seat(),), options, day.year * 10_000 + day.month * 100 + day.day)


def day_of(setup: Setup, notes: Mapping[str, Any]) -> date | None:
    """The day whose puzzle this is. Notes can come from any link or file, so the match must bear them out."""
    try:
        day = date.fromisoformat(notes[DATE])
    except (KeyError, TypeError, ValueError):
        return None
    puzzles = (invitation(day, level) for level in LEVELS)
    genuine = any((puzzle.seed, puzzle.options) == (setup.seed, setup.options) for puzzle in puzzles)
    return day if genuine and setup.deal else None


@dataclass(frozen=True)
class Try:
    """One go at a day's puzzle."""

    day: date
    save: Save

    @property
    def level(self) -> int:
        return int(self.save.record.setup.options["level"])

    @property
    def moves(self) -> int:
        return sum(move.startswith(("swap", "discard")) for move in self.save.record.moves)

    @property
    def par(self) -> int:
        return par_of(self.save.record.setup.deal or "")

    @property
    def stars(self) -> int:
        return stars_for(self.moves, self.par, self.save.assisted) if self.save.standing.winners else 0

    @property
    def merit(self) -> tuple[int, int, bool, int]:
        return self.stars, self.save.standing.scores[0], not self.save.assisted, -self.moves

    @property
    def outcome(self) -> str:
        score = self.save.standing.scores[0]
        sentence = ngettext(
            "{score} of 30 in {moves} move, with par at {par}.",
            "{score} of 30 in {moves} moves, with par at {par}.",
            self.moves,
        )
        return sentence.format(score=score, moves=self.moves, par=self.par)


class Calendar:
    def __init__(self, saves: Iterable[Save]) -> None:
        """`saves` are Tokyo's, the latest first."""
        self.puzzles: dict[tuple[date, int], list[Try]] = {}
        for save in saves:
            if day := day_of(save.record.setup, save.notes):
                attempt = Try(day, save)
                self.puzzles.setdefault((day, attempt.level), []).append(attempt)
        self.won = {day for (day, _level), tries in self.puzzles.items() if any(t.stars for t in tries)}

    def at(self, day: date, level: int) -> list[Try]:
        return self.puzzles.get((day, level), [])

    def best(self, day: date, level: int) -> Try | None:
        """The finished try that counts, and of equals the earliest."""
        finished = (attempt for attempt in reversed(self.at(day, level)) if attempt.save.standing.over)
        return max(finished, key=lambda attempt: attempt.merit, default=None)

    def unfinished(self, day: date, level: int) -> Try | None:
        return next((attempt for attempt in self.at(day, level) if not attempt.save.standing.over), None)

    def helped(self, day: date, level: int) -> bool:
        """Whether help was had with this puzzle, so that another try at it is assisted from the start."""
        return any(t.save.assisted or t.save.notes.get(SOLUTION_SEEN) is True for t in self.at(day, level))

    def stars(self, days: Iterable[date]) -> int:
        return sum(best.stars for day in days for level in LEVELS if (best := self.best(day, level)))

    def streak(self, today: date) -> int:
        """Days won in a row. Today may be still to play, and after a journey west tomorrow may be won."""
        runs = self._runs()
        return max(runs.get(today + offset * DAY, 0) for offset in (-1, 0, 1))

    @property
    def longest_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[date, int]:
        """For each day that was won, how many in a row end with it."""
        runs: dict[date, int] = {}
        before = None
        for day in sorted(self.won):
            runs[day] = runs[before] + 1 if before and day - before == DAY else 1
            before = day
        return runs

    def result(self, attempt: Try, site: str) -> str:
        """A finished try as text to pass on. It tells nothing of the cards or the moves."""
        same = self.at(attempt.day, attempt.level)
        number = 1 + sum(t.save.standing.over and t.save.updated < attempt.save.updated for t in same)
        streak = self._runs().get(attempt.day, 0)
        remarks = (
            attempt.save.assisted and _("Played with help."),
            number > 1 and _("Try {number}.").format(number=number),
            streak > 1
            and ngettext("{count} day in a row.", "{count} days in a row.", streak).format(count=streak),
        )
        lines = (
            _("EQUALIS Tokyo, {date}, level {level}").format(date=day_name(attempt.day), level=attempt.level),
            f"{'★' * attempt.stars}{'☆' * (MOST - attempt.stars)} {attempt.outcome}",
            " ".join(remark for remark in remarks if remark),
            f"{site}{ADDRESS}",
        )
        return "\n".join(filter(None, lines))
