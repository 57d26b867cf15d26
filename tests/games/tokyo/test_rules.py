from collections import Counter

import pytest

import parlour
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.cards import deck_of
from parlour.games.tokyo.grid import LINES, part_scores, score
from tests.games.tokyo.plain import laid, names, nearly_won, shuffled


def refusal(match, move):
    with pytest.raises(parlour.IllegalMoveError) as caught:
        match.play(move)
    return caught.value.note.kind


@pytest.mark.parametrize(
    ("level", "operators"), [(1, [14, 14, 0, 0]), (2, [10, 10, 8, 0]), (3, [8, 8, 6, 6])]
)
def test_the_house_deck_and_what_is_dealt_from_it(level, operators):
    match = shuffled(level=level)
    cards = match.rules.pieces(match.state)
    assert [cards[sign] for sign in "+-*/"] == operators
    assert [cards[str(number)] for number in range(1, 21)] == [3] * 20
    assert cards["?"] == 6
    assert Counter(map(deck_of, match.view(0).grid)) == {"number": 60, "operator": 21}
    assert match.view(0).deck_sizes == {"number": 6, "operator": 7}
    assert match.view(0).par is None


def test_lines_are_numbered_in_reading_order():
    cells = {str(line): line.cells for line in LINES}
    assert cells["row2"] == tuple(range(9, 18))
    assert cells["column2"] == tuple(range(1, 81, 9))
    assert cells["quadrant2"] == (3, 4, 5, 12, 13, 14, 21, 22, 23)


def test_nine_quadrants_eight_rows_and_seven_columns_make_25():
    met = [line for line in LINES if str(line) not in ("row1", "column4", "column9")]
    assert part_scores(met) == (8, 7, 10)
    assert (score(met), score(LINES), score([])) == (25, 30, 0)


def test_a_line_is_met_only_by_its_own_number():
    view = laid(r3="9 - 6 20 ?", r5="9 - 6 20 3").view(0)
    assert names(view.met) == ["row3"]
    assert (str(view.equality(LINES[2])), view.equality(LINES[2]).cells) == ("9 - 6 = ?3", (18, 19, 20, 22))
    assert view.equality(LINES[4]) is None


def test_a_swap_does_what_its_preview_says():
    match = laid(r3="9 - 6 20 ?", r5="11 - 6")
    preview = match.view(0).preview_swap(22, 44)
    assert (names(preview.gained), names(preview.broken), preview.score) == (["row5"], ["row3"], 1)
    match.play("swap r3c5 r5c9")
    view = match.view(0)
    assert view.log[-1].values == {"cells": (22, 44), "cards": ("?", "20"), **preview._asdict()}
    assert (view.grid[22], view.grid[44], view.moves_left, view.moves_made) == ("20", "?", 19, 1)
    assert not match.turns[-1].outcome.revealing


@pytest.mark.parametrize("deck", ["number", "operator"])
def test_a_discard_draws_from_either_deck_and_goes_on_its_own_pile(deck):
    match = shuffled()
    before, top = match.view(0), match.state.decks[deck][0]
    match.play(f"discard r1c1 {deck}")
    view = match.view(0)
    assert view.grid == (top, *before.grid[1:])
    assert view.piles[deck_of(before.grid[0])] == before.grid[:1]
    assert view.deck_sizes[deck] == before.deck_sizes[deck] - 1
    assert view.unseen(deck) == Counter(match.state.decks[deck])
    assert (view.moves_left, view.discards_left) == (19, 4)
    assert match.turns[-1].outcome.revealing


def test_a_discard_risks_only_the_lines_that_need_the_card():
    view = laid(r3="19 - 16 3 ?").view(0)
    assert (names(view.at_risk(19)), view.at_risk(21)) == (["row3"], ())


def test_a_sixth_discard_is_refused():
    match = shuffled()
    for _ in range(5):
        match.play("discard r1c1 number")
    assert refusal(match, "discard r1c1 operator") == "no-discards-left"
    assert {move.split()[0] for move in match.legal_moves()} == {"swap", "stop"}


@pytest.mark.parametrize("moves", [20, 30])
def test_the_game_ends_when_the_moves_are_spent(moves):
    match = shuffled(moves=moves)
    match.play("discard r9c9 number")
    for _ in range(moves - 1):
        match.play("swap r1c1 r1c2")
    assert (match.to_move, match.winners, match.view(0).ending) == (None, (), "out-of-moves")


def test_the_game_ends_when_all_27_are_met():
    match = nearly_won(0)
    assert (match.scores, match.winners, match.view(0).part_scores) == ((30,), (0,), (10, 10, 10))
    assert match.view(0).log[-1].values == {"why": "solved", "score": 30}


def test_a_win_with_the_last_move_is_a_win():
    match = parlour.new_match("tokyo", seed=1)
    line = winning_line(match)
    twins = [at for at, card in enumerate(match.view(0).grid) if card == "+"]
    idle = "swap " + " ".join(f"r{at // 9 + 1}c{at % 9 + 1}" for at in twins[:2])
    for move in [idle] * (20 - len(line)) + line:
        match.play(move)
    assert (match.view(0).moves_left, match.view(0).ending, match.winners) == (0, "solved", (0,))


def test_stopping_scores_the_board_as_it_stands():
    match = laid(r3="9 - 6 20 ?")
    match.play("stop")
    assert (match.scores, match.winners, match.view(0).ending) == ((1,), (), "stopped")


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("swap r1c1", "not-a-move"),
        ("stop now", "not-a-move"),
        ("swap r1c1 r1c1", "same-cell"),
        ("swap r0c1 r1c1", "not-a-cell"),
        ("discard r1c10 number", "not-a-cell"),
        ("discard r1c1 joker", "not-a-deck"),
        ("prove row10 r1c1", "not-a-line"),
        ("prove row1 r1c1 + r1c2 = r1c3", "not-proving"),
    ],
)
def test_a_bad_move_is_refused_by_kind(move, kind):
    assert refusal(shuffled(), move) == kind
