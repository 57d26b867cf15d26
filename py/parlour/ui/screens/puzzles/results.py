"""What is made of the puzzles tried: streaks, and a result to pass on."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from parlour.ui.games.tokyo.days import day_numbered
from parlour.ui.kit.dates import day_name
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.streaks import Streaks
from parlour.ui.storage.progress import Solving

BEST_MOVE, DAILY, ENDGAME, LADDER = "best-move", "daily", "endgame", "ladder"


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_streaks(dailies: Sequence[Solving]) -> Streaks:
    return Streaks(day for each in dailies if each.solved and (day := day_numbered(each.seed)))


def in_a_row(solvings: Sequence[Solving]) -> int:
    """How many of the latest were solved at the first try, with no hint."""
    return len(list(takewhile(lambda each: each.clean, reversed(solvings))))


def outcome(solving: Solving) -> str:
    """It tells nothing of the move."""
    if not solving.solved:
        return _("Not solved.")
    tries = "✗" * min(solving.mistakes, 9) + "✓"
    told = _("Solved at try {number}.") if solving.mistakes else _("Solved at the first try.")
    hints = ngettext("With {count} hint.", "With {count} hints.", solving.hints).format(count=solving.hints)
    return " ".join([tries, told.format(number=solving.mistakes + 1), *[hints] * bool(solving.hints)])


def daily_result(day: date, dailies: Sequence[Solving], site: str) -> str:
    """Empty if the day's puzzle has not been played."""
    solving = next((each for each in dailies if each.seed == seed_of(day)), None)
    if solving is None:
        return ""
    streak = daily_streaks(dailies).runs.get(day, 0)
    days = ngettext("{count} day in a row.", "{count} days in a row.", streak).format(count=streak)
    heading = _("Qwirkle puzzle, {date}").format(date=day_name(day))
    return "\n".join([heading, outcome(solving), *[days] * (streak > 1), f"{site}#/qwirkle/daily"])
