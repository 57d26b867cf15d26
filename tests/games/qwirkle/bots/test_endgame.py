import pytest

from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.qwirkle.grid.bots.candidates import placing
from parlour.games.qwirkle.grid.bots.endgame import Endgame
from parlour.games.qwirkle.pieces.hands import without
from parlour.games.qwirkle.pieces.tiles import write_tiles
from tests.games.qwirkle.boards import ALIKE
from tests.games.qwirkle.bots.scenes import RED_BLOCK, move_of, scene


def lead_after(board, placement, hand, other):
    """Plain minimax over every placement."""
    rest = without(hand, [tile for _, tile in placement.tiles])
    if not rest:
        return placement.score + 6
    board = board.with_tiles(placement.tiles)
    if replies := board.placements(other):
        return placement.score - max(lead_after(board, reply, other, rest) for reply in replies)
    return placement.score + max(
        (lead_after(board, p, rest, other) for p in board.placements(rest)), default=0
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_small_ending_is_solved_exactly(seed):
    tiles = Chance(seed).shuffled([tile for tile in ALIKE * 2 if tile.shape != "star8"])
    hand, other = tiles[:3], tiles[3:5]
    board = RED_BLOCK if seed % 2 else "red-circle@0,0 blue-circle@1,0"
    position = scene(board, write_tiles(hand[: 2 + seed % 2]), write_tiles(other), rivals=(2,))
    truth = {
        placing(position, placement): lead_after(position.board, placement, position.hand, other)
        for placement in position.placements
    }
    search = Endgame(position, turns=100_000)
    finish(search.run())
    assert {option: finish(search.judge(option)).value for option in truth} == truth
    assert truth.get(search.leader, 0) == max(truth.values(), default=0)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_bot_goes_out_before_its_rival_can(level):
    board = "red-circle@0,0 red-clover@1,0 red-diamond@2,0 red-square@3,0 blue-star8@9,9"
    position = scene(board, "red-star4 green-star4", "red-star8", rivals=(1,))
    assert len(move_of(position, level).split()) == 2


def test_the_search_stops_when_its_effort_is_spent():
    hands = (
        "red-star4 blue-circle green-circle blue-square",
        "red-star8 yellow-circle blue-clover green-square",
    )
    search = Endgame(scene("red-circle@0,0 red-square@1,0", *hands, rivals=(4,)), turns=200)
    assert 100 < sum(1 for _ in search.run()) <= 201
