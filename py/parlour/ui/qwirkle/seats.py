"""The players along the edge of the table: names, scores, last turns, and what they hold."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.games.qwirkle.state import HAND
from parlour.ui.i18n import _
from parlour.ui.names import name_tag
from parlour.ui.qwirkle.names import tile_name
from parlour.ui.qwirkle.sheet import outcome

if TYPE_CHECKING:
    from parlour.ui.qwirkle.table import QwirkleTable


def seat_id(seat: int) -> str:
    return f"q-seat-{seat}"


def seats(table: "QwirkleTable") -> Node:
    latest = {turn.seat: turn for turn in table.turns}
    view, sitting = table.view, table.sitting
    return h.ol(
        class_=["q-seats", f"of-{view.players}", {"open": bool(table.open_hands)}], aria_label=_("Players")
    )[
        (
            h.li(id=seat_id(seat), class_=f"seat-{seat}", aria_current=seat == view.to_move and "true")[
                h.span(".q-name")[name_tag(sitting.names, seat), " ", h.small[sitting.role(seat)]],
                h.strong(".q-score")[view.scores[seat]],
                h.span(".q-holds")[_count(table, seat), table.holdings(seat)],
                h.span(".q-last")[seat in latest and outcome(latest[seat], signed=True)],
                _hand(table, seat),
            ]
            for seat in range(view.players)
        )
    ]


def _count(table: "QwirkleTable", seat: int) -> Node:
    """A hidden hand's size is worth showing only when it is not the usual one."""
    size = table.view.hand_sizes[seat]
    if size == HAND or table.open_hands:
        return None
    label = _("In hand: {count}").format(count=size)
    return h.span(".q-count", role="img", aria_label=label, title=label)[size]


def _hand(table: "QwirkleTable", seat: int) -> Node:
    if not table.open_hands or (table.sitting.live and seat == table.view.seat):
        return None
    # In a review there is no rack, so the coach's choice shows here.
    slots = table.rack.slots if seat == table.view.seat else ()
    chosen = [slot.tile for slot in slots if slot.cell or slot.picked]
    pieces: list[Node] = []
    for place, tile in enumerate(table.open_hands[seat]):
        box = h.mark if tile in chosen else h.span
        if tile in chosen:
            chosen.remove(tile)
        pieces.append(box[table.over_piece(seat, place, tile), table.piece.svg(tile, tile_name(tile))])
    return h.span(".q-hand")[pieces]
