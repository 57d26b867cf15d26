import copy
import pickle

import pytest

from parlour import IllegalMoveError
from parlour.games.qwirkle import Board
from parlour.games.qwirkle.pieces.tiles import TILES, Tile
from tests.games.qwirkle.staging import BLOCK, FIVE_REDS

PAIR = Board.parse("red-circle@0,0 red-square@1,0")


@pytest.mark.parametrize(
    ("board", "move", "score"),
    [
        ("", "red-circle@40,-9", 1),
        ("", "red-circle@5,6 blue-circle@5,5", 2),
        (str(PAIR), "red-clover@2,0", 3),
        (str(PAIR), "red-clover@2,0 red-star4@-1,0", 4),
        (str(PAIR), "blue-circle@0,1 blue-square@1,1", 6),
        ("red-circle@0,0 red-square@2,0", "red-clover@1,0", 3),
        (FIVE_REDS, "red-star8@5,0", 12),
        (FIVE_REDS, "red-star8@5,0 blue-star8@5,1", 14),
        (" ".join(BLOCK[1:]), BLOCK[0], 24),
    ],
)
def test_each_line_that_gains_a_tile_scores_once(board, move, score):
    assert Board.parse(board).score(move) == score


@pytest.mark.parametrize(
    ("move", "kind", "words"),
    [
        ("", "no-tiles", "at least one tile"),
        ("red-clover@2,0 red-star4@2,0", "cell-twice", "2,0"),
        ("red-clover@1,0", "cell-taken", "1,0 already holds a red-square"),
        ("red-clover@2,0 red-star4@0,1", "not-one-line", "one row or one column"),
        ("red-clover@0,1 red-star4@1,2 red-star8@0,3", "not-one-line", "one row or one column"),
        ("red-clover@-1,0 red-star4@3,0", "line-gap", "2,0 is empty"),
        ("red-clover@2,0 red-star4@999999999999,0", "line-gap", "3,0 is empty"),
        ("red-clover@2,1", "not-touching", "must touch"),
        ("red-circle@2,0", "line-repeats", "already has a red-circle"),
        ("blue-clover@0,1", "line-mismatch", "red-circle and blue-clover"),
        ("blue-circle@0,1 blue-star4@1,1", "line-mismatch", "red-square and blue-star4"),
    ],
)
def test_a_refusal_names_the_rule_and_the_pieces(move, kind, words):
    with pytest.raises(IllegalMoveError, match=words) as caught:
        PAIR.score(move)
    assert caught.value.note.kind == kind


def test_two_lines_that_a_tile_joins_must_make_one_line():
    with pytest.raises(IllegalMoveError, match="already has a red-circle"):
        Board.parse("red-circle@0,0 red-circle@2,0").score("red-square@1,0")


def test_the_scoring_lines_come_with_the_placements_own_first():
    lines = PAIR.lines("blue-square@1,1 blue-circle@0,1")
    assert lines == (((0, 1), (1, 1)), ((0, 0), (0, 1)), ((1, 0), (1, 1)))


def test_a_bonus_counts_once_though_its_tile_scores_in_two_lines():
    board = Board(PAIR, bonus={(0, 1): 2})
    assert board.score("blue-circle@0,1 blue-square@1,1") == 6 + 2


@pytest.mark.parametrize("cell", ["-1,0", "0,-1", "16,0", "0,16"])
def test_nothing_goes_outside_a_bounded_board(cell):
    with pytest.raises(IllegalMoveError, match="outside the 16x16 board"):
        Board(size=16).score(f"red-circle@{cell}")


@pytest.mark.parametrize("settings", [{"size": 0}, {"size": "16"}, {"bonus": {(0, 0): -1}}])
def test_settings_that_make_no_board_are_refused(settings):
    with pytest.raises(ValueError, match="must be a whole number"):
        Board(**settings)


def test_openings_are_listed_along_the_row_from_the_origin():
    hand = "red-circle red-circle red-square"
    assert {(str(placement), placement.score) for placement in Board().placements(hand)} == {
        ("red-circle@0,0", 1),
        ("red-square@0,0", 1),
        ("red-circle@0,0 red-square@1,0", 2),
        ("red-square@0,0 red-circle@1,0", 2),
    }
    assert len(Board().placements(hand)) == 4
    assert Board().top_score(TILES[:6]) == 12


def test_nothing_fits_a_full_block_and_anything_fits_an_empty_board():
    block = Board.parse(" ".join(BLOCK))
    assert not any(map(block.fits, TILES))
    assert block.top_score(TILES[:6]) == 0
    assert all(map(Board().fits, TILES))


def test_a_board_is_a_value():
    board = Board(PAIR, size=16, bonus={(2, 0): 1})
    more = board.with_tiles("red-clover@2,0")
    assert (len(board), more[2, 0]) == (2, Tile.parse("red-clover"))
    assert more.without((2, 0)) == board != PAIR
    assert hash(more.without((2, 0))) == hash(board)
    assert PAIR == Board.parse("red-square@1,0 red-circle@0,0") == dict(PAIR)
    assert board.placements("red-clover")
    assert pickle.loads(pickle.dumps(board)) == copy.deepcopy(board) == eval(repr(board)) == board


def test_only_a_tile_that_is_there_can_be_taken():
    with pytest.raises(IllegalMoveError, match="no tile on 5,5"):
        PAIR.without((5, 5))


def test_a_listed_placement_can_be_handed_straight_back():
    placement = max(PAIR.placements(["red-clover", "red-star4"]), key=lambda placement: placement.score)
    assert PAIR.score(placement) == placement.score == 6
    assert len(PAIR.with_tiles(placement)) == 4


def test_what_is_not_a_tile_is_named():
    with pytest.raises(IllegalMoveError, match="'99' is not a tile"):
        PAIR.placements([99])
    with pytest.raises(IllegalMoveError, match="'None' is not a tile"):
        Board({(0, 0): None})
