"""A game's daily page: today's puzzles, the streak, and the last week."""

from datetime import date
from typing import Any

import htpy as h
from htpy import Element, Node

from parlour.ui.api.catalogue import title_of
from parlour.ui.api.daily import Calendar, Daily, DayTry, daily_of
from parlour.ui.api.share.box import ShareBox
from parlour.ui.kit.dates import day_name
from parlour.ui.kit.figures import figures
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.stars import star, stars_picture
from parlour.ui.kit.streaks import DAY
from parlour.ui.kit.widgets import button, link_button, page
from parlour.ui.screens.shell import Screen

WEEK = 7


class DailyPage(Screen):
    dated = True
    _dealing: tuple[date, int] | None = None

    @property
    def _game(self) -> str:
        return self.address.path.partition("/")[0]

    @property
    def _daily(self) -> Daily:
        return daily_of(self._game, self.app)

    # Actions name the day on the page, so a tap just after midnight gets the puzzle that it asked for.

    def on_begin(self, day: str, level: str) -> None:
        if not self._dealing:
            self._dealing = date.fromisoformat(day), int(level)
            self._daily.begin(*self._dealing, self.jobs)

    def on_copy(self, day: str, level: str) -> None:
        daily = self._daily
        if best := daily.calendar.best(date.fromisoformat(day), int(level)):
            ShareBox(self.app, daily.result(best)).copy_or_open()

    # Drawing

    def title(self) -> str:
        return self._daily.title()

    def render(self) -> Node:
        today, daily = self.app.host.now().date(), self._daily
        calendar = daily.calendar
        waiting = [
            _waiting(unfinished)
            for day, level in reversed(calendar.puzzles)
            if day != today and (unfinished := calendar.unfinished(day, level))
        ]
        return page(
            self.title(),
            h.section(".daily-day")[
                h.p(translate="no")[title_of(self._game, {})],
                h.h2("#daily-today")[day_name(today)],
                figures(streak_figures(calendar, today) | {_("Stars"): calendar.stars(calendar.won)}),
                _week(calendar, today),
            ],
            h.div(".daily-puzzles")[(self._puzzle(daily, today, level) for level in daily.levels)],
            bool(waiting) and h.section(".daily-waiting")[h.h2[_("Begun on another day")], waiting],
            daily.more(today),
        )

    def _puzzle(self, daily: Daily, day: date, level: int) -> Element:
        best, unfinished = daily.calendar.best(day, level), daily.calendar.unfinished(day, level)
        heading = f"daily-level-{level}"
        name = _("Level {level}").format(level=level) if len(daily.levels) > 1 else _("Daily puzzle")
        about: dict[str, Any] = {"id": f"daily-begin-{level}", "aria_describedby": heading}
        if unfinished:
            begin = link_button(_("Continue"), unfinished.address, kind="primary", **about)
        else:
            label = _(daily.again) if best else _("Play")
            if self._dealing == (day, level):
                label = _("Dealing…")
            kind = "" if best and best.stars else "primary"
            begin = button(label, f"begin {day} {level}", kind=kind, **about)
        return h.section(".daily-puzzle", aria_labelledby=heading)[
            h.div[h.h3(id=heading)[name], daily.about(level)],
            stars_picture(best.stars if best else 0),
            best is not None and h.p(".shared-result")[daily.result(best)],
            h.div(".buttons")[
                begin,
                best is not None
                and button(_("Copy result"), f"copy {day} {level}", picture="copy", aria_describedby=heading),
            ],
        ]


def streak_figures(calendar: Calendar, today: date) -> dict[str, int]:
    return {
        _("Streak"): calendar.streaks.current(today),
        _("Longest streak"): calendar.streaks.longest,
        _("Days won"): len(calendar.won),
    }


def _week(calendar: Calendar, today: date) -> Element:
    def entry(day: date) -> Element:
        count = calendar.stars([day])
        label = ngettext("{date}: {count} star", "{date}: {count} stars", count)
        return h.li(class_={"won": count > 0}, aria_current="date" if day == today else None)[
            h.span(".spoken")[label.format(date=day_name(day), count=count)],
            h.span(aria_hidden="true")[day.day],
            h.b(aria_hidden="true")[star(count > 0), count or None],
        ]

    days = (today - back * DAY for back in reversed(range(WEEK)))
    return h.ol(".daily-week", aria_label=_("The last seven days"))[map(entry, days)]


def _waiting(one: DayTry) -> Element:
    label = _("Continue {date}, level {level}").format(date=day_name(one.day), level=one.level)
    return link_button(label, one.address, picture="calendar")
