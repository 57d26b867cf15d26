from collections import Counter

import pytest

import parlour
from parlour.games.qwirkle.pieces.hands import largest_group
from parlour.games.qwirkle.pieces.tiles import TILES, parse_tiles
from tests.games.qwirkle.staging import BLOCK, FIVE_REDS, hand, happened, moves, refusal, staged

OTHER = "blue-square"
THREE_REDS = "red-circle red-circle red-clover red-square blue-star4 green-star8"

# The moves and points of the rule book's example game.
EXAMPLE = [
    ("red-clover@0,0 red-diamond@0,1 red-circle@0,2", 3),
    ("red-square@0,3 blue-square@1,3 purple-square@2,3", 7),
    ("blue-circle@1,2", 4),
    ("green-clover@-1,0 green-diamond@-1,1", 6),
    ("green-star8@-1,-1 green-circle@-1,2", 7),
    ("orange-square@3,3 red-square@3,4", 6),
    ("orange-star8@-3,-1 yellow-star8@-2,-1", 3),
    ("orange-star4@-3,0 orange-diamond@-3,1", 3),
    ("yellow-diamond@-2,1 yellow-circle@-2,2", 10),
    ("red-star8@0,-1", 9),
    ("orange-star4@-1,4 red-star4@0,4 blue-star4@1,4", 18),
    ("yellow-square@4,3 blue-square@4,4", 9),
]


def test_the_rule_books_example_game():
    needs = [" ".join(word.split("@")[0] for word in move.split()) for move, _ in EXAMPLE]
    hands = [needs[0], *(" ".join(needs[seat::4]) for seat in (1, 2, 3))]
    match = staged("", hands, bag=f"{needs[4]} {needs[8]} " + "purple-star8 " * 30)
    for move, points in EXAMPLE:
        match.play(move)
        assert happened(match, "placed")["points"] == points
    assert match.scores == (20, 22, 25, 18)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_are_three_of_each_tile_and_hands_are_six(players):
    match = parlour.new_match("qwirkle", players, seed=4)
    assert match.rules.pieces(match.state) == Counter(TILES * 3)
    assert match.view(0).hand_sizes == (6,) * players
    assert match.view(0).bag_count == 108 - 6 * players


def test_hands_are_hidden_and_count_among_the_unseen():
    match = parlour.new_match("qwirkle", 3, seed=4)
    match.play(next(iter(match.legal_moves())))
    state, view = match.state, match.view(1)
    assert (view.hands, match.view(None).hand) == ((), ())
    assert list(view.unseen) == sorted(state.bag + state.hands[0] + state.hands[2])


def test_a_group_does_not_count_duplicates():
    assert largest_group(parse_tiles(THREE_REDS)) == 3
    assert largest_group(parse_tiles("red-circle blue-circle green-circle purple-circle red-star4")) == 4


def test_the_largest_group_opens_and_by_house_rule_the_earliest_of_tied_seats():
    ties = 0
    for seed in range(30):
        match = parlour.new_match("qwirkle", 4, seed)
        sizes = [largest_group(match.view(seat).hand) for seat in range(4)]
        assert sizes[match.to_move] == max(sizes) == happened(match, "opens")["count"]
        assert all(size < max(sizes) for size in sizes[: match.to_move])
        ties += sizes.count(max(sizes)) > 1
    assert ties


def test_the_opening_is_a_whole_largest_group_and_nothing_else():
    match = staged("", [THREE_REDS, OTHER])
    assert refusal(match, "red-circle@0,0 red-clover@1,0") == "opening-size"
    assert refusal(match, "trade red-circle") == "opening-size"
    assert refusal(match, "pass") == "cannot-pass"


def test_the_opening_covers_the_origin_in_any_order_and_direction():
    match = staged("", [THREE_REDS, OTHER])
    assert refusal(match, "red-circle@1,0 red-clover@2,0 red-square@3,0") == "opening-off-centre"
    match.play("red-square@0,-1 red-clover@0,1 red-circle@0,0")
    assert match.scores == (3, 0)


def test_openings_are_listed_in_every_order_along_the_row():
    listed = list(staged("", [THREE_REDS, OTHER]).legal_moves())
    assert len(listed) == 6
    assert "red-square@0,0 red-circle@1,0 red-clover@2,0" in listed


def test_house_rule_a_lone_opening_tile_scores_one():
    match = staged("", ["red-circle blue-clover", OTHER])
    match.play("blue-clover@0,0")
    assert match.scores == (1, 0)


def test_tiles_may_go_at_both_ends_of_a_line_and_the_hand_is_refilled_to_six():
    match = staged("red-diamond@0,0", [THREE_REDS, OTHER], bag="blue-circle blue-clover blue-diamond")
    match.play("red-circle@-1,0 red-square@1,0")
    assert (match.scores, match.to_move) == ((3, 0), 1)
    assert hand(match, 0) == "red-circle red-clover green-star8 blue-circle blue-clover blue-star4"
    assert happened(match, "drew", seat=1) == {"count": 2}
    assert match.turns[-1].outcome.revealing


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("red-star8@1,0", "not-in-hand"),
        ("red-clover@1,0 red-clover@-1,0", "too-few-in-hand"),
        ("red-circle@1,0 red-circle@-1,0", "line-repeats"),
        ("blue-star4@1,0", "line-mismatch"),
        ("red-circle@5,5", "not-touching"),
        ("red-circle@1,0 red-clover@0,1", "not-one-line"),
        ("red-circle@1,0 red-clover@3,0", "line-gap"),
        ("red-circle@0,0", "cell-taken"),
        ("trade", "none-chosen"),
        ("trade red-star8", "not-in-hand"),
        ("trade red", "not-a-tile"),
        ("pass now", "extra-words"),
    ],
)
def test_a_refusal_names_its_cause(move, kind):
    assert refusal(staged("red-diamond@0,0", [THREE_REDS, OTHER]), move) == kind


def test_two_lines_that_a_tile_joins_must_make_one_valid_line():
    match = staged("red-diamond@0,0 red-diamond@2,0", [THREE_REDS, OTHER])
    assert refusal(match, "red-circle@1,0") == "line-repeats"


def test_a_qwirkle_scores_twelve_and_a_tile_in_two_lines_counts_in_both():
    match = staged(f"{FIVE_REDS} blue-star8@5,1", ["red-star8 red-circle", OTHER])
    match.play("red-star8@5,0")
    placed = happened(match, "placed")
    assert (placed["points"], placed["qwirkles"]) == (14, 1)
    assert sorted(map(len, placed["lines"])) == [2, 6]


def test_a_trade_draws_before_the_old_tiles_are_mixed_in():
    match = staged("red-diamond@0,0", [THREE_REDS, OTHER], bag="blue-circle blue-clover")
    match.play("trade red-clover red-circle")
    assert hand(match, 0) == "red-circle red-square green-star8 blue-circle blue-clover blue-star4"
    assert match.to_move == 1
    assert happened(match, "traded", seat=0)["drawn"] == parse_tiles("blue-circle blue-clover")


def test_traded_tiles_go_anywhere_in_the_bag_unseen_by_the_others():
    places = set()
    for seed in range(12):
        match = staged("red-diamond@0,0", [THREE_REDS, OTHER], seed=seed)
        match.play("trade blue-star4")
        places.add(match.state.bag.index(*parse_tiles("blue-star4")))
        assert happened(match, "traded", seat=1) == {"count": 1}
    assert len(places) > 3


def test_house_rule_no_more_tiles_are_traded_than_the_bag_holds():
    match = staged("red-diamond@0,0", [THREE_REDS, OTHER], bag="blue-circle")
    assert refusal(match, "trade red-circle red-clover") == "bag-too-small"
    assert len(moves(match, "trade")) == 5


def test_house_rule_a_pass_is_only_for_one_who_can_neither_place_nor_trade():
    assert refusal(staged("red-diamond@0,0", [OTHER, "red-circle"]), "pass") == "cannot-pass"
    assert refusal(staged("red-diamond@0,0", ["red-circle", OTHER], bag=""), "pass") == "cannot-pass"
    match = staged("red-diamond@0,0", [OTHER, "red-circle"], bag="")
    assert list(match.legal_moves()) == ["pass"]
    match.play("pass")
    assert match.to_move == 1


def test_the_first_to_go_out_with_the_bag_empty_gets_six_and_ends_the_game():
    match = staged("red-diamond@0,0", ["red-circle", "red-clover"], bag="")
    match.play("red-circle@1,0")
    assert (match.to_move, match.scores, match.winners) == (None, (8, 0), (0,))
    assert happened(match, "ended") == {"cause": "went-out"}


def test_emptying_the_hand_before_the_bag_is_empty_ends_nothing():
    match = staged("red-diamond@0,0", ["red-circle", "red-clover"], bag=OTHER)
    match.play("red-circle@1,0")
    assert (match.to_move, match.scores) == (1, (2, 0))


def test_house_rule_the_game_ends_with_no_bonus_when_no_tile_fits():
    match = staged(" ".join(BLOCK[:-1]), ["purple-star8", "red-clover"])
    match.play(BLOCK[-1])
    assert (match.to_move, match.scores) == (None, (24, 0))
    assert happened(match, "ended") == {"cause": "blocked"}


def test_the_game_goes_on_while_a_tile_in_the_bag_fits():
    match = staged("red-diamond@0,0", [OTHER, OTHER], bag=f"{OTHER} " * 6 + "red-circle")
    match.play(f"trade {OTHER}")
    assert match.to_move == 1


def test_tied_players_share_the_win():
    match = staged("red-diamond@0,0", ["red-circle", OTHER, OTHER], bag="", scores=(2, 3, 10))
    match.play("red-circle@1,0")
    assert match.winners == (0, 2)


@pytest.mark.parametrize("move", ["take 0,0", "token draw", "roll red-circle"])
def test_the_moves_of_a_variant_are_not_in_the_base_game(move):
    assert refusal(staged("red-diamond@0,0 red-star4@1,0", [THREE_REDS, OTHER]), move) == "not-a-placement"
