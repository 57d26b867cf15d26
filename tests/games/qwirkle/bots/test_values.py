from dataclasses import replace

import pytest

from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.qwirkle.grid.bots.candidates import read_candidate
from parlour.games.qwirkle.grid.bots.deals import Clue
from parlour.games.qwirkle.grid.bots.endgame import Endgame
from parlour.games.qwirkle.grid.bots.ranking import Ranking
from parlour.games.qwirkle.grid.bots.search import search_for
from parlour.games.qwirkle.grid.bots.values import Appraiser, shares
from parlour.games.qwirkle.grid.bots.weights import BAGS, NEXT_ROUND, WHOLE_GAME
from parlour.games.qwirkle.grid.generator.sets import tile_set
from parlour.games.qwirkle.pieces.tiles import parse_tiles, write_tiles
from tests.games.qwirkle.boards import ALIKE, POSITIONS
from tests.games.qwirkle.bots.scenes import FOUR_REDS, move_of, scene, stored

NO_CLUE = Clue()


def leaves(position, move, clue=NO_CLUE):
    appraiser = Appraiser(position, clue, Ranking(position.layout()))
    return appraiser.appraise(read_candidate(position, move)).leaves


def test_every_feature_met_has_been_fitted():
    met = set()
    for position in map(stored, POSITIONS[::5]):
        if position.board:
            for appraisal in finish(Appraiser(position, NO_CLUE, Ranking(position.layout())).best(5)):
                met |= set(appraisal.features)
    assert len(met) > 50
    assert met <= set(WHOLE_GAME) == set(NEXT_ROUND)


@pytest.mark.parametrize("bag", [0, 1, 10, 50, 96])
def test_the_columns_are_mixed_by_the_size_of_the_bag(bag):
    assert sum(share * size for share, size in zip(shares(bag), BAGS, strict=True)) == pytest.approx(bag)


def test_a_group_is_worth_more_than_duplicates():
    def keeping(tiles):
        return leaves(scene("red-circle@0,0", f"red-square {tiles}"), "red-square@1,0")

    assert keeping("blue-star4 blue-star8 blue-clover") > keeping("blue-star4 blue-star4 blue-star4") + 2


def test_an_open_five_costs_less_if_the_rival_has_shown_that_they_lack_the_sixth():
    position = scene(FOUR_REDS, "red-star4 blue-circle green-clover")
    lacking = Clue(6, tile_set(parse_tiles("red-star8")))
    assert leaves(position, "red-star4@4,0", lacking) > leaves(position, "red-star4@4,0") + 0.5


def test_near_the_end_points_count_for_more_in_a_close_game():
    position = next(each for each in map(stored, POSITIONS) if 0 < each.bag <= 4)

    def worth_of_winning(lead):
        search = search_for(replace(position, leads=(lead,)), "hard", Chance(0))
        finish(search.run())
        best = finish(search.judge(search.leader))
        return best.value - finish(search.judge(read_candidate(position, "pass"))).value

    assert worth_of_winning(0) > worth_of_winning(500) + 1


def test_a_lost_ending_is_played_for_a_slip_and_a_won_one_is_not():
    for seed in range(200):
        tiles = Chance(seed).shuffled(ALIKE)
        position = scene(FOUR_REDS, write_tiles(tiles[:3]), write_tiles(tiles[3:6]), rivals=(3,))
        sound, hopeful = Endgame(position, 4000), Endgame(position, 4000, hopeful=True)
        finish(sound.run())
        finish(hopeful.run())
        if hopeful.value > finish(hopeful.judge(sound.leader)).value:
            break
    assert sound.leader != hopeful.leader
    assert move_of(replace(position, leads=(-hopeful.value,)), "expert") == hopeful.leader.text
    assert move_of(replace(position, leads=(1 - sound.value,)), "expert") == sound.leader.text
