import pytest

import parlour
from parlour.games.tokyo.equality import Amount, comes_to
from parlour.games.tokyo.finder import equality_in
from parlour.games.tokyo.grid import LINES
from parlour.games.tokyo.notation import proof_text
from tests.games.tokyo.plain import altered, laid, names, nearly_won

ROW3 = LINES[2]
PROOF = "prove row3 r3c1 - r3c3 = r3c4:3"


def table(row="9 - 6 ? 2 / 1 + 20"):
    return laid(prove=True, r3=row, r9c9="-", r8c8="9")


def test_nothing_is_found_for_the_player():
    view = table().view(0)
    assert (view.met, view.scores, view.equality(ROW3)) == ((), (0,), None)
    assert table("20 - 6 3").view(0).preview_swap(18, 70).gained == ()
    assert parlour.new_match("tokyo", seed=1, prove=True).view(0).log[0].values == {"met": (), "score": 0}


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("r3c1 - r3c3 = r3c4:3", "9 - 6 = ?3"),
        ("r3c4:3 = r3c3 / r3c5", "?3 = 6 / 2"),
        ("r3c7 + r3c5 = r3c1 / r3c4:3", "1 + 2 = 9 / ?3"),
    ],
)
def test_any_true_equality_is_accepted_and_is_free(words, written):
    match = table()
    match.play(f"prove row3 {words}")
    view = match.view(0)
    assert str(view.equality(ROW3)) == written
    assert proof_text(ROW3, view.equality(ROW3)) == f"prove row3 {words}"
    assert (view.met, view.log[-1]["gained"], view.moves_left) == ((ROW3,), (ROW3,), 20)


@pytest.mark.parametrize(
    ("words", "left", "right"),
    [
        ("r3c1 / r3c5 = r3c7 - r3c3", Amount(9, 2), Amount(-5)),
        ("r3c1 - r3c3 = r3c5", Amount(3), Amount(2)),
        ("r3c3 + r3c7 = r3c4:7", Amount(7), Amount(7)),
    ],
)
def test_a_false_proof_is_answered_with_what_each_side_comes_to(words, left, right):
    with pytest.raises(parlour.IllegalMoveError, match=f"{left} and the right to {right}") as caught:
        table().play(f"prove row3 {words}")
    values = dict(caught.value.note.values)
    assert list(map(comes_to, values.pop("equality"))) == [left, right]
    assert values == {"line": ROW3, "left": left, "right": right, "target": 3}


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("", "two-sides"),
        ("r3c1 = r3c3 = r3c5", "two-sides"),
        ("r3c1 - r3c3 =", "bad-side"),
        ("- r3c3 + r3c1 = r3c4:3", "bad-side"),
        ("r3c7 r3c5 r3c1 = r3c4:3", "bad-side"),
        ("r3c2 - r3c3 = r3c4:3", "bad-side"),
        ("r3c1 = r3c4:9", "no-operator"),
        ("r8c8 - r3c3 = r3c4:3", "not-in-line"),
        ("r3c1 - r3c3 = r3c3 / r3c5", "used-twice"),
        ("r3c1 - r3c3 = r3c4:4 - r3c7", "operator-missing"),
        ("r3c1 - r3c3 = r3c4", "value-missing"),
        ("r3c1 - r3c3 = r3c5:3", "not-multivalue"),
        ("r3c1 - r3c3 = r3c4:11", "bad-value"),
        ("r3c1 - r3c3 = r3c4:0", "bad-value"),
        ("9 - 6 = 3", "not-a-cell"),
    ],
)
def test_a_malformed_proof_is_refused_by_kind(words, kind):
    with pytest.raises(parlour.IllegalMoveError) as caught:
        table().play(f"prove row3 {words}")
    assert caught.value.note.kind == kind


@pytest.mark.parametrize(
    ("row", "move", "cells"),
    [
        ("9 - 6 ?", "swap r3c9 r9c9", (18, 19, 20, 21)),
        ("9 - 6 ?", "swap r3c1 r3c9", (26, 19, 20, 21)),
        ("9 - 6 ?", "swap r3c2 r3c3", (18, 20, 19, 21)),
        ("9 - 6 ?", "discard r3c9 number", (18, 19, 20, 21)),
        ("9 - 6 ? -", "swap r3c2 r1c1", (18, 22, 20, 21)),
        ("9 - 6 ?", "swap r3c1 r8c8", None),
        ("9 - 6 ?", "swap r3c2 r9c9", None),
        ("9 - 6 ? 9", "swap r3c1 r1c1", None),
        ("9 - 6 ?", "discard r3c4 number", None),
    ],
)
def test_a_proof_lasts_until_one_of_its_cards_leaves_the_line(row, move, cells):
    match = table(row)
    match.play(PROOF)
    match.play(move)
    view = match.view(0)
    assert (view.equality(ROW3) and view.equality(ROW3).cells) == cells
    assert names(view.log[-1]["broken"]) == ([] if cells else ["row3"])


def test_a_proof_may_pass_through_fractions():
    match = table("9 - 6 ? 2 / 3 / 20")
    match.play("prove row3 r3c1 / r3c5 - r3c3 / r3c4:4 = r3c7")
    assert str(match.view(0).equality(ROW3)) == "9 / 2 - 6 / ?4 = 3"


def test_a_line_can_be_proved_anew_to_free_its_cards():
    match = table()
    match.play(PROOF)
    assert match.view(0).at_risk(18) == (ROW3,)
    match.play("prove row3 r3c4:3 = r3c3 / r3c5")
    assert match.view(0).at_risk(18) == ()


def test_after_the_last_move_the_game_goes_on_for_proofs_only():
    match = altered(table(), moves_left=1)
    match.play("swap r1c1 r1c2")
    assert list(match.legal_moves()) == ["stop"]
    for move in ("swap r1c1 r1c2", "discard r1c1 number"):
        with pytest.raises(parlour.IllegalMoveError, match="moves are spent"):
            match.play(move)
    match.play(PROOF)
    match.play("stop")
    assert match.scores == (1,)


def test_a_solved_grid_is_won_only_by_the_27th_proof():
    match = nearly_won(0, prove=True)
    for line in LINES:
        assert match.to_move == 0
        match.play(proof_text(line, equality_in(match.view(0).grid, line)))
    assert (match.scores, match.winners) == ((30,), (0,))
    assert parlour.loads(match.dumps()).view(0) == match.view(0)
