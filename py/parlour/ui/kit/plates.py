"""Seat plates: who sits where, and whose turn it is. A game adds what its players hold, and the styles."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Element, Node

from parlour.core.record import Seat
from parlour.ui.kit.faces import face
from parlour.ui.kit.names import name_tag, role_name, seat_names


def plate(
    prefix: str,
    seats: Sequence[Seat],
    seat: int,
    current: bool,
    *content: Node,
    tag: Element = h.li,
    **more: Any,
) -> Element:
    """Its id is PREFIX-seat-N. It has the class PREFIX-seat, its name has PREFIX-name, and the seat to play
    has `aria-current`.
    """
    name = h.span(f".{prefix}-name.plate-name")[
        face(seats, seat), name_tag(seat_names(seats), seat), " ", h.small[role_name(seats[seat])]
    ]
    return tag(f"#{prefix}-seat-{seat}.{prefix}-seat.seat-{seat}", aria_current=current and "true", **more)[
        name, content
    ]
