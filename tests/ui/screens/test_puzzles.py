from datetime import UTC, datetime

import pytest

from parlour.games.qwirkle.pieces.placement import parse_placement, write_cell
from parlour.games.tokyo.ladder import RUNGS
from parlour.ui.storage.progress import Logbook
from tests.ui.harness import FakeStorage, Visit

PUZZLE = "#/qwirkle/puzzle?seed=7&level=2"


def exercise(visit):
    return visit.app.screen.exercise


def lay(visit, move):
    rack = exercise(visit).practice.table.top.rack
    for cell, tile in parse_placement(str(move)):
        visit.tap(f"slot {rack.slots.index(rack.free(tile))}").app.act(f"cell {write_cell(cell)}")
    return visit.tap("confirm").wait(5)


def solve(visit):
    return lay(visit, exercise(visit).puzzle.best)


def miss(visit):
    puzzle = exercise(visit).puzzle
    return lay(visit, min(puzzle.board.placements(puzzle.rack), key=lambda each: each.score))


def test_a_worse_move_is_refused_and_the_result_counts_it_even_after_a_reload():
    visit = miss(Visit(PUZZLE))
    assert "There is a better move" in visit.text and not visit.find(class_="q-tried")
    visit = solve(visit.reload())
    assert "Right!" in visit.text
    (result,) = visit.tap("copy-result").host.copied
    assert "Solved at try 2." in result and result.endswith(PUZZLE)
    assert visit.tap("another 3").host.address.endswith("level=3") and "seed=" in visit.host.address


def test_hints_point_then_name_a_tile_and_then_give_the_puzzle_up():
    visit = Visit(PUZZLE).tap("hint")
    assert visit.find(class_="q-patch") and not visit.find(class_="held")
    assert visit.tap("hint").find(class_="held") and not exercise(visit).over
    assert "The best move scores" in visit.tap("hint").text and not exercise(visit).solved
    assert "Not solved" in solve(visit.reload()).tap("copy-result").host.copied[0]


def test_the_daily_puzzle_keeps_a_streak_until_a_day_is_missed():
    storage, boards = FakeStorage(), set()
    for day, streak in ((1, ""), (2, "2 days in a row."), (4, "")):
        visit = Visit("#/qwirkle/daily", storage=storage, today=datetime(2026, 3, day, 12, tzinfo=UTC))
        boards.add(exercise(visit).puzzle.board)
        (result,) = solve(visit).tap("copy-result").host.copied
        assert result.splitlines()[1:-1] == ["✓ Solved at the first try.", *[streak] * bool(streak)]
    assert len(boards) == 3
    assert "Streak 1 Longest streak 2" in visit.go("#/qwirkle/puzzles").text


@pytest.mark.parametrize("query", ["level=4", "level=two", "seed=-1", "seed="])
def test_an_address_that_makes_no_puzzle_says_why(query):
    assert "must be a whole number" in Visit(f"#/qwirkle/puzzle?{query}").text


def test_an_endgame_refuses_the_top_score_and_is_played_to_the_win():
    visit = Visit("#/qwirkle/endgame?seed=7&level=2")
    view = exercise(visit).practice.view
    assert "beats you by" in lay(visit, max(view.board.placements(view.hand), key=lambda p: p.score)).text
    while not exercise(visit).over:
        move = exercise(visit).answer()[0].move
        visit.tap("pass").wait(5) if move == "pass" else lay(visit, move)
    own, other = exercise(visit).practice.match.scores
    assert own == other + 1 and f"You win, {own} to {other}" in visit.text


def test_an_endgame_given_up_plays_itself_out():
    visit = Visit("#/qwirkle/endgame?seed=7&level=1").tap("give-up").tap("confirm").wait()
    assert exercise(visit).practice.match.winners == (0,) and not exercise(visit).solved


def test_the_ladder_is_climbed_to_the_full_game_with_only_plus_and_minus():
    visit = Visit()
    for step in RUNGS:
        deal = exercise(visit.go(f"#/tokyo/puzzle?seed=7&step={step}")).deal
        assert not {"×", "÷", "times", "divided"} & set(visit.html.split())
        for first, second in deal.shortest(deal.par):
            visit.tap(f"card {first}").tap(f"card {second}")
        assert visit.find(aria_label="3 stars of 3")
    assert visit.find(href="#/tokyo?level=1")
    assert len(visit.go("#/tokyo/ladder").find(aria_label="3 stars of 3")) == len(RUNGS)


def test_a_swap_taken_back_and_a_hint_each_cost_stars():
    visit = Visit("#/tokyo/puzzle?seed=7&step=9").tap("card 0").tap("card 1").tap("undo")
    assert exercise(visit).deal == exercise(visit).start
    while not exercise(visit).over:
        for card in visit.tap("hint").tap("hint").tap("hint").find(class_="hinted"):
            visit.tap(card["data-action"])
    (solving,) = Logbook(visit.app.store).solvings("ladder")
    assert (solving.mistakes, solving.hints) == (1, 6) and visit.find(aria_label="1 star of 3")


@pytest.mark.parametrize(("level", "mentions"), [(1, False), (3, True)])
def test_level_one_never_mentions_multiplying_or_dividing(level, mentions):
    rules = Visit(f"#/tokyo?seed=7&level={level}").wait().tap("menu").tap("open rules tokyo 0")
    worksheet = Visit(f"#/tokyo/worksheet?seed=7&level={level}").wait()
    for text in (rules.text, worksheet.text.partition("Name:")[2]):
        assert any(word in text.lower() for word in ("multipl", "divid", "×", "÷")) == mentions
