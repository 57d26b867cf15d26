"""Finding a hand's top score quickly, thousands of times, on boards a few moves on from one position."""

from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import ScoredPath, generate
from parlour.games.qwirkle.grid.generator.sets import FULL_LINES, TileSet

NO_MOVE: ScoredPath = (0, ())


class Ranking:
    """Remembers each group's placements on the starting board, best first.

    A placement that covers no changed cell is still legal and scores the same, so only those that cover one
    need generating afresh. Hands differ from deal to deal, but they are made of the same few hundred groups.
    """

    def __init__(self, start: Layout) -> None:
        self.start = start
        self._by_group: dict[TileSet, list[ScoredPath]] = {}

    def top_move(self, layout: Layout, hand: TileSet) -> ScoredPath:
        """The top-scoring placement, on a layout that was made from `start`."""
        changed = layout.changed
        best = max(generate(layout, hand, changed), default=NO_MOVE)
        for full in FULL_LINES:
            group = hand & full
            if not group:
                continue
            moves = self._by_group.get(group)
            if moves is None:
                moves = self._by_group[group] = sorted(generate(self.start, group), reverse=True)
            for move in moves:
                if move <= best:
                    break
                for key, _ in move[1]:
                    if key in changed:
                        break
                else:
                    best = move
                    break
        return best
