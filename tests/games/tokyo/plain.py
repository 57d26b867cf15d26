"""Slow and plain ways to do what the engine does cleverly, and tables set out for a test."""

from dataclasses import replace
from math import lcm

import parlour
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.cards import OPERATORS
from parlour.games.tokyo.grid import CELL_NAMES
from parlour.games.tokyo.position import Position

ONE = lcm(*range(1, 21)) ** 3  # so that three divisions stay exact


def brute_force(cards, target):
    """(cards, multivalue cards) of the simplest equality, by writing out every side; or None."""
    operators = [(1 << at, card) for at, card in enumerate(cards) if card in OPERATORS]
    numbers = [
        (1 << at, value)
        for at, card in enumerate(cards)
        if card not in OPERATORS
        for value in (range(1, 11) if card == "?" else [int(card)])
    ]
    sides, layer = set(), {(bit, 0, value * ONE) for bit, value in numbers}
    for _ in range(3):
        sides |= {used for used, total, term in layer if total + term == target * ONE}
        layer = {
            (used | sign_bit | bit, *_then(total, term, sign, value))
            for used, total, term in layer
            for sign_bit, sign in operators
            if not used & sign_bit
            for bit, value in numbers
            if not used & bit
        }
    sides |= {used for used, total, term in layer if total + term == target * ONE}
    wild = sum(1 << at for at, card in enumerate(cards) if card == "?")
    both = [left | right for left in sides for right in sides if not left & right]
    return min(((u.bit_count(), (u & wild).bit_count()) for u in both if u.bit_count() > 2), default=None)


def _then(total, term, sign, value):
    if sign in "*/":
        return total, term * value if sign == "*" else term // value
    return total + term, value * ONE * (1 if sign == "+" else -1)


def shuffled(seed=1, **options):
    return parlour.new_match("tokyo", seed=seed, deal="shuffled", **options)


def altered(match, **changes):
    """The match begun afresh from its present state, with some of that changed."""
    start = match.after(0)
    start.opening = replace(match.opening, state=replace(match.state, **changes))
    return start


def laid(prove=False, **cards):
    """A match whose grid is all 20s, but for rows (`r3="9 - 6 ?"`) and cells (`r9c9="-"`) as given."""
    grid = ["20"] * 81
    for name, text in cards.items():
        start = CELL_NAMES.index(name if "c" in name else name + "c1")
        grid[start : start + len(text.split())] = text.split()
    return altered(shuffled(prove=prove), position=Position(tuple(grid), {} if prove else None))


def nearly_won(swaps, seed=1, **options):
    """A winnable deal with all but so many swaps of its line played."""
    match = parlour.new_match("tokyo", seed=seed, **options)
    line = winning_line(match)
    for move in line[: len(line) - swaps]:
        match.play(move)
    return match


def names(lines):
    return [str(line) for line in lines]
