"""The Yellow Dwarf himself, 130 by 160, holding up the seven of diamonds."""

from parlour.games.yellow_dwarf.cards import DWARF
from parlour.ui.games.yellow_dwarf.art.ink import GOLD, PAPER, RED, dot, placed, shape, strokes, tint, use

LINE, YELLOW, SHADE, SKIN, LEATHER = "#3a2410", "#ffd21f", "#d98a00", "#f8c79c", "#7a4320"


def _leg() -> str:
    """His right leg: a striped stocking and a curled shoe."""
    return (
        shape("M39 126l1 20h10l2-20z", PAPER)
        + tint("M39.4 133h12l-.4 3.5H39.6zM39.8 140h10.9l-.4 3.5H40z", RED, 1)
        + shape("M39 145c-6 2-14 5-17-3-4 8 2 15 12 15h16q3-5 1-12z", LEATHER)
        + dot(22, 141, 2.6, GOLD)
        + strokes("M36 149l3 4", GOLD, 1.6)
    )


def _body() -> str:
    return (
        _leg()
        + f'<g transform="matrix(-1 0 0 1 112 0)">{_leg()}</g>'
        # One hand on his hip, the other raised.
        + shape("M36 78C24 82 10 92 11 101c1 7 10 11 18 13l4-10-9-5 12-7z", YELLOW)
        + shape("M75 79c8 3 15 7 21 5l3-5 12 3c-1 10-8 16-17 16-7 0-13-2-18-4z", YELLOW)
        + shape("M98 76l15 4-2 6-15-4z", RED)
        + shape("M37 76c-7 12-10 30-11 56l10-5 5 8 8-7 7 8 7-8 8 7 5-8 10 5c-1-26-4-44-11-56z", YELLOW)
        + tint("M75 76c7 12 10 30 11 56l-10-5-5 8c5-20 6-40 4-59z", SHADE, 0.45)
        + shape("M28.2 109q28 7 55.6 0l1 9q-29 8-57.6 0z", LEATHER)
        + shape("M49 110.5h14v13H49z", GOLD)
        + shape("M53 114.5h6v5h-6z", LEATHER)
        + shape("M27 104c5-3 11 0 10 5s-7 7-11 4z", SKIN)
    )


def _head() -> str:
    return (
        shape("M36 50l-12-6c0 10 4 17 12 18zM76 50l12-6c0 10-4 17-12 18z", SKIN)
        + strokes("M29 51l5 6M83 51l-5 6", LINE, 0.8)
        + shape("M35 42v20c0 18 42 18 42 0V42z", SKIN)
        + shape(
            "M35 56c-5 8-6 16-2 22-1 7 3 12 8 14 1 6 6 9 10 10 2 4 6 6 11 5-2-2-2-4-1-6 5-1 9-4 10-9"
            " 5-2 9-7 8-14 4-6 3-14-2-22-2 10-9 12-21 12s-19-2-21-12z",
            PAPER,
        )
        + strokes("M39 77q0 6 5 9M48 85q0 7 5 11M58 87q2 5 0 9M66 84q1 3-1 7M73 76q0 5-3 8", "#b9ad98", 1.1)
        + dot(42, 61.5, 4.5, "#ee6a5566", outlined=False)
        + dot(70, 61.5, 4.5, "#ee6a5566", outlined=False)
        + shape("M48 71q8 14 16 0z", "#8e1f24")
        + tint("M52 75.8q4-2.5 8 0-4 3.5-8 0z", "#f08a86", 1)
        + shape("M56 65c-7-4-11 5-20 0 1 9 14 10 20 4 6 6 19 5 20-4-9 5-13-4-20 0z", PAPER)
        + dot(47, 54, 3.9, PAPER)
        + dot(48.2, 54, 2.2, LINE, outlined=False)
        + dot(49, 53.1, 0.8, PAPER, outlined=False)
        + strokes("M61.5 55q4-4 8.5 0", LINE, 1.7)  # he winks
        + shape("M50 61c0-7 12-7 12 0s-12 7-12 0z", "#f2a283")
        + dot(54, 59, 1.5, "#fff9", outlined=False)
        + shape("M34 42C36 24 44 6 36 6c-5 0-10 6-14 14-1-10 5-19 17-19 22 0 35 20 39 41z", YELLOW)
        + tint("M48 2c17 4 27 22 30 40H67C66 26 60 10 48 2z", SHADE, 0.45)
        + strokes("M43 20q4 2 8 1M41 28q6 2 11 0", SHADE, 1.2)
        + dot(21.5, 23, 4.5, GOLD)
        + strokes("M18.5 24h6M21.5 24v3", LINE, 0.9)
        + shape("M32 39q24-9 48 0 2 4 0 8-24-8-48 0-2-4 0-8z", RED)
        + "".join(
            shape(f"M{x} {y}l2.2 2.6-2.2 2.6-2.2-2.6z", GOLD) for x, y in ((43, 37.4), (56, 36.2), (69, 37.4))
        )
        + shape("M40 50q4-6 12-3-5 2-12 3zM72 51q-4-5-11-2 5 2 11 2z", PAPER)
    )


def dwarf() -> str:
    hand = shape("M99 76c-5-4-4-12 3-13l8 1c7 2 7 10 2 16z", SKIN) + strokes(
        "M102 63.5l-1 5M106.5 64l-1 5M111 65l-1.5 5", LINE, 0.9
    )
    return (
        '<ellipse cx="56" cy="156" rx="38" ry="4" opacity=".35"/>'
        f'<g stroke="{LINE}" stroke-width="1.3" stroke-linejoin="round">{_body()}{_head()}</g>'
        + placed(use(DWARF), 87, 7, 0.42, 5)
        + f'<g stroke="{LINE}" stroke-width="1.3" stroke-linejoin="round">{hand}</g>'
    )
