"""The house deck. A card is its notation: `1` to `20`, `?`, or one of `+ - * /`."""

from typing import TypeAlias

Card: TypeAlias = str

MULTIVALUE = "?"
MULTIVALUES = range(1, 11)
NUMBERS = tuple(str(value) for value in range(1, 21))
OPERATORS = ("+", "-", "*", "/")

CARDS = (MULTIVALUE, *NUMBERS, *OPERATORS)
CODES = {card: code for code, card in enumerate(CARDS)}
"""Cards as small numbers, for searches and stored deals. A number card's code is its value."""

DECKS = ("number", "operator")
DEALT = {"number": 60, "operator": 21}
OPERATORS_BY_LEVEL = {1: (14, 14, 0, 0), 2: (10, 10, 8, 0), 3: (8, 8, 6, 6)}


def deck_of(card: Card) -> str:
    return "operator" if card in OPERATORS else "number"


def full_deck(deck: str, level: int) -> list[Card]:
    if deck == "number":
        return [*NUMBERS * 3, *[MULTIVALUE] * 6]
    counts = zip(OPERATORS, OPERATORS_BY_LEVEL[level], strict=True)
    return [operator for operator, count in counts for _ in range(count)]
