import parlour
from parlour.games.qwirkle.grid.choices import choices
from tests.games.qwirkle.staging import SIX_REDS, hand, happened, moves, refusal, staged

SELECT = {"variant": "select"}
ROW = "red-circle@7,7 red-clover@8,7 red-diamond@9,7"
SIX = "red-square blue-circle blue-clover blue-diamond blue-square blue-star4"


def select(board=ROW, hands=(SIX, "red-star8"), discs=(1, 0), **rest):
    return staged(board, hands, options=SELECT, discs=discs, **rest)


def test_the_board_starts_empty_and_by_house_rule_has_these_twelve_stars():
    view = parlour.new_match("qwirkle", seed=1, **SELECT).view(0)
    mirrored = {(a, b) for x, y in [(3, 3), (2, 6), (6, 2)] for a in (x, 15 - x) for b in (y, 15 - y)}
    assert (len(view.board), view.board.size, view.discs) == (0, 16, (0, 0))
    assert sorted(view.stars) == sorted(mirrored)


def test_the_opening_covers_one_of_the_four_central_cells():
    match = select("", ["red-circle red-clover", "red-star8"], discs=(0, 0))
    assert refusal(match, "red-circle@0,0 red-clover@1,0") == "opening-off-centre"
    assert refusal(match, "red-circle@9,8 red-clover@10,8") == "opening-off-centre"
    for x, y in [(7, 7), (7, 8), (8, 7), (8, 8)]:
        match.after(0).play(f"red-circle@{x},{y} red-clover@{x},{y + (1 if y == 8 else -1)}")


def test_covering_a_star_wins_its_disc_once():
    match = select("red-circle@4,3 red-clover@5,3", ["red-square", "red-star8"], discs=(0, 1))
    match.play("red-square@3,3")
    assert (match.view(0).discs, happened(match, "won-disc")) == ((1, 1), {"cell": (3, 3)})
    match.play("take 3,3")
    match.play("red-star8@3,3")
    assert match.view(0).discs == (1, 0)


def test_house_rule_a_disc_is_of_use_from_the_turn_after_it_is_won():
    match = select("red-circle@4,3", ["red-square", "red-star8"], discs=(0, 0))
    assert refusal(match, "take 4,3") == "no-disc"
    match.play("red-square@3,3")
    assert refusal(match, "take 4,3") == "no-disc"
    match.play("red-star8@5,3")
    match.play("take 4,3")


def test_a_disc_takes_a_tile_and_the_turn_goes_on():
    match = select()
    match.play("take 8,7")
    view = match.view(0)
    assert (view.to_move, view.discs, sorted(view.board)) == (0, (0, 0), [(7, 7), (9, 7)])
    assert hand(match, 0) == f"red-clover {SIX}"
    assert not match.turns[-1].outcome.revealing


def test_only_one_disc_is_spent_in_a_turn():
    match = select(discs=(2, 0))
    match.play("take 8,7")
    assert refusal(match, "take 7,7") == "one-disc-a-turn"
    assert moves(match, "take") == []


def test_a_tile_in_a_qwirkle_cannot_be_taken():
    match = select(f"{SIX_REDS} blue-circle@0,1")
    assert refusal(match, "take 0,0") == "take-qwirkle"
    assert refusal(match, "take 9,9") == "cell-empty"
    assert moves(match, "take") == ["take 0,1"]
    assert choices(match.view(0)).takeable == ((0, 1),)


def test_house_rule_the_only_tile_cannot_be_taken():
    match = select("red-circle@7,7")
    assert refusal(match, "take 7,7") == "take-only-tile"
    assert moves(match, "take") == []


def test_the_taken_tile_may_be_played_at_once_but_not_to_the_same_cell():
    match = select()
    match.play("take 8,7")
    assert refusal(match, "red-clover@8,7") == "take-same-cell"
    assert not any("red-clover@8,7" in move for move in match.legal_moves())
    match.play("red-clover@6,7")
    assert match.scores == (2, 0)


def test_house_rule_the_twin_of_the_taken_tile_cannot_go_to_that_cell_until_the_next_turn():
    match = select(hands=["red-clover red-square", "red-clover"])
    match.play("take 8,7")
    assert refusal(match, "red-clover@8,7") == "take-same-cell"
    match.play("trade red-square")
    match.play("red-clover@8,7")


def test_a_gap_can_be_filled_and_the_taken_tile_kept():
    match = select()
    match.play("take 8,7")
    match.play("red-square@8,7")
    assert match.scores == (3, 0)
    assert "red-clover" in hand(match, 0)


def test_house_rule_a_hand_is_refilled_only_up_to_six():
    match = select()
    match.play("take 8,7")
    match.play("red-square@8,7")
    assert (match.view(0).hand_sizes[0], match.view(0).bag_count) == (6, 12)


def test_house_rule_discs_left_over_score_nothing_and_do_not_delay_the_end():
    match = select(hands=["red-square", "red-star8"], bag="", discs=(3, 2))
    match.play("red-square@10,7")
    assert (match.to_move, match.scores) == (None, (10, 0))


def test_house_rule_nobody_has_to_spend_a_disc_rather_than_pass():
    match = select(hands=["blue-star4", "red-star8"], bag="")
    match.play("pass")
    assert match.to_move == 1
