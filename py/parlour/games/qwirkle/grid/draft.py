"""Tiles tried out before confirming, so that a screen never has to know a rule."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Note
from parlour.games.qwirkle.grid.board import ACROSS, DOWN, Board, neighbours
from parlour.games.qwirkle.grid.state import QwirkleView, Scoring
from parlour.games.qwirkle.pieces.hands import without
from parlour.games.qwirkle.pieces.lines import QWIRKLE, check_line, is_line
from parlour.games.qwirkle.pieces.placement import Cell, Laid, write_placement
from parlour.games.qwirkle.pieces.tiles import Tile, Tiles


@dataclass(frozen=True)
class Draft:
    """Tiles laid in any order. With a gap, or out of touch, it is no move yet but may still become one."""

    view: QwirkleView
    tiles: Laid = ()

    @property
    def hand(self) -> Tiles:
        """The tiles still in the rack."""
        return without(self.view.hand, (tile for _, tile in self.tiles))

    @property
    def move(self) -> str:
        return write_placement(sorted(self.tiles))

    def verdict(self) -> Scoring | Note:
        """The points and scoring lines if this is a legal move, and otherwise the refusal."""
        try:
            return self.view.variant.judge(self.view, self.tiles)
        except IllegalMoveError as error:
            return error.note

    def without(self, cell: Cell) -> "Draft":
        """Take one tile back, from anywhere. The others stay, and the draft can still be completed."""
        return replace(self, tiles=tuple(laid for laid in self.tiles if laid[0] != cell))

    def adding(self, cell: Cell, tile: Tile) -> "Draft":
        """Lay one more tile, or raise `IllegalMoveError` if no legal move would contain them all."""
        longer = replace(self, tiles=(*self.tiles, (cell, tile)))
        if not longer.can_be_completed():
            # A line that the tile breaks is a better reason than a gap that the draft already had.
            covered = self.view.board.with_tiles(longer.tiles)
            for axis in (ACROSS, DOWN):
                check_line(_line_with(covered, cell, tile, axis))
            self.view.variant.judge(self.view, longer.tiles)
        return longer

    def cells(self, tile: Tile) -> tuple[Cell, ...]:
        """The cells to mark for a tile of the rack: those beside another tile where `adding` takes it.

        `adding` also takes a cell further out, if the rack can bridge the distance.
        """
        if not self.view.on_turn or tile not in self.hand:
            return ()
        covered = self.view.board.with_tiles(self.tiles)
        return tuple(
            cell
            for cell in sorted(self._near(covered))
            if all(is_line(_line_with(covered, cell, tile, axis)) for axis in (ACROSS, DOWN))
            and replace(self, tiles=(*self.tiles, (cell, tile))).can_be_completed()
        )

    def _near(self, covered: Board) -> set[Cell]:
        """The empty cells beside a tile that are in line with the draft, and no more than a line away."""
        if not self.tiles:
            near = {cell for filled in covered for cell in neighbours(filled)} or set(
                self.view.variant.centre
            )
            return near.difference(covered)
        steps = range(1 - QWIRKLE, QWIRKLE)
        return {
            cell
            for cell in (_stepped(self.tiles[0][0], axis, step) for axis in (ACROSS, DOWN) for step in steps)
            if cell not in covered
            and all(cell[0] == x or cell[1] == y for (x, y), _ in self.tiles)
            and any(beside in covered for beside in neighbours(cell))
        }

    def can_be_completed(self) -> bool:
        """Whether some legal move contains these tiles. A screen can check a restored draft with this."""
        if not self.tiles:
            return self.view.variant.can_place(self.view)
        if isinstance(self.verdict(), Scoring):
            return True
        try:
            rack, covered = self.hand, self.view.board.with_tiles(self.tiles)
        except IllegalMoveError:
            return False
        for axis in (ACROSS, DOWN):
            for stretch in self._stretches(covered, axis):
                # What else the rules ask (touching, bounds, the opening's size and place) is about cells
                # alone, so one way to fill the stretch speaks for all.
                line = [covered[cell] for cell in stretch if cell in covered]
                gaps = [cell for cell in stretch if cell not in covered]
                filling = next(self._fillings(line, gaps, rack, axis[::-1]), None)
                if filling and isinstance(replace(self, tiles=self.tiles + filling).verdict(), Scoring):
                    return True
        return False

    def _stretches(self, covered: Board, axis: Cell) -> Iterator[list[Cell]]:
        """The cells of each whole line along the axis that could take in the draft."""
        cells = {cell for cell, _ in self.tiles}
        for lead in range(QWIRKLE):
            start = _stepped(min(cells), axis, -lead)
            for length in range(lead + 1, QWIRKLE + 1):
                stretch = [_stepped(start, axis, step) for step in range(length)]
                ends = _stepped(start, axis, -1), _stepped(start, axis, length)
                if cells.issubset(stretch) and not any(end in covered for end in ends):
                    yield stretch

    def _fillings(self, line: list[Tile], gaps: list[Cell], rack: Tiles, across: Cell) -> Iterator[Laid]:
        """Each way to fill the gaps of a line from the rack."""
        spare = [tile for tile in dict.fromkeys(rack) if is_line([*line, tile])]
        if not gaps:
            yield ()
        elif len(spare) >= len(gaps):
            for tile in spare:
                crossing = _line_with(self.view.board, gaps[0], tile, across)
                if is_line(crossing) and (gaps[0], tile) != self.view.taken:
                    for rest in self._fillings([*line, tile], gaps[1:], rack, across):
                        yield ((gaps[0], tile), *rest)


def _line_with(board: Board, cell: Cell, tile: Tile, axis: Cell) -> list[Tile]:
    return [board.get(other, tile) for other in board.line_through(cell, axis)]


def _stepped(cell: Cell, axis: Cell, steps: int) -> Cell:
    return cell[0] + steps * axis[0], cell[1] + steps * axis[1]
