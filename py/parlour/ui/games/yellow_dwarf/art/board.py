"""The board: a wooden tray of five boxes, with the Dwarf in the middle."""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from parlour.games.yellow_dwarf.cards import DECK, DWARF, STAKES, Card
from parlour.ui.games.yellow_dwarf.art import chips, deck
from parlour.ui.games.yellow_dwarf.art.dwarf import dwarf
from parlour.ui.games.yellow_dwarf.art.ink import GOLD, define, dot, placed, tint, use
from parlour.ui.kit.i18n import language

WIDTH, HEIGHT = 380, 226


class Compartment(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    pile: tuple[int, int]
    """The foot of the heap of chips, from the box's corner."""
    plate: tuple[int, int]
    """The centre of the plate that gives their number."""


BOXES = dict(
    zip(
        STAKES,
        (
            Compartment(9, 9, 118, 99, (87, 63), (87, 80)),
            Compartment(253, 9, 118, 99, (31, 63), (31, 80)),
            Compartment(9, 115, 118, 99, (87, 63), (87, 80)),
            Compartment(253, 115, 118, 99, (31, 63), (31, 80)),
            Compartment(134, 9, 112, 205, (33, 199), (84, 187)),
        ),
        strict=True,
    )
)

PAINTS = (
    '<linearGradient id="yd-wood" x2=".3" y2="1"><stop stop-color="#b67c42"/>'
    '<stop offset=".5" stop-color="#8f5628"/><stop offset="1" stop-color="#71401d"/></linearGradient>'
    '<radialGradient id="yd-velvet" r=".75"><stop stop-color="#2f4788"/>'
    '<stop offset="1" stop-color="#151f45"/></radialGradient>'
)


def _well(box: Compartment) -> str:
    size = f'width="{box.width}" height="{box.height}" rx="8"'
    return (
        f'<rect y="1" {size} fill="#e0ac6c"/><rect {size} fill="url(#yd-velvet)" stroke="#3a1f0c"/>'
        + tint(f"M0 12V8q0-8 8-8h{box.width - 16}q8 0 8 8v4q0-8-8-8H8q-8 0-8 8z", "#000", 0.4)
        + f'<rect x="3.5" y="3.5" width="{box.width - 7}" height="{box.height - 7}" rx="5.5" fill="none" '
        f'stroke="{GOLD}" stroke-opacity=".55" stroke-width=".7"/>'
    )


def glory() -> str:
    """Rays of light behind the Dwarf."""
    tips = [f"{51 * cos(tau * n / 32):.1f} {64 * sin(tau * n / 32):.1f}" for n in range(32)]
    rays = "".join(f"M0 0L{tips[n]} {tips[n + 1]}z" for n in range(0, 32, 2))
    return tint(rays, "#8fb0ff", 0.22)


def _emblem(card: Card, box: Compartment) -> str:
    if card == DWARF:
        return placed(glory(), 56, 76) + placed(use("dwarf"), -2, 11, 0.84)
    left = box.x < WIDTH / 2
    shadow = '<rect x="2" y="4" width="100" height="140" rx="9" opacity=".4"/>'
    return placed(shadow + use(card), 7 if left else 59, 13, 0.52)


def _tray() -> str:
    grain = "".join(f"M10 {y}q90 {3 - y % 7} 180 0t180 0" for y in range(4, HEIGHT - 4, 5))
    return (
        f'<rect y="5" width="{WIDTH}" height="{HEIGHT - 5}" rx="15" fill="#40230e"/>'
        f'<rect width="{WIDTH}" height="{HEIGHT - 4}" rx="15" fill="url(#yd-wood)"/>'
        f'<path d="{grain}" fill="none" stroke="#40230e" stroke-opacity=".2" stroke-width=".7"/>'
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 6}" rx="14" '
        'fill="none" stroke="#ffd9a055"/>'
        + "".join(placed(_well(box) + _emblem(card, box), box.x, box.y) for card, box in BOXES.items())
        + "".join(dot(x, y, 2, GOLD) for x in (7.5, WIDTH - 7.5) for y in (7.5, HEIGHT - 11))
    )


def sprites(cards: tuple[Card, ...] = DECK) -> str:
    """Every drawing that the others refer to. The cards must include the board's own."""
    return _sprites(cards, language())


@lru_cache(maxsize=2)
def _sprites(cards: tuple[Card, ...], _language: str) -> str:
    drawings = deck.sprites(cards) + chips.sprites() + define("dwarf", dwarf()) + define("tray", _tray())
    return f"<defs>{PAINTS}{drawings}</defs>"


@lru_cache(maxsize=64)
def contents(card: Card, amount: int) -> str:
    """The chips in a box, and their number on a brass plate."""
    box, digits = BOXES[card], len(str(amount))
    plate = (
        f'<rect x="-23" y="-12" width="46" height="24" rx="12" fill="{GOLD if amount else "#0006"}"/>'
        f'<text y="6.5" text-anchor="middle" font-family="system-ui,sans-serif" font-weight="700" '
        f'font-size="{min(19, 66 // digits)}" fill="{"#2c2106" if amount else "#c9d1ea"}">{amount}</text>'
    )
    heap = placed(placed(chips.pile(amount), -34, -52), *box.pile, 1 if amount < chips.TWO_STACKS else 0.8)
    return placed(heap + placed(plate, *box.plate), box.x, box.y)


def board(boxes: Mapping[Card, int]) -> str:
    return use("tray") + "".join(contents(card, amount) for card, amount in boxes.items())
