"""A draft on a board whose cells are small."""

from tests.ui.harness import Visit


def near(visit):
    return visit.find(id="q-board")[0].get("data-near")


def test_a_tile_that_missed_its_cell_moves_with_one_tap_and_the_camera_stays_under_a_drag():
    visit = Visit("#/qwirkle?variant=connect&seed=3").wait().tap("slot 0")
    first, *_others, last = (mark["data-action"] for mark in visit.find(class_="q-open"))
    visit.tap(first).tap(last)
    assert [tile["data-action"] for tile in visit.find(class_="q-tried")] == [last]
    close = near(visit)
    visit.app.act("grab", "slot 0")
    assert close and near(visit) == close
    assert near(visit.tap("slot 0")) is None
