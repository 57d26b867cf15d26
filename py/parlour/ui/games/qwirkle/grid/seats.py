"""The players along the edge of the table: names, scores, last turns, and what they hold."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from parlour.games.qwirkle.grid.state import HAND, QwirkleView
from parlour.games.qwirkle.pieces.tiles import Tile
from parlour.ui.games.qwirkle.grid.coins import DISC_COIN, coin, effect, token_name
from parlour.ui.games.qwirkle.grid.cube import tumbling
from parlour.ui.games.qwirkle.grid.sheet import outcome
from parlour.ui.games.qwirkle.grid.tabletop import Tabletop
from parlour.ui.games.qwirkle.names import tile_name
from parlour.ui.kit.i18n import _
from parlour.ui.kit.plates import plate


def seats(table: Tabletop) -> Node:
    view, latest = table.view, {entry.seat: entry for entry in table.entries}
    shown = ".open" if table.open_hands else ""
    return h.ol(f".q-seats.of-{view.players}{shown}", aria_label=_("Players"))[
        (
            plate(
                "q",
                table.host.seats,
                seat,
                seat == view.to_move,
                h.strong(".q-score")[view.scores[seat]],
                h.span(".q-holds")[_count(table, seat), _coins(view, seat)],
                h.span(".q-last")[seat in latest and outcome(latest[seat], signed=True)],
                _hand(table, seat),
            )
            for seat in range(view.players)
        )
    ]


def _coins(view: QwirkleView, seat: int) -> Iterator[Node]:
    if discs := view.discs and view.discs[seat]:
        label = _("Star discs: {count}").format(count=discs)
        yield h.span(role="img", aria_label=label, title=label)[DISC_COIN, discs > 1 and discs]
    for token in view.tokens[seat] if view.tokens else ():
        yield h.span(role="img", aria_label=token_name(token), title=f"{token_name(token)}: {effect(token)}")[
            coin(token)
        ]


def tumble(table: Tabletop, seat: int | None, place: int, tile: Tile) -> Node:
    """What is drawn over a cube in a hand while it rolls."""
    if table.rolling is None or seat != table.rolling.seat:
        return None
    if table.host.live and seat == table.view.seat:
        rolled = table.rack.slots[place] in table.rack.fresh
    else:
        rolled = table.open_hands[seat or 0][: place + 1].count(tile) <= table.rolling["faces"].count(tile)
    return rolled and tumbling(tile, f"{len(table.view.log)}-{place}")


def _count(table: Tabletop, seat: int) -> Node:
    """A hidden hand's size is worth showing only when it is not the usual one."""
    size = table.view.hand_sizes[seat]
    if size == HAND or table.open_hands:
        return None
    label = _("In hand: {count}").format(count=size)
    return h.span(".q-count", role="img", aria_label=label, title=label)[size]


def _hand(table: Tabletop, seat: int) -> Node:
    if not table.open_hands or (table.host.live and seat == table.view.seat):
        return None
    # In a review there is no rack, so the coach's choice shows here.
    slots = table.rack.slots if seat == table.view.seat else ()
    chosen = [slot.tile for slot in slots if slot.cell or slot.picked]
    pieces: list[Node] = []
    for place, tile in enumerate(table.open_hands[seat]):
        box = h.mark if tile in chosen else h.span
        if tile in chosen:
            chosen.remove(tile)
        pieces.append(box[tumble(table, seat, place, tile), table.piece.svg(tile, tile_name(tile))])
    return h.span(".q-hand")[pieces]
