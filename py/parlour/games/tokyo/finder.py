"""The exact equality finder."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from parlour.core.errors import OptionError, excerpt
from parlour.core.options import check_number
from parlour.core.typography import plain_text
from parlour.games.tokyo.cards import CARDS, CODES, MULTIVALUE, Card
from parlour.games.tokyo.equality import Equality, Side, Use
from parlour.games.tokyo.grid import LINES, SIDE, TARGETS, Grid, Line
from parlour.games.tokyo.notation import usual_signs
from parlour.games.tokyo.sides import PLUS, WILD, Codes, Pool


def find_equality(cards: Iterable[Card], target: int) -> Equality | None:
    """The simplest equality among up to nine cards with both sides equal to `target`, or None.

    The simplest has the fewest cards and, of those, the fewest multivalue cards.
    """
    check_number("target", target, TARGETS)
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise OptionError(
            "not-cards", "cards come as a list such as ['3', '+', '?'], not {found}", found=excerpt(cards)
        )
    names = [str(card) for card in cards]
    if len(names) > SIDE:
        raise OptionError("too-many-cards", "a line has nine cards, not {count}", count=len(names))
    return simplest([_code(name) for name in names], target)


def _code(name: str) -> int:
    """A card may be written in any way that a move may write it."""
    card = name if name in CODES else usual_signs(plain_text(name)).strip()
    if card not in CODES:
        raise OptionError(
            "not-a-card", "'{text}' is not a card: they are 1 to 20, ? and + - * /", text=excerpt(name)
        )
    return CODES[card]


def simplest(codes: Sequence[int], target: int, fewest_operators: int = 1) -> Equality | None:
    """`find_equality` for cards given as their codes."""
    operators = sum(code >= PLUS for code in codes)
    for size in range(fewest_operators, min(operators, len(codes) - operators - 2) + 1):
        best, wilds = None, codes.count(WILD)
        while wilds >= 0 and (found := _search(codes, target, size, wilds)):
            best = found
            wilds = sum(use.card == MULTIVALUE for use in found.uses) - 1
        if best:
            return best
    return None


def _search(codes: Sequence[int], target: int, operators: int, wilds: int) -> Equality | None:
    """Any equality with so many operators and at most so many multivalue cards."""
    counts = [0] * len(CARDS)
    for code in codes:
        counts[code] += 1
    counts[WILD] = wilds
    pool = Pool(counts)
    for on_the_right in range(operators // 2, -1, -1):
        # The shorter side first: there are few ways to make it, and often none.
        for right in pool.sides(on_the_right, target):
            for left in pool.sides(operators - on_the_right, target):
                return Equality(_side(left), _side(right))
    return None


def _side(codes: Codes) -> Side:
    return tuple(
        Use(MULTIVALUE, -code) if code < 0 else Use(CARDS[code], code if code < PLUS else 0) for code in codes
    )


# A move changes six lines at most, so nearly every question has been asked before.
_remembered = lru_cache(maxsize=2048)(simplest)


def _among(grid: Grid, line: Line) -> Equality | None:
    return _remembered(bytes(sorted([CODES[grid[cell]] for cell in line.cells])), line.target)


def holds(grid: Grid, line: Line) -> bool:
    return _among(grid, line) is not None


def lines_holding(grid: Grid) -> tuple[Line, ...]:
    """The lines that hold an equality, proved or not."""
    return tuple(line for line in LINES if holds(grid, line))


def equality_in(grid: Grid, line: Line) -> Equality | None:
    """A line's simplest equality, with the cell of each card."""
    equality = _among(grid, line)
    if equality is None:
        return None
    cells: list[int] = []
    for use in equality.uses:
        cells.append(next(cell for cell in line.cells if grid[cell] == use.card and cell not in cells))
    return equality.at(cells)
