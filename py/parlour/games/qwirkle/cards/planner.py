"""Finding the moves worth considering, and ranking them by their outlook."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice
from typing import NamedTuple

from parlour.core.work import Work
from parlour.games.qwirkle.cards.outlook import Forecast, Outlook
from parlour.games.qwirkle.cards.search import QWIRKLES, Effort, Layout, Steps, cards_of, solve
from parlour.games.qwirkle.cards.table import (
    Cards,
    Table,
    cards_on,
    cleared,
    compare,
    parse_table,
    without,
    write_table,
)
from parlour.games.qwirkle.cards.turn import EXCHANGE, PASS
from parlour.games.qwirkle.cards.view import CardsView

SHORTLIST = 8
MOST_PAIRS = 12


class Style(NamedTuple):
    """How hard a level searches."""

    qwirkles: Effort
    """For each Qwirkle."""
    cards: Effort
    """For a place for each card."""
    breadth: int = 1
    """How many layouts are kept to build on."""
    pairs: Effort | None = None
    """For two Qwirkles at once, where each uses up cards that the other would leave loose."""
    threats: Effort | None = None
    """For each Qwirkle that a move might leave or prepare."""


class Choice(NamedTuple):
    move: str
    played: Cards
    outlook: Outlook


def qwirkle_layouts(view: CardsView, style: Style) -> Steps[list[Layout]]:
    """Layouts that make Qwirkles, those that make most first, and last of all the table as it stands."""
    start = Layout.of(view.table, view.hand)
    layouts = [start]
    found = yield from _more_qwirkles(start, 1, style.qwirkles)
    if style.pairs:
        found += yield from _more_qwirkles(start, 2, style.pairs)
    while found:
        layouts += found
        best, found = sorted(found, key=_fullest)[: style.breadth], []
        for layout in best:
            found += yield from _more_qwirkles(layout.reopened(), 1, style.qwirkles)
    return sorted(layouts, key=_fullest)


def _fullest(layout: Layout) -> tuple[int, int]:
    return -layout.qwirkles, len(layout.hand)


def _more_qwirkles(layout: Layout, count: int, effort: Effort) -> Steps[list[Layout]]:
    found: list[Layout] = []
    for chosen in islice(_within_sight(layout, count), MOST_PAIRS):
        found += yield from solve(layout.wanting(*chosen), effort)
    return found


def _within_sight(layout: Layout, count: int) -> Iterator[tuple[int, ...]]:
    """Each choice of so many Qwirkles whose cards are all in the hand or on the table."""
    have = cards_on((*cleared(layout.table), layout.hand))
    singly = [full for full in QWIRKLES if all(card in have for card in cards_of(full))]
    for chosen in combinations_with_replacement(singly, count):
        if Counter(card for full in chosen for card in cards_of(full)) <= have:
            yield chosen


def move_for(view: CardsView, layout: Layout) -> str:
    return write_table(compare(view.table, layout.table).after)


class Planner:
    """One turn's thinking: a beam search over layouts by a rough forecast, then a closer look at the best."""

    def __init__(self, view: CardsView, style: Style) -> None:
        self.view = view
        self.style = style
        self._rough = Forecast(view)
        self._close = Forecast(view, style.threats)
        # Layouts that play the same cards for as many Qwirkles offer the next player much the same.
        self._weighed: dict[tuple[int, Cards], tuple[Outlook, Layout]] = {}

    def rank(self) -> Work[list[Choice]]:
        """The best moves, in order. On the way it yields the best so far, alone."""
        view, turn = self.view, self.view.turn
        yield from self._weigh(map(self._layout_for, turn.plain_plays()))
        if not view.opening:
            yield self._best_so_far()
            beam = yield from self._weigh((yield from qwirkle_layouts(view, self.style)))
            while beam:
                yield self._best_so_far()
                beam = yield from self._weigh((yield from self._one_card_more(beam)))
        moves = [move_for(view, layout) for _, layout in self._plays()[:SHORTLIST]]
        moves += [EXCHANGE] * turn.can_exchange + [PASS] * turn.can_pass
        choices = []
        for move in moves:
            choices.append((yield from self.assess(move)))
        return sorted(choices, key=lambda choice: -choice.outlook.value)

    def assess(self, move: str) -> Steps[Choice]:
        """A close look at one legal move."""
        yield None
        if move == EXCHANGE:
            return Choice(move, (), (yield from self._close.after_exchange()))
        layout = self._layout_for(self.view.table if move == PASS else parse_table(move))
        return Choice(move, without(self.view.hand, layout.hand), (yield from self._close.after(layout)))

    def _one_card_more(self, beam: list[Layout]) -> Steps[list[Layout]]:
        grown: list[Layout] = []
        for layout in beam:
            for card in dict.fromkeys(layout.hand):
                grown += yield from solve(layout.playing(card), self.style.cards)
        return grown

    def _weigh(self, layouts: Iterable[Layout]) -> Steps[list[Layout]]:
        """Weigh the layouts, and give the best of them to build on."""
        keys = {}
        for layout in layouts:
            key = layout.qwirkles, layout.hand
            if key not in self._weighed:
                self._weighed[key] = (yield from self._rough.after(layout)), layout
                yield None
            keys[key] = self._weighed[key][0].value
        return [self._weighed[key][1] for key in sorted(keys, key=lambda k: -keys[k])[: self.style.breadth]]

    def _plays(self) -> list[tuple[Outlook, Layout]]:
        """The weighed layouts that play a card, the best first."""
        plays = (pair for pair in self._weighed.values() if pair[1].hand != self.view.hand)
        return sorted(plays, key=lambda pair: -pair[0].value)

    def _best_so_far(self) -> list[Choice] | None:
        return [
            Choice(move_for(self.view, layout), without(self.view.hand, layout.hand), outlook)
            for outlook, layout in self._plays()[:1]
        ] or None

    def _layout_for(self, table: Table) -> Layout:
        played = cards_on(table) - cards_on(self.view.table)
        return Layout.of(table, without(self.view.hand, played.elements()))
