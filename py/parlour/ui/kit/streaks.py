"""Streaks: days won in a row."""

from collections.abc import Iterable
from datetime import date, timedelta

DAY = timedelta(days=1)


class Streaks:
    def __init__(self, won: Iterable[date]) -> None:
        self.runs: dict[date, int] = {}
        """For each day that was won, how many in a row end with it."""
        before = None
        for day in sorted(set(won)):
            self.runs[day] = self.runs[before] + 1 if before and day - before == DAY else 1
            before = day

    def current(self, today: date) -> int:
        """Today may be still to play, and after a journey west tomorrow may be won."""
        return max(self.runs.get(today + offset * DAY, 0) for offset in (-1, 0, 1))

    @property
    def longest(self) -> int:
        return max(self.runs.values(), default=0)
