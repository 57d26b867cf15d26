from hypothesis import given
from hypothesis import strategies as st

from parlour.games.qwirkle.grid.bots.ranking import Ranking
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.sets import tile_set
from tests.games.qwirkle.boards import boards, hands


@given(boards(), st.lists(hands(6), min_size=4, max_size=6))
def test_the_top_move_stays_exact_as_play_goes_on(board, turns):
    ranking = Ranking(Layout.of(board, board.size, board.bonus))
    layout = ranking.start
    for hand in turns * 2:
        score, steps = ranking.top_move(layout, tile_set(hand))
        assert score == board.top_score(hand)
        if steps:
            assert board.score(layout.grid.decode(steps)) == score
        board, layout = board.with_tiles(layout.grid.decode(steps)), layout.after(steps)
