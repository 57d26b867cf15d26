import pytest

import parlour
from parlour.core.chance import Chance
from parlour.games.qwirkle.grid.board import neighbours
from parlour.games.qwirkle.grid.choices import Choices, choices
from parlour.games.qwirkle.grid.draft import Draft
from parlour.games.qwirkle.pieces.placement import parse_placement
from parlour.games.qwirkle.pieces.tiles import Tile
from tests.games.qwirkle.staging import staged
from tests.tables import random_move

HAND = "red-clover red-diamond red-square blue-star4"


def draft(board, tiles="", hand=HAND, **rest):
    view = staged(board, [hand, "red-star8"], **rest).view(0)
    return Draft(view, parse_placement(tiles) if tiles else ())


def test_a_legal_draft_shows_its_points_and_lines():
    tried = draft("red-circle@0,0", "red-diamond@2,0 red-clover@1,0")
    assert (tried.verdict().points, tried.verdict().lines) == (3, (((0, 0), (1, 0), (2, 0)),))
    assert tried.move == "red-clover@1,0 red-diamond@2,0"
    assert tried.hand == (Tile.parse("red-square"), Tile.parse("blue-star4"))


def test_a_tile_taken_out_of_the_middle_strands_nothing():
    tried = draft("red-circle@0,0", "red-clover@1,0 red-diamond@2,0 red-square@3,0").without((2, 0))
    assert tried.verdict().kind == "line-gap"
    assert tried.can_be_completed()
    # Anywhere else, the diamond would leave the gap with nothing to fill it.
    assert tried.cells(Tile.parse("red-diamond")) == ((2, 0),)
    assert tried.adding((2, 0), Tile.parse("red-diamond")).verdict().points == 4


def test_a_tile_may_go_out_of_touch_if_the_rack_can_bridge_the_distance():
    tile = Tile.parse("red-clover")
    assert draft("red-circle@0,0").adding((3, 0), tile).can_be_completed()
    with pytest.raises(parlour.IllegalMoveError):
        draft("red-circle@0,0").adding((4, 0), tile)


def test_a_refused_tile_is_told_the_line_it_breaks_rather_than_the_gap():
    with pytest.raises(parlour.IllegalMoveError, match="neither colour nor shape"):
        draft("red-circle@0,0", "red-clover@2,0").adding((3, 0), Tile.parse("blue-star4"))


def test_an_opening_draft_must_grow_into_a_largest_group():
    assert draft("").cells(Tile.parse("red-clover")) == ((0, 0),)
    assert draft("").cells(Tile.parse("blue-star4")) == ()
    begun = draft("", "red-clover@0,0")
    assert begun.verdict().kind == "opening-size"
    assert set(begun.cells(Tile.parse("red-square"))) == set(neighbours((0, 0)))
    assert len(draft("", options={"variant": "select"}).cells(Tile.parse("red-clover"))) == 4


def test_an_opening_tile_too_far_from_the_centre_is_told_so():
    with pytest.raises(parlour.IllegalMoveError, match="must cover 0,0"):
        draft("").adding((3, 0), Tile.parse("red-clover"))


def test_a_draft_of_tiles_that_are_not_held_cannot_be_completed():
    assert not draft("red-circle@0,0", "red-star4@1,0").can_be_completed()


def test_nothing_is_open_to_a_seat_that_is_not_to_play():
    view = staged("red-circle@0,0", [HAND, "red-star8"]).view(1)
    assert Draft(view).cells(Tile.parse("red-star8")) == ()
    assert choices(view) == Choices()


@pytest.mark.parametrize("options", [{}, {"variant": "connect"}, {"variant": "select"}, {"tokens": True}])
def test_the_marked_cells_are_those_of_the_legal_moves_that_contain_the_draft(options):
    match, chance = parlour.new_match("qwirkle", seed=8, **options), Chance("draft")
    while match.to_move is not None:
        view = match.view(match.to_move)
        legal = [set(parse_placement(move)) for move in match.legal_moves() if "@" in move]
        if legal and not view.opening and (view.action or len(match.turns) % 4 == 0):
            whole = chance.shuffled(sorted(max(chance.shuffled(legal)[:20], key=len)))
            tried = Draft(view, tuple(whole[: chance.below(len(whole))]))
            covered = {*view.board, *dict(tried.tiles)}
            wanted = {laid for move in legal if move >= set(tried.tiles) for laid in move - set(tried.tiles)}
            marked = {(cell, tile) for tile in tried.hand for cell in tried.cells(tile)}
            assert marked == {(cell, tile) for cell, tile in wanted if covered & set(neighbours(cell))}
        match.play(random_move(match, chance))
