"""A released puzzle's seed keeps its position. The sample is never rewritten."""

import json
from pathlib import Path

from parlour.core.work import finish
from parlour.games.qwirkle.grid.puzzles.best_move import puzzle_for
from parlour.games.qwirkle.grid.puzzles.endgames import endgame_for
from parlour.games.qwirkle.pieces.placement import write_placement
from parlour.games.qwirkle.pieces.tiles import write_tiles
from parlour.games.tokyo.ladder import small_deal

RELEASED = Path(__file__).with_name("released_puzzles.json")


def written(kind, level, seed):
    if kind == "ladder":
        deal = small_deal(level, seed)
        return f"{' '.join(deal.grid)} / {' '.join(map(str, deal.lines))}"
    if kind == "best-move":
        puzzle = finish(puzzle_for(seed, level))
        return f"{write_placement(sorted(puzzle.board.items()))} / {write_tiles(puzzle.rack)}"
    puzzle = finish(endgame_for(seed, level))
    start = puzzle.position
    hands = f"{write_tiles(start.hand)} / {write_tiles(start.rival)}"
    return f"{write_placement(sorted(start.board.items()))} / {hands} / {puzzle.scores}"


def test_released_seeds_keep_their_puzzles():
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    assert len(released) == 32
    for name, position in released.items():
        kind, level, seed = name.split()
        assert written(kind, int(level), int(seed)) == position, name
