"""Every way to make one side of an equality from some cards. Cards are their `CODES` here."""

from collections.abc import Iterator
from typing import TypeAlias

from parlour.games.tokyo.cards import CODES, MULTIVALUE, MULTIVALUES, NUMBERS, OPERATORS

WILD = CODES[MULTIVALUE]
PLUS, MINUS, TIMES, DIVIDE = (CODES[operator] for operator in OPERATORS)
HIGHEST = len(NUMBERS)
HIGHEST_WILD = MULTIVALUES[-1]

Codes: TypeAlias = tuple[int, ...]
"""A side as it is read. A multivalue card is written as minus the value that it stands for."""


class Pool:
    """Cards to build sides from, counted by code.

    While a generator rests on a side, that side's cards are out of the pool, so a second search sees
    only what is left for the other side. A multivalue card is taken only when no plain card has the
    value, which loses nothing: the plain card could serve for no other.
    """

    def __init__(self, counts: list[int]) -> None:
        self.counts = counts
        self.values = [
            value
            for value in range(1, HIGHEST + 1)
            if counts[value] or (counts[WILD] and value <= HIGHEST_WILD)
        ]

    def sides(self, operators: int, goal: int, over: int = 1, last: Codes = (MINUS, 0, 0)) -> Iterator[Codes]:
        """The sides with so many operators that come to `goal / over`.

        A side is a sum of products. They are taken off its end, subtracted ones first and in rising order
        from `last`, so that few mere rearrangements are tried. The first product is solved for.
        """
        counts = self.counts
        if goal > 0 and (not operators or counts[TIMES] + counts[DIVIDE] >= operators):
            yield from self._products_of(operators, goal, over)
        if not operators:
            return
        for sign in range(last[0], PLUS - 1, -1):
            if not counts[sign]:
                continue
            counts[sign] -= 1
            shortest = last[1] if sign == last[0] else 0
            for inside in range(shortest, min(operators, counts[TIMES] + counts[DIVIDE] + 1)):
                least = last[2] if sign == last[0] and inside == shortest else 0
                for product, top, bottom in self._products(inside, least):
                    rest = goal * bottom + (top if sign == MINUS else -top) * over
                    if rest > 0:
                        order = sign, inside, abs(product[0])
                        for start in self.sides(operators - inside - 1, rest, over * bottom, order):
                            yield (*start, sign, *product)
            counts[sign] += 1

    def _products(self, operators: int, least: int = 0) -> Iterator[tuple[Codes, int, int]]:
        """Every product whose first number is at least `least`, with its numerator and denominator."""
        counts = self.counts
        if not operators:
            for value in self.values:
                code = value if counts[value] or value > HIGHEST_WILD else WILD
                if value >= least and counts[code]:
                    counts[code] -= 1
                    yield (code or -value,), value, 1
                    counts[code] += 1
            return
        for operator in (TIMES, DIVIDE):
            if counts[operator]:
                counts[operator] -= 1
                for start, top, bottom in self._products(operators - 1, least):
                    for number, value, _ in self._products(0):
                        if operator == DIVIDE:
                            yield (*start, operator, *number), top, bottom * value
                        elif value <= abs(start[-1]) and DIVIDE not in start:
                            yield (*start, operator, *number), top * value, bottom
                counts[operator] += 1

    def _products_of(self, operators: int, goal: int, over: int) -> Iterator[Codes]:
        """The products that come to `goal / over`. A fraction can always be made by dividing last."""
        counts = self.counts
        value, remainder = divmod(goal, over)
        if not operators:
            if not remainder and value <= HIGHEST:
                code = value if counts[value] or value > HIGHEST_WILD else WILD
                if counts[code]:
                    counts[code] -= 1
                    yield (code or -value,)
                    counts[code] += 1
            return
        for operator in (TIMES, DIVIDE):
            if not counts[operator] or (operator == TIMES and remainder):
                continue
            counts[operator] -= 1
            for number, factor, _ in self._products(0):
                if operator == DIVIDE:
                    for start in self._products_of(operators - 1, goal * factor, over):
                        yield (*start, operator, *number)
                elif value % factor == 0:
                    for start in self._products_of(operators - 1, value // factor, 1):
                        yield (*start, operator, *number)
            counts[operator] += 1
