"""Dates in the player's language."""

from datetime import date, datetime

from parlour.ui.kit.i18n import N_, _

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


def day_number(day: date) -> int:
    """The seed of a day's puzzle: 20260314 for 14 March 2026."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_numbered(seed: int) -> date | None:
    """The day whose number this is, if any."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None


def moment_name(moment: datetime, now: datetime) -> str:
    """A recent moment by the player's clock, and any other by its day."""
    if abs(moment.year - now.year) <= 1:
        moment = moment.astimezone(now.tzinfo)
    recent = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}.get((now.date() - moment.date()).days)
    return recent.format(time=f"{moment.hour}:{moment.minute:02}") if recent else day_name(moment.date())
