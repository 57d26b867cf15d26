"""Chips: round for 1, short for 5 and long for 10, singly and in piles."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from parlour.ui.games.yellow_dwarf.art.ink import LETTERS, define, placed, shape, strokes, tint, use


class Kind(NamedTuple):
    width: int
    corner: int
    top: str
    sides: tuple[str, str]
    line: str
    numeral: str


DEPTH = 16
KINDS = {
    10: Kind(31, 3, "#e5483f", ("#b32a28", "#f0796a"), "#661416", LETTERS[10]),
    5: Kind(21, 3, "#62b8ee", ("#3585c0", "#8fd0f7"), "#163f63", LETTERS[5]),
    1: Kind(16, 8, "#fbeec4", ("#d0af62", "#f3e0ac"), "#77592a", "M4 5l5-5v24"),
}
TILT = 0.6
"""How much the top of a pile is foreshortened."""
THICKNESS = 3
ASKEW = (0, 0.6, -0.4, 0.3, -0.7, 0.2, 0.8, -0.2, 0.4)
TALLEST = len(ASKEW)
TWO_STACKS = 68
"""From this amount on, the long chips stand in two stacks."""


def _top(kind: Kind) -> str:
    def ring(inset: float, paint: str) -> str:
        return (
            f'<rect x="{inset - kind.width / 2}" y="{inset - DEPTH / 2}" width="{kind.width - 2 * inset}" '
            f'height="{DEPTH - 2 * inset}" rx="{max(kind.corner - inset, 1)}" stroke-width=".7" {paint}/>'
        )

    return (
        ring(0, f'fill="{kind.top}" stroke="{kind.line}"')
        + ring(1.8, 'fill="none" stroke="#fff" stroke-opacity=".7"')
        + placed(strokes(kind.numeral, kind.line, 4.5), -2.6, -3.8, 0.32)
    )


def sprites() -> str:
    return "".join(define(f"chip-{value}", _top(kind)) for value, kind in KINDS.items())


def chip(value: int) -> Markup:
    return Markup(f'<svg viewBox="-16 -16 32 32" aria-hidden="true">{use(f"chip-{value}")}</svg>')


def change(amount: int) -> dict[int, int]:
    """How many chips of each value make the amount. Like any player, it keeps some small change."""
    long = max(amount - 8, 0) // 10
    short = max(amount - 10 * long - 2, 0) // 5
    return {10: long, 5: short, 1: amount - 10 * long - 5 * short}


def _stack(value: int, count: int, x: float, y: float) -> str:
    """Chips of one value, a little askew. In a fortune, one drawn chip stands for several."""
    if not count:
        return ""
    kind, layers = KINDS[value], min(count, 4 + count // 4, TALLEST) if value == 10 else count
    half, across, down = kind.width / 2, kind.corner, kind.corner * TILT
    curve = f"a{across} {down:g} 0 00{across} "
    edge = f"{curve}{down:g}h{kind.width - 2 * across}{curve}{-down:g}v-{THICKNESS}h{-kind.width}z"
    foot = DEPTH / 2 * TILT - down
    sides = "".join(
        shape(f"M{ASKEW[layer] - half:g} {foot - layer * THICKNESS:.1f}{edge}", kind.sides[layer % 2])
        for layer in range(layers)
    )
    top = f"translate({ASKEW[layers - 1]} {-layers * THICKNESS:.1f}) scale(1 {TILT})"
    return placed(
        tint(f"M{1.5 - half} {foot + 1.5:.1f}{edge}", "#000", 0.3)
        + f'<g stroke="{kind.line}" stroke-width=".55">{sides}</g>'
        + f'<g transform="{top}">{use(f"chip-{value}")}</g>',
        x,
        y,
    )


@lru_cache(maxsize=256)
def pile(amount: int) -> str:
    """A heap worth the amount, in a box 68 by 52."""
    counts = change(amount)
    second = counts[10] // 3 if amount >= TWO_STACKS else 0
    return (
        _stack(10, counts[10] - second, 17 if second else 32, 33)
        + _stack(10, second, 50, 34)
        + _stack(5, counts[5], 22, 45)
        + _stack(1, counts[1], 46 if counts[5] else 34, 45)
    )
