"""Equalities, and the exact arithmetic of their sides."""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple, TypeAlias

from parlour.games.tokyo.cards import MULTIVALUE, Card
from parlour.games.tokyo.grid import Cell


class Use(NamedTuple):
    """A card in an equality, the number it stands for (0 for an operator), and its cell if it has one."""

    card: Card
    value: int = 0
    cell: Cell | None = None

    def __str__(self) -> str:
        return f"{self.card}{self.value}" if self.card == MULTIVALUE else self.card


Side: TypeAlias = tuple[Use, ...]
"""Numbers with an operator between each two."""


class Equality(NamedTuple):
    left: Side
    right: Side

    @property
    def uses(self) -> tuple[Use, ...]:
        return self.left + self.right

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(use.cell for use in self.uses if use.cell is not None)

    def at(self, cells: Sequence[Cell]) -> "Equality":
        """The same equality with its cards, as they are read, in these cells."""
        uses = tuple(Use(use.card, use.value, cell) for use, cell in zip(self.uses, cells, strict=True))
        return Equality(uses[: len(self.left)], uses[len(self.left) :])

    def __str__(self) -> str:
        return " ".join(map(str, (*self.left, "=", *self.right)))


class Amount(NamedTuple):
    """A fraction in its lowest terms. The standard library's would add much to the page's start-up."""

    numerator: int
    denominator: int = 1

    def __str__(self) -> str:
        return str(self.numerator) if self.denominator == 1 else f"{self.numerator}/{self.denominator}"


def terms(side: Side) -> list[Side]:
    """The side cut at each + and -, which stay as parts of their own: 2, +, 3 x 2."""
    parts: list[Side] = [()]
    for use in side:
        if use.card in ("+", "-"):
            parts += [(use,), ()]
        else:
            parts[-1] += (use,)
    return parts


def comes_to(side: Side) -> Amount:
    """What a side comes to, with x and ÷ before + and -."""
    total, term, denominator = 0, side[0].value, 1
    for operator, number in zip(side[1::2], side[2::2], strict=True):
        if operator.card == "*":
            term *= number.value
        elif operator.card == "/":
            total *= number.value
            denominator *= number.value
        else:
            total += term
            term = number.value * denominator * (1 if operator.card == "+" else -1)
    common = gcd(total + term, denominator)
    return Amount((total + term) // common, denominator // common)
