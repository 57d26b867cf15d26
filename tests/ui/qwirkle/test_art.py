import re
from xml.etree import ElementTree

import pytest

from parlour.games.qwirkle.grid.board import ACROSS, DOWN, Board
from parlour.games.qwirkle.pieces.lines import is_line
from parlour.games.qwirkle.pieces.tiles import TILES
from parlour.ui.games.qwirkle.art import faces
from parlour.ui.games.qwirkle.names import tile_name
from parlour.ui.games.qwirkle.picture import BOARD, picture
from tests.ui.harness import Visit


def drawings_without_colour(tile_set, marks):
    symbols = re.findall(r"<symbol [^>]*>(.*?)</symbol>", faces(tile_set, marks))

    def shade(paint):
        red, green, blue = bytes.fromhex(paint[1])
        return "light" if 0.3 * red + 0.6 * green + 0.1 * blue > 90 else "dark"

    return {re.sub(r"#([0-9a-f]{6})", shade, symbol) for symbol in symbols}


def test_the_marks_and_the_second_set_tell_all_tiles_apart_without_colour():
    assert len(drawings_without_colour("classic", marks=False)) == 6
    assert len(drawings_without_colour("classic", marks=True)) == 36
    assert len(drawings_without_colour("patchwork", marks=False)) == 36


def test_every_tile_has_a_name_of_its_own():
    assert len(set(map(tile_name, TILES))) == 36


def test_the_lobby_picture_is_a_legal_position_in_a_file_that_stands_alone():
    board = Board(BOARD.tiles)
    lines = (board.line_through(cell, way) for cell in board for way in (ACROSS, DOWN))
    assert all(is_line([board[cell] for cell in line]) for line in lines)
    ids = {element.get("id") for element in ElementTree.fromstring(picture()).iter()}
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', picture())) <= ids


@pytest.mark.parametrize("edition", range(5))
def test_the_rules_are_illustrated_and_mark_house_rules(edition):
    visit = Visit("#/")
    visit.app.act(f"open rules qwirkle {edition}")
    assert visit.find(class_="house-rule") and "That makes 12 points." in visit.text
    assert all(f'id="{use["href"][1:]}"' in visit.host.frame.sprites for use in visit.find(tag="use"))
