"""The page at `#/progress`. All of it comes from results and progress entries, which outlast the matches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from parlour.catalogue import CATALOGUE
from parlour.core.match import Match
from parlour.core.rules import LEVELS
from parlour.games import restore
from parlour.ui.api.catalogue import title_of
from parlour.ui.api.daily import daily_of
from parlour.ui.api.puzzles import kinds, puzzle_ui
from parlour.ui.kit.chart import line_chart
from parlour.ui.kit.figures import figures
from parlour.ui.kit.i18n import _, language, ngettext
from parlour.ui.kit.names import BOT_NAMES
from parlour.ui.kit.widgets import link_button, page
from parlour.ui.screens.puzzles.daily import streak_figures
from parlour.ui.screens.review.analysis import Analysis, counts_for_progress
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.progress import Judgement, Logbook
from parlour.ui.storage.save import Save

CATCH_UP = 30
"""How many of the latest finished matches the coach goes over, if it has not yet."""
CHARTED = 50


class ProgressPage(Screen):
    dated = True
    _waiting: Sequence[Save] = ()
    _drawn: tuple[object, str] = (None, "")

    def enter(self) -> None:
        saves, me = self.app.saves, self.app.people.me
        judged = Logbook(self.app.store).judged(me)
        latest = saves.opened([heading for heading in saves.headings() if heading.over][:CATCH_UP])
        self._waiting = [s for s in latest if counts_for_progress(s, me) and s.id not in judged]
        self._judge_next()

    def _judge_next(self) -> None:
        def pass_on(_why: object = None) -> None:
            self._waiting = self._waiting[1:]
            self._judge_next()

        def judge(match: Match) -> None:
            def done() -> None:
                analysis.note(self._waiting[0], self.app.people, Logbook(self.app.store))
                pass_on()

            analysis = Analysis(match)
            analysis.judge_all(self.jobs, done)

        if self._waiting:
            self.jobs.run(restore(self._waiting[0].record), judge, pass_on)

    def title(self) -> str:
        return _("Progress")

    def render(self) -> Node:
        # The coach's every answer redraws the page, and only a whole match changes it.
        key = self.app.store.revision, len(self._waiting), language(), self.app.host.now().date()
        if self._drawn[0] != key:
            self._drawn = (
                key,
                str(h.div(".cardlets")[self._given_away(), self._bots(), bool(kinds()) and self._puzzles()]),
            )
        kept = _("Deleting matches does not erase this, and Export everything, under Matches, carries it.")
        return page(self.title(), Markup(self._drawn[1]), h.p(".note")[kept])

    def _given_away(self) -> Element:
        judgements, count = Logbook(self.app.store).judgements(self.app.people.me), len(self._waiting)
        by_game = {game: [each for each in judgements if each.game == game] for game in CATALOGUE}
        busy = ngettext(
            "The coach is going over {count} match…", "The coach is going over {count} matches…", count
        )
        note = (
            _("Match by match, oldest first, in each game’s own points. Lower is better.")
            if judgements
            else _("Finish a match against bots, or on your own, and it will be charted here.")
        )
        return h.section[
            h.h2[_("Points given away per turn")],
            (_chart(game, entries[-CHARTED:]) for game, entries in by_game.items() if entries),
            h.p(".note")[busy.format(count=count) if count else note],
        ]

    def _bots(self) -> Element:
        tally = Counter(_meetings(self.app.mine.results()))
        games = [game for game in CATALOGUE if any(game == met for met, _level, _outcome in tally)]
        columns = {"won": _("Wins"), "helped": _("With help"), "lost": _("Losses")}

        def table(game: str) -> Node:
            rows = {level: [tally[game, level, outcome] for outcome in columns] for level in LEVELS}
            heads = (title_of(game, {}), *columns.values())
            return h.table(".grid-table")[
                h.thead[h.tr[(h.th(scope="col")[head] for head in heads)]],
                h.tbody[
                    (
                        h.tr[h.th(scope="row")[_(BOT_NAMES[level])], (h.td[count] for count in row)]
                        for level, row in rows.items()
                        if any(row)
                    )
                ],
            ]

        none = not games and h.p(".note")[_("No match against a bot has been finished yet.")]
        return h.section[h.h2[_("Against the bots")], map(table, games), none]

    def _puzzles(self) -> Element:
        today, attempts = self.app.host.now().date(), self.app.attempts
        counted = {kind: ui for kind in kinds() if (ui := puzzle_ui(kind)).name}
        solved = {
            _(ui.name): sum(go.marks.solved for go in attempts.of_kind(kind)) for kind, ui in counted.items()
        }
        homes = {ui.home: _(ui.home_name) for ui in counted.values()}
        return h.section[
            h.h2[_("Puzzles solved")],
            figures(solved),
            (
                [
                    h.h3[title_of(name, {}), " · ", _("Daily puzzle")],
                    figures(streak_figures(daily_of(name, self.app).calendar, today)),
                ]
                for name, game in CATALOGUE.items()
                if game.daily
            ),
            h.div(".buttons")[(link_button(label, home) for home, label in homes.items())],
        ]


def _chart(game: str, entries: Sequence[Judgement]) -> Node:
    title = title_of(game, {})
    steps = [(round(entry.hundredths / entry.turns / 100, 2),) for entry in entries]
    return [h.h3[title], line_chart(title, [_("Latest match")], steps, first=1)]


def _meetings(finished: Iterable[Save]) -> Iterator[tuple[str, str, str]]:
    """For each level of bot at a table with one person: the game, that level, and how the person did."""
    for save in (each for each in finished if sum(not seat.bot for seat in each.record.seats) == 1):
        bots = [seat.bot for seat in save.record.seats]
        won = "helped" if save.assisted else "won"
        for level in {bot for bot in bots if bot in LEVELS and bot}:
            yield save.record.game, level, won if bots.index(None) in save.standing.winners else "lost"
