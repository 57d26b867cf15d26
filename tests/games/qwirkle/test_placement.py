import pytest

from parlour import IllegalMoveError
from parlour.games.qwirkle.pieces.placement import Placement, parse_cell, parse_placement
from parlour.games.qwirkle.pieces.tiles import Tile


def test_a_placement_is_written_as_it_is_read():
    text = "red-circle@-1,0 blue-star8@10000000000000000000000,-7"
    tiles = parse_placement(text)
    assert tiles == (((-1, 0), Tile.parse("red-circle")), ((10**22, -7), Tile.parse("blue-star8")))
    assert str(Placement(tiles, 2)) == text


@pytest.mark.parametrize(
    "text", ["", "1", "1,", "1,2,3", "1.0,2", "+1,2", "1_0,2", "١,٢", "1,2\n", "9" * 5000 + ",0"]
)
def test_a_cell_is_two_plain_whole_numbers(text):
    with pytest.raises(IllegalMoveError, match="is not a cell"):
        parse_cell(text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("red-circle", "not-a-placement"),
        ("pink-circle@0,0", "not-a-tile"),
        ("@0,0", "not-a-tile"),
        ("red-circle@0,0@1,1", "not-a-cell"),
    ],
)
def test_a_malformed_placement_names_the_part_at_fault(text, kind):
    with pytest.raises(IllegalMoveError) as caught:
        parse_placement(text)
    assert caught.value.note.kind == kind
