import parlour
from tests.games.qwirkle.staging import happened, refusal, staged

CONNECT = {"variant": "connect"}


def dealt():
    return parlour.new_match("qwirkle", 3, seed=2, **CONNECT)


def test_twenty_four_tiles_from_the_bag_start_in_an_x():
    view = dealt().view(0)
    steps = [*range(1, 7), *range(9, 15)]
    assert set(view.board) == {(n, n) for n in steps} | {(n, 15 - n) for n in steps}
    assert view.bag_count == 108 - 24 - 18


def test_the_bonus_cells_are_mirrored_in_each_quarter():
    bonus = dealt().view(0).board.bonus
    assert sorted(bonus.values()) == [1] * 40 + [2] * 8
    assert (bonus[2, 1], bonus[1, 2], bonus[6, 1], bonus[1, 6]) == (1, 1, 2, 2)
    assert all(bonus[15 - x, y] == bonus[x, 15 - y] == points for (x, y), points in bonus.items())


def test_there_is_no_opening_group_and_by_house_rule_the_first_seat_starts():
    assert {parlour.new_match("qwirkle", 4, seed, **CONNECT).to_move for seed in range(10)} == {0}
    match = dealt()
    assert any(move.count("@") == 1 for move in match.legal_moves())
    assert any(move.startswith("trade") for move in match.legal_moves())


def test_nothing_goes_outside_the_board():
    match = staged("red-circle@15,0", ["red-clover", "blue-star4"], options=CONNECT)
    assert refusal(match, "red-clover@16,0") == refusal(match, "red-clover@15,-1") == "off-board"
    assert {move for move in match.legal_moves() if "@" in move} == {"red-clover@14,0", "red-clover@15,1"}


def test_a_bonus_counts_once_even_for_a_tile_in_two_lines():
    match = staged("red-circle@7,1 blue-clover@6,0", ["red-clover", "blue-star4"], options=CONNECT)
    match.play("red-clover@6,1")
    assert (match.scores, happened(match, "placed")["bonus"]) == ((6, 0), 2)


def test_a_covered_bonus_does_not_pay_again():
    match = staged("red-circle@6,1", ["red-clover", "blue-star4"], options=CONNECT)
    match.play("red-clover@7,1")
    assert match.scores == (2, 0)
