"""The screen at `#/tokyo/daily`: today's three puzzles, the streak, and the last week."""

from datetime import date
from typing import Any

import htpy as h
from htpy import Element, Node

from parlour.core.match import Match
from parlour.games.tokyo.cards import OPERATORS, OPERATORS_BY_LEVEL
from parlour.games.tokyo.equality import Use
from parlour.ui.games.tokyo.art import star
from parlour.ui.games.tokyo.board import cards_in_a_row
from parlour.ui.games.tokyo.days import DATE, DAY, LEVELS, daily_request
from parlour.ui.games.tokyo.stars import stars_picture
from parlour.ui.kit.address import Address
from parlour.ui.kit.dates import day_name
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.widgets import button, link_button, page
from parlour.ui.screens.shell import Screen, Shell
from parlour.ui.screens.tokyo.calendar import Calendar, Try, helped

WATCH = 20
"""Seconds between looks at the date. One long timer would be thrown by a device that sleeps."""
WEEK = 7


class Daily(Screen):
    def __init__(self, app: Shell, address: Address) -> None:
        super().__init__(app, address)
        self._dealing: tuple[date, int] | None = None

    @property
    def _today(self) -> date:
        return self.app.host.now().date()

    @property
    def _calendar(self) -> Calendar:
        return Calendar.of(self.app.saves)

    def enter(self) -> None:
        self.jobs.after(WATCH, self.enter)

    # Actions name the day on the page, so a tap just after midnight gets the puzzle that it asked for.

    def on_begin(self, written: str, number: str) -> None:
        if self._dealing:
            return
        day, level = self._dealing = date.fromisoformat(written), int(number)
        app = self.app

        def begin(match: Match) -> None:
            app.play(match, assisted=helped(match.setup, app.saves, app.settings), notes={DATE: written})

        daily_request(day, level).deal(self.jobs, begin)

    def on_copy(self, written: str, number: str) -> None:
        calendar = self._calendar
        if best := calendar.best(date.fromisoformat(written), int(number)):
            self.app.copy(calendar.result(best, self.app.host.site))

    # Drawing

    def title(self) -> str:
        return _("Daily puzzle")

    def render(self) -> Node:
        today, calendar = self._today, self._calendar
        waiting = [
            attempt
            for day, level in calendar.puzzles
            if day != today and (attempt := calendar.unfinished(day, level))
        ]
        return page(
            self.title(),
            h.section(".tk-day")[
                h.p(translate="no")["EQUALIS Tokyo"],
                h.h2("#tk-today")[day_name(today)],
                _figures(calendar, today),
                _week(calendar, today),
            ],
            h.div(".tk-puzzles")[(self._puzzle(calendar, today, level) for level in LEVELS)],
            h.section(".tk-waiting")[h.h2[_("Begun on another day")], map(_waiting, waiting)]
            if waiting
            else None,
            h.p(".note")[
                _(
                    "Everyone gets the same three deals today, and each can be won. Win any of them to keep "
                    "your streak. Par or under earns three stars, up to three moves more earns two, and any "
                    "other win, or an assisted one, earns one. Your best try counts. After a hint, or a "
                    "look at the best line or the answers, further tries at that puzzle are assisted."
                )
            ],
            h.p(".note")[
                _(
                    "Today’s deal number is {number}. To play any other day, give its number in a new match."
                ).format(number=daily_request(today, LEVELS[0]).seed)
            ],
            h.div(".buttons")[
                button(_("Rules"), "open rules tokyo", picture="rules"),
                button(_("New match"), "open new-match tokyo", picture="plus"),
                link_button(_("Worksheet"), "#/tokyo/worksheet", picture="print"),
            ],
        )

    def _puzzle(self, calendar: Calendar, day: date, level: int) -> Element:
        best, unfinished = calendar.best(day, level), calendar.unfinished(day, level)
        signs = [Use(sign) for sign, count in zip(OPERATORS, OPERATORS_BY_LEVEL[level], strict=True) if count]
        heading = f"tk-level-{level}"
        about: dict[str, Any] = {"id": f"tk-begin-{level}", "aria_describedby": heading}
        if unfinished:
            begin = link_button(_("Continue"), _table(unfinished), kind="primary", **about)
        else:
            label = _("Dealing…") if self._dealing == (day, level) else _("Try again") if best else _("Play")
            begin = button(
                label, f"begin {day} {level}", kind="" if best and best.stars else "primary", **about
            )
        return h.section(".tk-puzzle", aria_labelledby=heading)[
            h.div[h.h3(id=heading)[_("Level {level}").format(level=level)], cards_in_a_row(signs)],
            stars_picture(best.stars if best else 0),
            best is not None and h.p(".tk-result")[calendar.result(best, self.app.host.site)],
            h.div(".buttons")[
                begin,
                best is not None
                and button(_("Copy result"), f"copy {day} {level}", picture="copy", aria_describedby=heading),
            ],
        ]


def _table(attempt: Try) -> Address:
    return attempt.save.address()


def _figures(calendar: Calendar, today: date) -> Element:
    figures = {
        "streak": (_("Streak"), calendar.streak(today)),
        "longest": (_("Longest streak"), calendar.longest_streak),
        "days": (_("Days won"), len(calendar.won)),
        "stars": (_("Stars"), calendar.stars(calendar.won)),
    }
    return h.dl(".tk-figures")[
        (h.div[h.dt[label], h.dd(id=f"tk-{name}")[value]] for name, (label, value) in figures.items())
    ]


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
    return h.ol(".tk-week", aria_label=_("The last seven days"))[map(entry, days)]


def _waiting(attempt: Try) -> Element:
    label = _("Continue {date}, level {level}").format(date=day_name(attempt.day), level=attempt.level)
    return link_button(label, _table(attempt), picture="calendar")
