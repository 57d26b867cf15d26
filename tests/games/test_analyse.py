import pytest

import parlour
from tests.tables import games


def check(match, top=3):
    moves = parlour.analyse(match.view(match.to_move), top)
    values = [advice.value for advice in moves]
    assert 1 <= len({advice.move for advice in moves}) == len(moves) <= top
    assert values == sorted(values, reverse=True)
    for advice in moves:
        match.after(len(match.turns)).play(advice.move)
    return moves


@pytest.mark.parametrize("game", games())
def test_every_game_gives_legal_moves_best_first_and_the_same_each_time(game):
    match = parlour.new_match(game, seed=7)
    for _move in range(2 * (game.startswith("qwirkle"))):
        match.play(parlour.choose(match.view(match.to_move)))
    moves = check(match)
    assert len(moves) == 3 and moves[0].value > moves[-1].value
    assert parlour.analyse(match.view(match.to_move)) == moves


def test_a_qwirkle_move_tells_what_it_scores_leaves_open_and_keeps():
    match = parlour.new_match("qwirkle", seed=7)
    for _move in range(6):
        match.play(parlour.choose(match.view(match.to_move)))
    view = match.view(match.to_move)
    moves = [advice for advice in check(match, top=5) if "@" in advice.move]
    assert len(moves) >= 3
    for advice in moves:
        laid = [word.partition("@")[0] for word in advice.move.split()]
        assert advice.reason["points"] == view.board.score(advice.move)
        assert sorted([*laid, *map(str, advice.reason["keeps"])]) == sorted(map(str, view.hand))
        assert all(
            view.board.with_tiles(advice.move).top_score([tile]) >= 12 for tile in advice.reason["opens"]
        )


def test_it_needs_the_view_of_the_seat_to_move_and_a_sensible_count():
    match = parlour.new_match("qwirkle", seed=7)
    with pytest.raises(parlour.IllegalMoveError, match="not its view"):
        parlour.analyse(match.view(1 - match.to_move))
    with pytest.raises(parlour.OptionError, match="top must be"):
        parlour.analyse(match.view(match.to_move), top=0)
    with pytest.raises(parlour.OptionError, match=r"match\.view"):
        parlour.analyse(match)
