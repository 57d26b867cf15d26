import json

from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import tampered
from tests.ui.harness import FakeStorage, Visit


def press(visit, keys):
    names = {"Q": "qwirkle", "O": "out", "<": "erase", "=": "write"}
    for key in keys.replace(" ", ""):
        visit.tap(names.get(key, f"digit {key}"))
    return visit


def totals(visit):
    return visit.app.screen.scores.totals


def test_turns_go_round_the_table_with_qwirkles_and_the_end_bonus():
    visit = press(Visit("#/pad"), "3= 14<0= Q3= QQO=")
    assert totals(visit) == [3 + 15, 10 + 30]
    assert "Player 2 wins" in visit.text


def test_an_entry_is_corrected_moved_or_taken_back():
    visit = press(Visit("#/pad"), "3= 4= 5")
    assert totals(press(visit.tap("correct 0"), "<8=")) == [8, 4]
    assert totals(press(visit, "=")) == [13, 4]
    assert totals(press(visit.tap("correct 1").tap("seat 0"), "=")) == [17, 0]
    assert totals(visit.tap("strike")) == [12, 0]
    assert totals(press(visit, "=")) == [17, 0]


def test_names_scores_and_a_half_typed_turn_survive_a_reload():
    visit = Visit("#/pad").tap("names").enter("players", "3").enter("name 2", "<i>Cy</i>").tap("close")
    visit = press(press(visit, "3= 4= Q").reload(), "2=")
    assert totals(visit) == [3, 4, 14]
    assert "<i>Cy</i>" in visit.text


def test_a_player_with_points_is_not_dropped_and_wiping_asks_first():
    visit = press(Visit("#/pad").tap("names").enter("players", "3").tap("close"), "1=2=3=")
    assert "Player 3 has points" in visit.tap("names").enter("players", "2").notice
    assert totals(visit.tap("close").tap("clean").tap("close")) == [1, 2, 3]
    assert totals(visit.tap("clean").tap("confirm")) == [0, 0, 0]


@given(data=st.data())
def test_a_damaged_sheet_is_read_or_set_aside(data):
    entry = {"seat": 1, "points": 3, "qwirkles": 1, "out": False}
    sheet = {"format": 1, "names": ["A", "B"], "entries": [entry], "pending": dict(entry)}
    text = json.dumps(data.draw(tampered(sheet)))
    visit = Visit("#/pad", storage=FakeStorage(pad=text))
    assert list(visit.host.storage.values()) == [text]
    assert sum(totals(press(visit, "1="))) > 0
