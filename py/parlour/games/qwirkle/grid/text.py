"""A view as plain text, for programmers."""

from collections.abc import Iterator

from parlour.games.qwirkle.grid.state import QwirkleView
from parlour.games.qwirkle.pieces.placement import Cell
from parlour.games.qwirkle.pieces.tiles import SHAPES, write_tiles

SIGNS = dict(zip(SHAPES, "ocds48", strict=True))


def lines(view: QwirkleView) -> Iterator[str]:
    yield from _board(view)
    for seat, size in enumerate(view.hand_sizes):
        hand = view.hands[seat] if view.hands else view.hand if seat == view.seat else ()
        parts = [write_tiles(hand) or f"{size} in hand"]
        if view.discs:
            parts.append(f"discs: {view.discs[seat]}")
        if view.tokens:
            parts.append(f"tokens: {' '.join(view.tokens[seat]) or 'none'}")
        yield f"seat {seat}: {'; '.join(parts)}"
    yield f"bag: {view.bag_count}"
    if view.action:
        yield f"this turn began with: {view.action}"


def _board(view: QwirkleView) -> Iterator[str]:
    if size := view.board.size:
        columns = rows = range(size)
    else:
        columns, rows = (
            range(min(axis) - 1, max(axis) + 2) for axis in zip(*view.board or [(0, 0)], strict=True)
        )
    yield "y\\x " + "".join(f"{x:>4}" for x in columns)
    for y in rows:
        yield f"{y:>3} " + "".join(f"{_cell(view, (x, y)):>4}" for x in columns)
    yield "(the colour's initial, then " + ", ".join(f"{sign} {shape}" for shape, sign in SIGNS.items()) + ")"


def _cell(view: QwirkleView, cell: Cell) -> str:
    if tile := view.board.get(cell):
        return tile.colour[0].upper() + SIGNS[tile.shape]
    if cell in view.board.bonus:
        return f"+{view.board.bonus[cell]}"
    return "*" if cell in view.stars else "."
