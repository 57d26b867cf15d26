"""The twelve court figures. Each is drawn in the upper half of a card 100 by 140, and again upside down."""

from typing import NamedTuple

from parlour.ui.games.yellow_dwarf.art.ink import (
    GOLD,
    INK,
    PAPER,
    RED,
    define,
    dot,
    placed,
    shape,
    sign,
    strokes,
    tint,
    use,
)

STEEL, LEAF, STAFF = "#cfd8df", "#3f8a55", "#8a5a30"


class House(NamedTuple):
    """The colours of one suit's family."""

    robe: str
    trim: str
    ground: str
    skin: str
    hair: str
    beard: str


HOUSES = {
    "clubs": House("#26734d", "#d9482f", "#e3efd8", "#f0c398", "#6b3d1e", "#8a5630"),
    "diamonds": House("#e07a22", "#1f6f86", "#fdebc8", "#b97c50", "#33241f", "#ddd8d0"),
    "hearts": House(RED, "#27488f", "#fde0d8", "#fad7b5", "#d9952b", "#f4efe6"),
    "spades": House("#2b4590", "#b3286a", "#dfe6f7", "#e7b48a", "#3a2c3d", "#9a9ca8"),
}

SWORD = (
    shape("M78 52V17l3-7 3 7v35z", STEEL)
    + strokes("M81 17v34", INK, 0.5)
    + shape("M73 51q8 2 16 0v3.5q-8 2-16 0zM79.5 55.5h3V66h-3z", GOLD)
)
SCEPTRE = (
    shape("M79.7 25h2.6v42h-2.6zM77 27h8v2.5h-8zM80 9h2v3h3v2h-3v4h-2v-4h-3v-2h3z", GOLD)
    + dot(81, 21.5, 5, GOLD)
    + dot(81, 21.5, 2, RED)
)
HALBERD = shape("M80 20h2.4v47H80z", STAFF) + shape(
    "M81.2 8l3 9-3 4-3-4zM82.4 24q4 0 6-4 5 8 0 16-2-4-6-4zM80 25l-6 3 6 3z", STEEL
)
PENNANT = (
    shape("M76.5 14H92l-5 6 5 6H76.5z", RED) + shape("M75 12h2.4L82.4 67H80z", STAFF) + dot(76, 11, 2.2, GOLD)
)
STEM = strokes("M81 62q-3-14 0-28", LEAF, 1.8) + shape(
    "M80 52q1-9 9-10 0 8-9 10zM79.5 47q-7-1-7-8 6 1 7 8z", LEAF
)
ROSE = (
    STEM
    + "".join(dot(81 + x, 28 + y, 3.8, RED) for x, y in ((0, -5), (4.8, -1.5), (3, 4), (-3, 4), (-4.8, -1.5)))
    + dot(81, 28, 2.8, GOLD)
)
LILY = (
    STEM
    + shape("M81 17q6 8 0 18-6-10 0-18z", PAPER)
    + shape("M81 36q-8-2-8-13 7 3 8 13 1-10 8-13 0 11-8 13z", GOLD)
)


def _face(house: House, mouth: str) -> str:
    return (
        shape("M45 42v8q5 5 10 0v-8z", house.skin)
        + shape("M39.5 22v12c0 8 5 12.5 10.5 12.5S60.5 42 60.5 34V22z", house.skin)
        + dot(43.2, 37, 2.4, "#e8604c55", outlined=False)
        + dot(56.8, 37, 2.4, "#e8604c55", outlined=False)
        + strokes("M42.5 28.8q2.5-1.6 5-.3M52.5 28.5q2.5-1.3 5 .3M50.3 31.5l1.4 5.3h-2.4", INK, 0.75)
        + dot(45.2, 32, 1.3, INK, outlined=False)
        + dot(54.8, 32, 1.3, INK, outlined=False)
        + mouth
    )


def _robe(house: House) -> str:
    return (
        shape("M12 70c2-12 14-18 27-22h22c13 4 25 10 27 22z", house.robe)
        + strokes("M21 60l3 9M27 56l4 13M79 60l-3 9M73 56l-4 13", GOLD, 1.3)
        + shape("M39 48l3 22h16l3-22q-11 8-22 0z", house.trim)
    )


def _king(house: House) -> str:
    return (
        _robe(house)
        + shape("M40 46l-11 5c1 8 6 14 11 19h6q-6-12-6-24zM60 46l11 5c-1 8-6 14-11 19h-6q6-12 6-24z", PAPER)
        + strokes("M34 53v2M38 58v2M40 64v1.5M66 53v2M62 58v2M60 64v1.5", INK, 1.3)
        + shape("M38 23c-4 7-3 14-6 19 0 6 7 7 10 3h16c3 4 10 3 10-3-3-5-2-12-6-19z", house.beard)
        + _face(house, "")
        + shape(
            "M39.5 35c-2 12 4 20 10.5 25 6.5-5 12.5-13 10.5-25-2 6-6 5-10.5 5s-8.5 1-10.5-5z", house.beard
        )
        + strokes("M45 48q0 3 2 5M50 48v7M55 48q0 3-2 5", INK, 0.5)
        + strokes("M48 43.7q2 1 4 0", RED, 1.3)
        + shape("M50 38.5c-4-2-5 3-9 2 2 4 7 3 9 .5 2 2.5 7 3.5 9-.5-4 1-5-4-9-2z", house.beard)
        + shape("M39 20c0-11 22-11 22 0z", house.robe)
        + shape("M38 22l-4-11 9 6 7-9 7 9 9-6-4 11z", GOLD)
        + shape("M37.5 21h25v4.5h-25z", GOLD)
        + "".join(dot(x, y, 1.7, PAPER) for x, y in ((34, 11), (50, 8.5), (66, 11)))
        + "".join(dot(x, 23.2, 1.3, house.trim, outlined=False) for x in (43, 50, 57))
    )


def _queen(house: House) -> str:
    return (
        shape(
            "M50 15c-14 0-15 12-16 20s-6 10-4 16 10 4 12 0h16c2 4 10 6 12 0s-3-8-4-16-2-20-16-20z", house.hair
        )
        + _robe(house)
        + shape("M39 48q2 11 11 12 9-1 11-12l-6-2H45z", house.skin)
        + shape("M39 47l-7 3q3 13 18 15 15-2 18-15l-7-3q-2 11-11 12-9-1-11-12z", PAPER)
        + strokes("M35 54l4-1.5M39 59l3-3M44 62l2-3M65 54l-4-1.5M61 59l-3-3M56 62l-2-3", INK, 0.5)
        + _face(house, tint("M46.8 40.6q1.8-1.6 3.2-.6 1.4-1 3.2.6-3.2 4-6.4 0z", RED, 1))
        + strokes("M42.6 31.2l2.4-.4M57.4 31.2l-2.4-.4", INK, 0.9)
        + shape("M50 22c-2 4-7 5-10.5 9-2-5-1-12 10.5-12s12.5 7 10.5 12C57 27 52 26 50 22z", house.hair)
        + "".join(dot(x, y, 1.3, PAPER) for x, y in ((44.5, 50), (47, 52), (53, 52), (55.5, 50)))
        + dot(50, 53.5, 1.9, house.trim)
        + dot(38.5, 39, 1.5, GOLD)
        + dot(61.5, 39, 1.5, GOLD)
        + shape("M40 22l-3-9q5 4 7 3 4-2 6-7 2 5 6 7 2 1 7-3l-3 9q-10-4-20 0z", GOLD)
        + "".join(dot(x, y, 1.5, PAPER) for x, y in ((37, 12.5), (50, 9), (63, 12.5)))
        + dot(50, 16.5, 1.5, house.trim, outlined=False)
    )


def _jack(house: House) -> str:
    return (
        _robe(house)
        + "".join(dot(50, y, 1.2, GOLD) for y in (57, 61))
        + strokes("M42 56l4 3-3 4M58 56l-4 3 3 4", GOLD, 1)
        + shape("M38 23c-3 6-3 11-5 16 0 5 6 6 9 3h16c3 3 9 2 9-3-2-5-2-10-5-16z", house.hair)
        + _face(house, strokes("M46.5 40.3q3.5 2.7 7-.3", INK, 0.9))
        + shape("M43 46l-8 4 9 6 6-5.5 6 5.5 9-6-8-4q-7 6-14 0z", PAPER)
        + shape("M39 22v8q4-1 6-4 8 2 11-1 1 4 5 5v-8z", house.hair)
        + shape("M54 17C55 8 65 6 73 9c-4 1-3 3-6 4-1 4-6 6-13 4z", PAPER)
        + strokes("M57 15q5-5 11-5.5", INK, 0.5)
        + shape("M38 23c-9-2-7-10 5-11 10-2 21 2 22 9z", house.robe)
        + shape("M37 21.5q13-5 27-2.5l-.5 4.5q-13-2-26 2.5z", house.trim)
        + dot(57, 19.5, 2.4, GOLD)
    )


# By rank: the figure, and what it holds in a red suit and in a black one.
FIGURES = {11: (_jack, PENNANT, HALBERD), 12: (_queen, ROSE, LILY), 13: (_king, SWORD, SCEPTRE)}


def court(rank: int, suit: str) -> str:
    house, name = HOUSES[suit], f"half-{rank}-{suit}"
    figure, in_red, in_black = FIGURES[rank]
    half = (
        figure(house)
        + (in_red if suit in ("hearts", "diamonds") else in_black)
        + shape("M77.5 58q3.5-2 7 0 1.5 3 0 6-3.5 2-7 0-1.5-3 0-6z", house.skin)
    )
    return (
        f'<path d="M31 5h60q4 0 4 4v74H69v52H9q-4 0-4-4V57h26z" fill="{house.ground}" stroke="{GOLD}"/>'
        f'<g stroke="{INK}" stroke-width=".8" stroke-linejoin="round">'
        + define(name, half)
        + placed(use(name), 100, 140, turn=180)
        + shape("M12 67.5h76v5H12z", GOLD)
        + dot(50, 70, 7, PAPER)
        + sign(suit, 50, 70, 0.45)
        + "</g>"
    )
