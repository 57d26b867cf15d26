from itertools import combinations

import pytest

from parlour.core.work import finish
from parlour.games.tokyo.grid import swapped
from parlour.games.tokyo.solver import plan, solve
from tests.games.tokyo.plain import altered, nearly_won, shuffled


def score_after(match, solution):
    match = match.after(len(match.turns))
    for move in solution.moves:
        match.play(move)
    return match.scores[0]


def test_it_wins_a_shuffled_deal_and_every_answer_on_the_way_is_true():
    match = shuffled()
    answers = [answer for answer in solve(match.view(0)) if answer]
    assert answers[0].swaps == ()
    assert [score_after(match, answer) for answer in answers] == [answer.score for answer in answers]
    assert answers[-1].score == 30


def test_it_keeps_within_the_moves_left_and_claims_no_proof():
    match = altered(shuffled(level=3), moves_left=2)
    solution = finish(solve(match.view(0)))
    assert len(solution.swaps) <= 2
    assert match.scores[0] < solution.score == score_after(match, solution) < 30
    assert not solution.proved_best


def test_the_last_swap_is_proved_the_best_of_all():
    view = altered(shuffled(), moves_left=1).view(0)
    solution = finish(solve(view))
    assert solution.proved_best
    assert solution.score == max(view.preview_swap(*swap).score for swap in combinations(range(81), 2))


@pytest.mark.parametrize("swaps", [0, 1])
def test_a_win_at_hand_is_found_and_proved(swaps):
    solution = finish(solve(nearly_won(swaps).view(0)))
    assert (len(solution.swaps), solution.score, solution.proved_best) == (swaps, 30, True)


def test_a_long_win_is_only_the_best_found():
    solution = finish(solve(nearly_won(5).view(0)))
    assert (solution.score, solution.proved_best) == (30, False)


@pytest.mark.parametrize(("level", "moves"), [(1, 20), (2, 5), (3, 20)])
def test_the_plan_after_a_plans_first_swap_is_never_worse_than_its_rest(level, moves):
    grid = shuffled(seed=3, level=level).view(0).grid
    old = finish(plan(grid, level, moves, effort=20))
    assert old.swaps
    while old.swaps:
        grid, moves = swapped(grid, old.swaps[0]), moves - 1
        new = finish(plan(grid, level, moves, effort=20))
        assert new.merit >= (old.score, 1 - len(old.swaps))
        old = new
