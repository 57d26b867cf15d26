from collections import Counter

import parlour
from parlour.games.qwirkle.grid.choices import choices
from parlour.games.qwirkle.pieces.hands import largest_group
from parlour.games.qwirkle.pieces.tiles import COLOURS, SHAPES
from tests.games.qwirkle.staging import BLOCK, hand, happened, moves, refusal, staged

# Only the missing purple-star8 fits.
ALMOST_FULL = " ".join(BLOCK[:-1])


def cubes(board="red-circle@0,0", hands=("red-clover blue-square", "green-star4"), **rest):
    return staged(board, hands, game="qwirkle-cubes", **rest)


def test_there_are_fifteen_cubes_of_each_colour_and_each_player_draws_six():
    match = parlour.new_match("qwirkle-cubes", 3, seed=1)
    assert match.rules.pieces(match.state) == dict.fromkeys(COLOURS, 15)
    assert (match.view(0).hand_sizes, match.view(0).bag_count) == ((6, 6, 6), 72)


def test_hands_are_open_and_the_colours_in_the_bag_follow_from_them():
    match = parlour.new_match("qwirkle-cubes", 3, seed=1)
    view = match.view(None)
    assert view.hands == tuple(match.view(seat).hand for seat in range(3))
    assert Counter(cube.colour for cube in view.unseen) == Counter(cube.colour for cube in match.state.bag)


def test_the_largest_group_opens_and_by_house_rule_without_a_roll():
    match = parlour.new_match("qwirkle-cubes", 4, seed=6)
    sizes = [largest_group(held) for held in match.view(0).hands]
    assert match.to_move == sizes.index(max(sizes))
    assert refusal(match, f"roll {hand(match, match.to_move)}") == "roll-on-opening"
    assert all(move.count("@") == max(sizes) for move in match.legal_moves())


def test_there_is_no_trading():
    assert refusal(cubes(), "trade blue-square") == "no-trading"
    assert moves(cubes(), "trade") == []


def test_a_rolled_cube_keeps_its_colour_and_shows_any_shape_equally_often():
    shown = Counter()
    for seed in range(300):
        match = cubes(seed=seed)
        match.play("roll blue-square")
        kept, new = match.view(0).hand
        assert (str(kept), new.colour, match.to_move) == ("red-clover", "blue", 0)
        shown[new.shape] += 1
    assert all(30 < shown[shape] < 70 for shape in SHAPES)


def test_any_cubes_may_be_rolled_but_only_once():
    match = cubes()
    assert len(moves(match, "roll")) == 3
    assert refusal(match, "roll") == "none-chosen"
    assert refusal(match, "roll green-star4") == "not-in-hand"
    match.play("roll blue-square")
    assert match.turns[-1].outcome.revealing
    assert refusal(match, f"roll {hand(match, 0)}") == "one-roll-a-turn"
    assert choices(match.view(0)).roll is None


def test_new_cubes_are_drawn_in_the_open():
    match = cubes()
    match.play("red-clover@1,0")
    assert match.scores == (2, 0)
    assert len(happened(match, "drew", seat=1)["tiles"]) == 5


def test_a_player_who_cannot_place_rolls_all_until_something_fits():
    match = cubes(ALMOST_FULL, ["red-circle purple-circle", "green-star4"])
    assert refusal(match, "pass") == "cube-could-fit"
    match.play("roll red-circle")
    assert refusal(match, "roll purple-circle") == "roll-all"
    while "purple-star8" not in hand(match, 0):
        assert list(match.legal_moves()) == [f"roll {hand(match, 0)}"]
        assert choices(match.view(0)).roll == "all"
        match.play(f"roll {hand(match, 0)}")
    assert moves(match, "roll") == []
    match.play(BLOCK[-1])


def test_house_rule_a_player_passes_if_no_face_of_any_cube_fits():
    match = cubes(ALMOST_FULL, ["red-circle", "purple-circle"])
    assert refusal(match, "roll red-circle") == "roll-hopeless"
    assert list(match.legal_moves()) == ["pass"]
    match.play("pass")
    assert match.to_move == 1


def test_house_rule_a_full_round_of_passes_ends_the_game_with_no_bonus():
    match = cubes(ALMOST_FULL, ["red-circle " * 6] * 3, bag="purple-circle")
    for seat in range(3):
        assert match.to_move == seat
        match.play("pass")
    assert (match.to_move, match.scores) == (None, (0, 0, 0))
    assert happened(match, "ended") == {"cause": "passes"}


def test_a_placement_breaks_a_run_of_passes():
    match = cubes(hands=["red-clover red-square", "green-star4"], passes=1)
    match.play("red-clover@1,0")
    assert match.view(0).passes == 0


def test_going_out_scores_six_as_with_tiles():
    match = cubes(hands=["red-clover", "green-star4"], bag="")
    match.play("red-clover@1,0")
    assert (match.to_move, match.scores) == (None, (8, 0))
