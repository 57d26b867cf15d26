"""Tokyo's daily puzzle: three full games a day. A try is a saved match with the date in its notes."""

from collections.abc import Iterator
from datetime import date

import htpy as h
from htpy import Node

from parlour.core.match import Match
from parlour.core.rules import Setup
from parlour.games.tokyo.cards import OPERATORS, OPERATORS_BY_LEVEL
from parlour.games.tokyo.deals import par_of
from parlour.games.tokyo.equality import Use
from parlour.ui.api.daily import Daily, DayTry
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.puzzles import PuzzleHost, SavedMatch
from parlour.ui.games.tokyo.board import cards_in_a_row
from parlour.ui.games.tokyo.days import ADDRESS, DATE, LEVELS, daily_request, day_of
from parlour.ui.kit.dates import day_name, day_number, day_numbered
from parlour.ui.kit.i18n import _, ngettext
from parlour.ui.kit.stars import MOST, stars_for
from parlour.ui.kit.widgets import button, link_button


def answers_seen(setup: Setup) -> str:
    """The name of the setting that tells whether a daily puzzle's worksheet has shown its answers."""
    return f"tokyo-answers-seen {setup.seed}/{setup.options['level']}"


def helped(setup: Setup, app: PuzzleHost) -> bool:
    """Whether help was had with these cards, in any guise, so that another try at them is assisted."""
    return app.settings.get(answers_seen(setup), False) or any(
        each.assisted or each.solution_seen
        for each in (*app.mine.of_seed(setup.seed), *app.mine.results())
        if each.record.setup.seed == setup.seed
        and all(each.record.setup.options.get(name) == setup.options[name] for name in ("level", "deal"))
    )


def try_in(save: SavedMatch) -> DayTry | None:
    """None unless the match is a day's puzzle."""
    setup, standing = save.record.setup, save.standing
    day = day_of(setup, save.notes)
    if day is None:
        return None
    moves = sum(move.startswith(("swap", "discard")) for move in save.record.moves)
    par, score = par_of(setup.deal or ""), standing.scores[0]
    stars = stars_for(moves, par, save.assisted) if standing.winners else 0
    told = ngettext(
        "{score} of 30 in {moves} move, with par at {par}.",
        "{score} of 30 in {moves} moves, with par at {par}.",
        moves,
    )
    return DayTry(
        day=day,
        level=int(setup.options["level"]),
        address=save.address(),
        over=standing.over,
        at=save.updated.timestamp(),
        stars=stars,
        outcome=f"{'★' * stars}{'☆' * (MOST - stars)} {told.format(score=score, moves=moves, par=par)}",
        assisted=save.assisted,
        merit=(score, not save.assisted, -moves),
    )


class TokyoDaily(Daily):
    levels = LEVELS
    address = ADDRESS

    def tries(self) -> Iterator[DayTry]:
        saves = self.app.mine
        seeds = filter(day_numbered, saves.seeds_under_way("tokyo"))
        waiting = [save for seed in seeds for save in saves.of_seed(seed) if not save.standing.over]
        return filter(None, (try_in(save) for save in (*waiting, *saves.results()) if save.notes))

    def begin(self, day: date, level: int, jobs: Jobs) -> None:
        def dealt(match: Match) -> None:
            self.app.play(match, assisted=helped(match.setup, self.app), notes={DATE: str(day)})

        daily_request(day, level).deal(jobs, dealt)

    def heading(self, day: date, level: int) -> str:
        return _("EQUALIS Tokyo, {date}, level {level}").format(date=day_name(day), level=level)

    def about(self, level: int) -> Node:
        counts = zip(OPERATORS, OPERATORS_BY_LEVEL[level], strict=True)
        return cards_in_a_row([Use(sign) for sign, count in counts if count])

    def more(self, today: date) -> Node:
        return [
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
                ).format(number=day_number(today))
            ],
            h.div(".buttons")[
                button(_("Rules"), "open rules tokyo", picture="rules"),
                button(_("New match"), "open new-match tokyo", picture="plus"),
                link_button(_("Worksheet"), "#/tokyo/worksheet", picture="print"),
            ],
        ]
