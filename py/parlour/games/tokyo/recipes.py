"""For searches: which single change of card would meet a line, or keep it met. Cards are `CODES` here.

The short equalities of a target (those of one or two operators) are numbered, and a set of them is an
integer with a bit for each. So one `&` asks a question of thousands of equalities at once.
"""

from collections.abc import Generator, Iterable
from typing import TypeAlias

from parlour.games.tokyo.cards import CARDS, OPERATORS_BY_LEVEL
from parlour.games.tokyo.grid import SIDE, TARGETS
from parlour.games.tokyo.sides import HIGHEST, HIGHEST_WILD, WILD, Pool

Recipe: TypeAlias = tuple[int, ...]
"""The cards of a side, in rising order."""
Accepted: TypeAlias = dict[int, bytes]
"""For each card of a line, a byte per code: 1 if the line is met with that card in its place, else 0."""

ANYTHING = bytes([1] * len(CARDS))
_COUNTS = range(SIDE + 2)


class Recipes:
    """The short equalities of one target, from the operators of one level."""

    def __init__(self) -> None:
        self.size = 0
        self.more_than = [[0] * len(_COUNTS) for _ in CARDS]
        """`more_than[code][count]` is the set of recipes that take more than `count` of that card."""

    def add(self, recipes: Iterable[Recipe]) -> None:
        more_than = self.more_than
        for recipe in recipes:
            bit, previous, count = 1 << self.size, None, 0
            for code in recipe:
                count = count + 1 if code == previous else 0
                more_than[code][count] |= bit
                previous = code
            self.size += 1

    def add_pairs(self, side: Recipe, others: "Recipes") -> None:
        """Add the equalities of one side with each of the others."""
        every = (1 << others.size) - 1
        for code, theirs in enumerate(others.more_than):
            taken, ours = side.count(code), self.more_than[code]
            for count in _COUNTS:
                recipes = every if count < taken else theirs[count - taken]
                if not recipes:
                    break
                ours[count] |= recipes << self.size
        self.size += others.size

    def outlook(self, cards: bytes) -> tuple[bool, Accepted]:
        """Whether the cards hold a short equality, and which replacements would leave them holding one."""
        lacking, short, far = [], 0, 0
        for code, more_than in enumerate(self.more_than):
            count = cards.count(code)
            recipes = more_than[count]
            lacking.append(recipes)
            far |= short & recipes | more_than[count + 1]
            short |= recipes
        whole, near = ((1 << self.size) - 1) ^ short, short ^ far
        wanted = [(code, found) for code, recipes in enumerate(lacking) if (found := recipes & near)]
        accepted = {}
        for leaving in dict.fromkeys(cards):
            needing_it = self.more_than[leaving][cards.count(leaving) - 1]
            if whole & needing_it != whole:
                accepted[leaving] = ANYTHING
                continue
            flags = bytearray(len(CARDS))
            for code, recipes in wanted:
                if recipes & needing_it != recipes:
                    flags[code] = 1
            flags[leaving] = bool(whole)
            accepted[leaving] = bytes(flags)
        return bool(whole), accepted


_BOOKS: dict[int, dict[int, Recipes]] = {}


def recipe_book(level: int) -> Generator[None, None, dict[int, Recipes]]:
    """The recipes of each target. They are worked out in small steps on first use, and kept."""
    book = _BOOKS.setdefault(level, {})
    for target in TARGETS:
        if target not in book:
            book[target] = yield from _recipes(level, target)
    return book


def _recipes(level: int, target: int) -> Generator[None, None, Recipes]:
    pool = Pool([0, *[SIDE] * HIGHEST, *OPERATORS_BY_LEVEL[level]])
    sides = []
    for operators in range(3):
        found = list(pool.sides(operators, target))
        yield None
        sides.append(_with_multivalues(found))
    single, short, long = sides
    yield None
    recipes, others = Recipes(), Recipes()
    others.add(short)
    for side in short:
        recipes.add_pairs(side, others)
    others.add(long)
    for side in single:
        recipes.add_pairs(side, others)
    return recipes


def _with_multivalues(sides: Iterable[Recipe]) -> list[Recipe]:
    """The cards of these sides, and each way to put multivalue cards in place of some."""
    recipes = list(dict.fromkeys(tuple(sorted(side)) for side in sides))
    seen = set(recipes)
    for recipe in recipes:  # the list grows as it is read
        for at, code in enumerate(recipe):
            if code > HIGHEST_WILD:
                break
            if code != WILD and (wilder := (WILD, *recipe[:at], *recipe[at + 1 :])) not in seen:
                seen.add(wilder)
                recipes.append(wilder)
    return recipes
