import pytest

from parlour.ui.kit.chart import MARKS, levels, line_chart
from tests.ui.harness import Markup


def drawn(*arguments, **keywords):
    return Markup(str(line_chart("Chips", *arguments, **keywords)))


@pytest.mark.parametrize("values", [(0,), (250, 250), (0, 1), (-7, 33), (13, 449), (50, 10**9)])
def test_a_few_grid_lines_take_in_every_value(values):
    grid = levels(values)
    assert grid[0] <= min(values) and max(values) <= grid[-1]
    assert 2 <= len(grid) <= 7


def test_values_fall_in_their_places():
    lines = [e["points"] for e in drawn(["Ann"], [[0], [100], [40]]).elements if e["tag"] == "polyline"]
    assert lines[0] == "0.0,100.0 50.0,0.0 100.0,60.0"


def test_names_stay_text_and_every_value_is_spoken():
    chart = drawn(["<b>", "Bo"], [[5, 5], [9, 1]], target=12)
    assert not [e for e in chart.elements if e["tag"] == "b"]
    assert [e["aria-label"] for e in chart.elements if e.get("role")] == ["Chips. <b>: 5, 9; Bo: 5, 1"]
    assert "Target: 12" in chart.words


def test_the_key_follows_the_cursor_and_each_step_can_be_tapped():
    chart = drawn(["Ann"], [[3], [17], [41]], cursor=1, marked=[2], action="step")
    assert chart.words[-2:] == ["Ann", "17"]
    assert [e["data-action"] for e in chart.elements if e["tag"] == "rect"] == ["step 0", "step 1", "step 2"]
    assert [e["x"] for e in chart.elements if e.get("class") == "chart-marked"] == ["100.0%"]


def test_eight_seats_have_eight_marks():
    chart = drawn(list("abcdefgh"), [range(8)])
    assert len({e["d"] for e in chart.elements if e["tag"] == "path"}) == len(MARKS) == 8
