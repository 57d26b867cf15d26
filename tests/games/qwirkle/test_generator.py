from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.games.qwirkle import Board
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import generate
from parlour.games.qwirkle.grid.generator.sets import CONTINUES, tile_set
from parlour.games.qwirkle.pieces.lines import QWIRKLE, groups, is_line
from parlour.games.qwirkle.pieces.tiles import TILES, parse_tiles
from tests.games.qwirkle.boards import ALIKE, POSITIONS, boards, by_the_rules, hands


def layout_of(board):
    return Layout.of(board, board.size, board.bonus)


def test_the_stored_positions_have_their_counts_and_top_scores():
    for case in POSITIONS:
        board = Board.parse(case["board"])
        placements = board.placements(case["hand"])
        assert len({frozenset(p.tiles) for p in placements}) == len(placements) == case["placements"]
        assert max((p.score for p in placements), default=0) == board.top_score(case["hand"]) == case["best"]
        assert all(board.score(str(placement)) == placement.score for placement in placements)


@settings(max_examples=120)
@given(boards(), hands(4))
def test_placements_are_those_that_the_plain_rules_allow(board, hand):
    allowed = by_the_rules(board, hand)
    assert Counter(board.placements(hand)) == Counter(allowed)
    assert board.top_score(hand) == max((placement.score for placement in allowed), default=0)
    for tile in hand:
        assert board.fits(tile) == bool(by_the_rules(board, [tile]))


def test_a_whole_hand_of_one_colour_goes_round_a_corner_of_the_board():
    board = Board("blue-circle@0,0 blue-square@2,0", size=6, bonus={(5, 1): 2})
    hand = parse_tiles("red-circle red-square red-clover red-star4 red-star8")
    assert Counter(board.placements(hand)) == Counter(by_the_rules(board, hand))


def test_islands_may_lie_any_distance_apart():
    far = 10**30
    board = Board.parse(f"red-circle@0,0 red-square@{far},{-far} red-clover@1,{far} red-star4@-1,256")
    hand = parse_tiles("red-diamond red-star8")
    assert Counter(board.placements(hand)) == Counter(by_the_rules(board, hand))


def test_the_table_of_lines_follows_the_rules():
    assert len(CONTINUES) == 1 + len(TILES) + len(groups(TILES)) * (2**QWIRKLE - 1 - QWIRKLE)
    for line, joining in CONTINUES.items():
        tiles = [tile for tile in TILES if line >> tile & 1]
        assert joining == tile_set(tile for tile in TILES if is_line([*tiles, tile]))


@given(boards(), hands(5))
def test_one_order_is_listed_for_every_choice_of_cells_and_tiles(board, hand):
    def choices(every_order):
        moves = generate(layout_of(board), tile_set(hand), every_order=every_order)
        return {(score, *map(frozenset, zip(*steps, strict=True))) for score, steps in moves}

    assert choices(every_order=False) == choices(every_order=True)


@given(boards(), hands(4), st.integers(0, 10**6))
def test_a_layout_brought_up_to_date_equals_one_made_afresh(board, hand, pick):
    layout = layout_of(board)
    for _ in range(3):
        if placements := board.placements(ALIKE[pick % 9 :][:3]):
            laid = placements[pick % len(placements)].tiles
            qwirkle = any(len(line) == QWIRKLE for line in board.lines(laid))
            assert layout.makes_qwirkle(layout.grid.encode(laid)) == qwirkle
            board, layout = board.with_tiles(laid), layout.after(layout.grid.encode(laid))
    moves = generate(layout, tile_set(hand), every_order=True)
    assert Counter((layout.grid.decode(steps), score) for score, steps in moves) == Counter(
        board.placements(hand)
    )
    near = [move for move in moves if any(key in layout.changed for key, _ in move[1])]
    assert sorted(generate(layout, tile_set(hand), layout.changed, every_order=True)) == sorted(near)


def test_qwirkles_are_recognised_in_the_stored_positions():
    verdicts = Counter()
    for case in POSITIONS:
        board = Board.parse(case["board"])
        layout = layout_of(board)
        for laid, score in board.placements(case["hand"]):
            if score >= 9:
                qwirkle = any(len(line) == QWIRKLE for line in board.lines(laid))
                verdicts[layout.makes_qwirkle(layout.grid.encode(laid)), qwirkle] += 1
    assert set(verdicts) == {(True, True), (False, False)}
