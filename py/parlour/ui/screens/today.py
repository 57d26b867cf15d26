"""The lobby's Today: the matches that wait for whoever is playing, and the daily puzzles.

It tells what has been won, and never what has been missed or might be lost.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple
from weakref import WeakKeyDictionary

import htpy as h
from htpy import Node

from parlour.catalogue import CATALOGUE, load
from parlour.ui.api.catalogue import listed, title_of
from parlour.ui.kit.address import Address
from parlour.ui.kit.dates import day_number
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.icons import icon
from parlour.ui.screens.continuing import Row
from parlour.ui.screens.shell import Shell
from parlour.ui.storage.kinds import ATTEMPT, COUNTED
from parlour.ui.storage.save import RESULT
from parlour.ui.storage.store import Store

ENDINGS = (RESULT, ATTEMPT.key, COUNTED.key)
"""Where a finished try at a daily puzzle may be stored."""


class DayStanding(NamedTuple):
    won: bool = False
    streak: int = 0


class _Known(dict[object, DayStanding]):
    """The lobby's picture is drawn after every move, and few moves change a standing."""

    def changed(self, key: str | None) -> None:
        if key is None or key.startswith(ENDINGS):
            self.clear()


_KNOWN: WeakKeyDictionary[Store, _Known] = WeakKeyDictionary()


def standings(app: Shell) -> dict[str, DayStanding]:
    """How whoever is playing stands in each game's daily puzzle."""
    if app.store not in _KNOWN:
        _KNOWN[app.store] = _Known()
        app.store.watchers.append(_KNOWN[app.store].changed)
    known, day = _KNOWN[app.store], app.host.now().date()
    keys = {name: (name, day, *app.people.me.ids) for name, game in CATALOGUE.items() if game.daily}
    if unknown := [game for game, key in keys.items() if key not in known]:
        tried = _maybe_tried(app, day)
        for game in unknown:
            known[keys[game]] = _standing(app, game, day) if game in tried else DayStanding()
    return {game: known[key] for game, key in keys.items()}


def _standing(app: Shell, game: str, day: date) -> DayStanding:
    calendar = load(CATALOGUE[game].daily)(app).calendar
    return DayStanding(day in calendar.won, calendar.streaks.current(day))


def _maybe_tried(app: Shell, day: date) -> set[str]:
    """The games with something stored that names this day or one beside it. Only their puzzle code loads."""
    seeds = [day_number(day + timedelta(days=offset)) for offset in (-1, 0, 1)]
    finished = {each.game for each in app.saves.headings() if each.over and each.seed in seeds}
    endings = app.store.under(ENDINGS).values()
    dated = "".join(text for number in map(str, seeds) for text in endings if number in text)
    return finished | {
        name
        for name, game in CATALOGUE.items()
        if any(f'"{word}"' in dated for word in (name, *game.puzzles))
    }


def today(waiting: Sequence[Row], days: Mapping[str, DayStanding]) -> Node:
    dailies = [
        _daily(game, address, days.get(game, DayStanding()))
        for game in CATALOGUE
        for _label, address in listed(game, "today")
    ]
    return (
        bool(waiting or dailies)
        and h.section("#today.today", aria_labelledby="today-title")[
            h.h2("#today-title")[_("Today")],
            h.ul[(row.link(f"continue-{row.save.place}") for row in waiting), dailies],
        ]
    )


def _daily(game: str, address: Address, standing: DayStanding) -> Node:
    words = _("Solved today") if standing.won else _("Daily puzzle")
    if standing.streak > 1:
        streak = ngettext("{count} day in a row", "{count} days in a row", standing.streak)
        detail: Node = [h.span(".spoken")[words, ", "], streak.format(count=standing.streak)]
    else:
        detail = words
    return h.li(".daily")[
        h.a(id=f"today-{game}", class_={"won": standing.won}, href=str(address))[
            icon("check" if standing.won else "calendar"),
            h.span[h.strong[title_of(game, {})], h.small[detail]],
        ]
    ]
