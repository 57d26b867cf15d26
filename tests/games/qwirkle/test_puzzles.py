import pytest

from parlour import IllegalMoveError
from parlour.core.work import finish
from parlour.games.qwirkle import Board
from parlour.games.qwirkle.grid.puzzles.best_move import LEVELS, BestMove, puzzle_for
from parlour.games.qwirkle.grid.puzzles.endgames import endgame_for
from parlour.games.qwirkle.grid.puzzles.posing import posed
from parlour.games.qwirkle.pieces.tiles import parse_tiles


@pytest.mark.parametrize("level", LEVELS)
def test_one_placement_is_best_and_no_obvious_one_matches_it(level):
    for seed in range(8):
        puzzle = finish(puzzle_for(seed, level))
        board = puzzle.board
        right = [each for each in board.placements(puzzle.rack) if puzzle.is_solved_by(str(each))]
        assert len({frozenset(dict(each.tiles)) for each in right}) == 1
        assert all(len(each.tiles) > 1 and len(board.lines(each)) > 1 for each in right)
        assert right[0].score == board.top_score(puzzle.rack)


def test_every_equally_good_move_is_right_and_only_tiles_of_the_rack_count():
    puzzle = BestMove(Board("red-circle@0,0"), parse_tiles("red-square red-clover"))
    assert puzzle.is_solved_by("red-square@1,0 red-clover@2,0") is False
    assert puzzle.is_solved_by("red-square@1,0 red-clover@1,1")
    assert puzzle.is_solved_by("red-clover@0,-1 red-square@-1,-1")
    with pytest.raises(IllegalMoveError, match="no red-star4"):
        puzzle.score("red-star4@1,0")


def margins(match):
    """Seat 0's final lead after each legal move, by plain minimax through the rules themselves."""
    found = {}
    for move in match.legal_moves():
        after = match.after(len(match.turns))
        after.play(move)
        if after.to_move is None:
            found[move] = after.scores[0] - after.scores[1]
        else:
            found[move] = (min if after.to_move else max)(margins(after).values())
    return found


@pytest.mark.parametrize(("seed", "level"), [(0, 1), (1, 1), (2, 1), (3, 1), (0, 2), (1, 2)])
def test_an_endgame_is_won_by_a_point_and_lost_by_the_top_score(seed, level):
    puzzle = finish(endgame_for(seed, level))
    start = puzzle.position
    found = margins(posed(start.board, start.hand, start.rival, puzzle.scores))
    assert found[puzzle.proof.move] == max(found.values()) == 1
    top = start.board.top_score(start.hand)
    assert max(lead for move, lead in found.items() if start.board.score(move) == top) < 0
