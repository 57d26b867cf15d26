"""Deals: laying one at random, and storing and checking a winnable one."""

from collections import Counter
from typing import NamedTuple

from parlour.core.chance import Chance
from parlour.core.errors import OptionError, RecordError
from parlour.core.match import Match
from parlour.games.tokyo.cards import CARDS, DEALT, DECKS, Card, deck_of, full_deck
from parlour.games.tokyo.finder import lines_holding
from parlour.games.tokyo.grid import CELL_NAMES, CELLS, LINES, Grid, Swap, swapped
from parlour.games.tokyo.notation import swap_text

PARS = range(8, 17)
MOST_MET_AT_START = 15

_LETTERS = dict(zip(CARDS, "xabcdefghijklmnopqrstPMTD", strict=True))
_DIGITS = tuple(name[1::2] for name in CELL_NAMES)


class Deal(NamedTuple):
    """The cards as they are first laid and, if the deal is winnable, the swaps that win it."""

    grid: Grid
    line: tuple[Swap, ...] = ()

    def __str__(self) -> str:
        """The stored form: a letter for each card, then a row and a column digit for each cell swapped."""
        cells = (_DIGITS[cell] for swap in self.line for cell in swap)
        return "".join([*(_LETTERS[card] for card in self.grid), *cells])


def shuffled_grid(level: int, chance: Chance) -> Grid:
    cards = [card for deck in DECKS for card in chance.shuffled(full_deck(deck, level))[: DEALT[deck]]]
    return tuple(chance.shuffled(cards))


def left_over(grid: Grid, deck: str, level: int) -> list[Card]:
    """The cards of a deck that were not dealt."""
    return list((Counter(full_deck(deck, level)) - Counter(grid)).elements())


def read_deal(text: str, level: int) -> Deal:
    """The winnable deal that was stored, or a `RecordError` if it is not one."""
    cards = {letter: card for card, letter in _LETTERS.items()}
    letters, digits = text[: len(CELLS)], text[len(CELLS) :]
    pairs = [digits[at : at + 2] for at in range(0, len(digits), 2)]
    if len(letters) < len(CELLS) or len(pairs) % 2 or set(letters) - set(cards) or set(pairs) - set(_DIGITS):
        raise bad_deal("it cannot be read")
    cells = [_DIGITS.index(pair) for pair in pairs]
    deal = Deal(tuple(cards[letter] for letter in letters), tuple(zip(cells[::2], cells[1::2], strict=True)))
    if fault := fault_in(deal, level):
        raise bad_deal(fault)
    return deal


def par_of(text: str) -> int:
    """The par of a stored deal, taken on trust: nothing is replayed."""
    return max(0, len(text) - len(CELLS)) // (2 * len(_DIGITS[0]))


def bad_deal(why: str) -> RecordError:
    return RecordError("bad-deal", "the record's deal is damaged: {why}", why=why, game="tokyo")


def fault_in(deal: Deal, level: int) -> str | None:
    """What keeps this from being a winnable deal, found by replaying its line; or None."""
    for deck in DECKS:
        dealt = Counter(card for card in deal.grid if deck_of(card) == deck)
        if dealt.total() != DEALT[deck] or dealt - Counter(full_deck(deck, level)):
            return f"its cards are not from the {deck} deck of level {level}"
    if len(deal.line) not in PARS:
        return f"its par is {len(deal.line)}, not {PARS[0]} to {PARS[-1]}"
    if len(lines_holding(deal.grid)) > MOST_MET_AT_START:
        return f"it starts with more than {MOST_MET_AT_START} lines met"
    grid = deal.grid
    for first, second in deal.line:
        if first == second or len(lines_holding(grid)) == len(LINES):
            return "its line has a swap that cannot be played"
        grid = swapped(grid, (first, second))
    return None if len(lines_holding(grid)) == len(LINES) else "its line does not reach 30"


def winning_line(match: Match) -> list[str]:
    """The swaps that win a winnable deal from its start, as move texts."""
    if not isinstance(match, Match) or match.rules.name != "tokyo":
        raise OptionError("not-tokyo", "only a match of tokyo has a winning line")
    deal: Deal = match.state.deal
    if not deal.line:
        raise OptionError("no-winning-line", "a shuffled deal comes with no winning line")
    return [swap_text(*swap) for swap in deal.line]
