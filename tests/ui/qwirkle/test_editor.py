"""The Qwirkle position editor, and its puzzles."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.ui.games.qwirkle.editor.arrangement import NotationError, Tableau
from tests.strategies import mangled
from tests.ui.harness import Visit

TEXT = "red-circle@0,0 red-square@1,0 red-star4@-1,0\nred-clover blue-square"


def pasted(text):
    return Visit("#/editor").tap("notation").enter("notation-text", text).tap("notation-take")


def test_tiles_are_laid_picked_up_and_taken_back_by_tapping():
    visit = Visit("#/editor").tap("cell 0,0").tap("brush blue-circle").tap("cell 1,0").tap("slot 0")
    assert str(visit.reload().app.screen.tableau) == "red-circle@0,0 blue-circle@1,0\nblue-circle"
    visit.tap("cell 0,0").tap("cell 1,1").tap("clear").tap("undo")
    assert str(visit.go("#/editor").app.screen.tableau.board) == "blue-circle@1,0 red-circle@1,1"


@pytest.mark.parametrize(
    ("text", "marked", "why"),
    [
        (TEXT, 0, "Choose a tile"),
        (TEXT + " blue-clover@2,0", 4, "share neither"),
        (TEXT + " red-circle@0,1", 2, "already has the red circle"),
        (TEXT + " red-circle@5,5", 1, "not joined"),
        (TEXT + " red-circle" * 3, 1, "only three"),
    ],
)
def test_what_is_illegal_is_marked_and_named(text, marked, why):
    visit = pasted(text)
    assert len(visit.find(class_="pb-flaw")) == marked
    assert why in visit.text


def test_the_best_moves_are_shown_in_turn_and_a_move_can_be_scored():
    visit = pasted(TEXT + " red-diamond").tap("best")
    assert "1/5 · This move scores 6 points." in visit.text
    assert "2/5" in visit.tap("best").text
    visit.tap("judge").tap("brush red-square").tap("brush blue-square").tap("cell 1,1")
    assert "This move scores 2 points." in visit.text
    assert "one row or one column" in visit.tap("cell 2,0").text


def test_a_puzzle_link_sets_the_position_and_not_the_answer_on_show():
    link = pasted(TEXT).tap("best").tap("publish").tap("copy").host.copied[0]
    reader = Visit("#" + link.partition("#")[2])
    puzzle = reader.app.screen.exercise.puzzle
    assert Tableau(puzzle.board, puzzle.rack) == Tableau.parse(TEXT)
    assert pasted(f"Try this: {link}. Good luck").app.screen.tableau == Tableau.parse(TEXT)
    assert "cut off" in Visit("#" + link.partition("#")[2][:40]).text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffRed Circle @ (0, 0), RED-SQUARE@1,0;\r\nred‑cross (−1,0)\r\nRack: red clover and blue square.",
        'Board("red-circle@0,0 red-square@1,0 red-star4@-1,0") [red-clover, blue-square]',
        "1. red-circle 0,0\n2. red-square\u00a0@+1,0\n3. red-star4@-1,0\n\n- red-clover\n- blue-square",
    ],
)
def test_notation_is_read_as_people_write_it(text):
    assert Tableau.parse(text) == Tableau.parse(TEXT)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (TEXT + " blue-sqare", "Line 2: “blue-sqare” is not a tile"),
        ("red-circle@0", "Line 1: “red-circle@0” is not a tile"),
        ("pink-circle", "“pink-circle” names no colour"),
        ("red-circle@0,0 red-square@0,0", "cannot share a cell. (0,0)"),
        ("red-circle@100,0", "go from −99 to 99"),
        ("red-circle " * 7, "six tiles at most"),
    ],
)
def test_bad_notation_is_named_and_kept_for_mending(text, why):
    visit = pasted(text)
    assert why in visit.text
    assert (visit.app.dialog.text, visit.app.screen.tableau) == (text, Tableau())


@given(mangled(TEXT) | st.text())
def test_any_text_is_a_position_or_a_refusal(text):
    try:
        tableau = Tableau.parse(text)
    except NotationError as error:
        assert str(error)
    else:
        assert Tableau.from_word(tableau.word()) == tableau


def test_the_stored_sample_opens():
    address = (Path(__file__).parents[2] / "samples/position-1.txt").read_text(encoding="utf-8")
    assert Visit(address).app.screen.tableau == Tableau.parse(TEXT)
