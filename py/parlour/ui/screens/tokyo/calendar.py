"""The player's record at the daily puzzle, worked out from the results."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from parlour.core.rules import Setup
from parlour.games.tokyo.deals import par_of
from parlour.ui.api.table import Settings
from parlour.ui.games.tokyo.days import ADDRESS, LEVELS, day_numbered, day_of
from parlour.ui.games.tokyo.stars import MOST, stars_for
from parlour.ui.kit.dates import day_name
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.streaks import Streaks
from parlour.ui.storage.save import SOLUTION_SEEN, Save
from parlour.ui.storage.saves import Saves


def answers_seen(setup: Setup) -> str:
    """The name of the setting that tells whether a daily puzzle's worksheet has shown its answers."""
    return f"tokyo-answers-seen {setup.seed}/{setup.options['level']}"


def helped(setup: Setup, saves: Saves, settings: Settings) -> bool:
    """Whether help was had with these cards, in any guise, so that another try at them is assisted."""
    tries = (*saves.opened(saves.with_seed(setup.seed)), *saves.results())
    return settings.get(answers_seen(setup), False) or any(
        each.assisted or each.notes.get(SOLUTION_SEEN) is True
        for each in tries
        if each.record.setup.seed == setup.seed
        and all(each.record.setup.options.get(name) == setup.options[name] for name in ("level", "deal"))
    )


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
        """`saves` are results and unfinished matches, each kind with the latest first."""
        self.puzzles: dict[tuple[date, int], list[Try]] = {}
        for save in saves:
            if save.notes and (day := day_of(save.record.setup, save.notes)):
                attempt = Try(day, save)
                self.puzzles.setdefault((day, attempt.level), []).append(attempt)
        self.won = {day for (day, _level), tries in self.puzzles.items() if any(t.stars for t in tries)}

    @classmethod
    def of(cls, saves: Saves) -> "Calendar":
        waiting = (each for each in saves.headings() if not each.over and each.game == "tokyo")
        return cls([*saves.opened(each for each in waiting if day_numbered(each.seed)), *saves.results()])

    def at(self, day: date, level: int) -> list[Try]:
        return self.puzzles.get((day, level), [])

    def best(self, day: date, level: int) -> Try | None:
        """The finished try that counts, and of equals the earliest."""
        finished = (attempt for attempt in reversed(self.at(day, level)) if attempt.save.standing.over)
        return max(finished, key=lambda attempt: attempt.merit, default=None)

    def unfinished(self, day: date, level: int) -> Try | None:
        return next((attempt for attempt in self.at(day, level) if not attempt.save.standing.over), None)

    def stars(self, days: Iterable[date]) -> int:
        return sum(best.stars for day in days for level in LEVELS if (best := self.best(day, level)))

    @property
    def streaks(self) -> Streaks:
        return Streaks(self.won)

    def streak(self, today: date) -> int:
        return self.streaks.current(today)

    @property
    def longest_streak(self) -> int:
        return self.streaks.longest

    def result(self, attempt: Try, site: str) -> str:
        """A finished try as text to pass on. It tells nothing of the cards or the moves."""
        same = self.at(attempt.day, attempt.level)
        number = 1 + sum(t.save.standing.over and t.save.updated < attempt.save.updated for t in same)
        streak = self.streaks.runs.get(attempt.day, 0)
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
