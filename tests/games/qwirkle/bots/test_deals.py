from collections import Counter
from itertools import islice

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.qwirkle.grid.bots.deals import TRUST, Clue, deals, read_clues
from parlour.games.qwirkle.grid.bots.tactics.choosing import tactics_for
from parlour.games.qwirkle.grid.generator.sets import TILE_OF, singly, tile_set, union
from parlour.games.qwirkle.pieces.placement import parse_placement
from parlour.games.qwirkle.pieces.tiles import parse_tiles
from tests.games.qwirkle.bots.scenes import FOUR_REDS, scene


def dealt(position, count):
    return list(islice(deals(position, finish(read_clues(position)), Chance(0)), count))


def test_a_deal_shares_out_exactly_the_unseen_tiles():
    last_laid = (), parse_placement("red-diamond@2,0 red-square@3,0")
    position = scene(FOUR_REDS, "blue-circle", rivals=(6, 5), last_laid=last_laid)
    for (first, second), bag, _ in dealt(position, 40):
        assert (len(first), len(second), len(bag)) == (6, 5, position.bag)
        assert sorted(first + second + bag) == sorted(singly(position.unseen))


def test_over_one_shuffle_the_rival_holds_each_tile_once():
    position = scene(FOUR_REDS, "blue-circle blue-square")
    held = Counter(tile for deal in dealt(position, len(position.unseen) // 6) for tile in deal.rivals[0])
    assert held == Counter(singly(position.unseen))


def test_cubes_keep_their_colours_and_open_hands_stay_as_they_are():
    rival = parse_tiles("green-clover green-star8")
    position = scene(FOUR_REDS, "blue-circle", unseen="yellow-circle", rivals=(rival,), cubes=True)
    guesses = dealt(position, 60)
    assert all(deal.rivals == [singly(rival)] for deal in guesses)
    faces = {TILE_OF[deal.bag[0]] for deal in guesses}
    assert ({face.colour for face in faces}, len(faces)) == ({"yellow"}, 6)


def test_a_rival_who_stopped_at_four_reds_seldom_kept_a_fifth():
    position = scene(FOUR_REDS, "blue-circle", last_laid=(parse_placement("red-diamond@2,0 red-square@3,0"),))
    (clue,) = finish(read_clues(position))
    fifths = tile_set(parse_tiles("red-star4 red-star8"))
    assert (clue.kept, clue.unlikely & fifths) == (4, fifths)
    holding = sum(bool(union(deal.rivals[0][:4]) & fifths) for deal in dealt(position, 400)) / 400
    assert 0 < holding < 0.4 * (1 - TRUST)


def test_the_clues_are_true_of_rivals_who_take_the_top_score():
    match = parlour.new_match("qwirkle", players=3, seed=3)
    kept, told = {}, 0
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        position = tactics_for(view, "hard", Chance(0)).position()
        clues = finish(read_clues(position))
        for step, clue in enumerate(clues, 1):
            if clue != Clue():
                told += clue.unlikely.bit_count()
                assert not clue.unlikely & tile_set(kept[(seat + step) % 3])
        move = parlour.choose(view, "medium", 0)
        laid = parse_placement(move) if "@" in move else ()
        kept[seat] = list(Counter(view.hand) - Counter(tile for _, tile in laid))
        match.play(move)
    assert told > 100
