import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.ui.games.qwirkle.pad.scores import MOST_UNDOS, Scores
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
    assert "Monkey wins" in visit.text


def test_an_entry_is_corrected_moved_or_taken_back():
    visit = press(Visit("#/pad"), "3= 4= 5")
    assert totals(press(visit.tap("correct 0"), "<8=")) == [8, 4]
    assert totals(press(visit, "=")) == [13, 4]
    assert totals(press(visit.tap("correct 1").tap("seat 0"), "=")) == [17, 0]
    assert totals(visit.tap("undo")) == [13, 4]
    assert totals(visit.tap("undo")) == [8, 4]
    assert totals(press(visit, "=")) == [13, 4]


def test_names_scores_and_a_half_typed_turn_survive_a_reload():
    visit = Visit("#/pad").tap("names").enter("players", "3").enter("name 2", "<i>Cy</i>").tap("close")
    visit = press(press(visit, "3= 4= Q").reload(), "2=")
    assert totals(visit) == [3, 4, 14]
    assert "<i>Cy</i>" in visit.text


def test_a_player_with_points_is_not_dropped_and_wiping_asks_first():
    visit = press(Visit("#/pad").tap("names").enter("players", "3").tap("close"), "1=2=3=")
    assert "Mouse has points" in visit.tap("names").enter("players", "2").notice
    assert totals(visit.tap("close").tap("clean").tap("close")) == [1, 2, 3]
    assert totals(visit.tap("clean").tap("confirm")) == [0, 0, 0]


@given(data=st.data())
def test_a_damaged_sheet_is_read_or_set_aside(data):
    entry = {"seat": 1, "points": 3, "qwirkles": 1, "out": False}
    undo = {"start": 0, "end": 1, "entries": [dict(entry)], "pending": dict(entry)}
    sheet = {"format": 1, "names": ["A", "B"], "entries": [entry], "pending": dict(entry), "undos": [undo]}
    text = json.dumps(data.draw(tampered(sheet)))
    visit = Visit("#/pad", storage=FakeStorage(pad=text))
    assert list(visit.host.storage.values()) == [text]
    assert sum(totals(press(visit, "1="))) > 0
    assert len(totals(visit.tap("undo").tap("undo").tap("undo"))) >= 2


def columns(visit):
    scores = visit.app.screen.scores
    entries = ([scores.entries[n] for n in scores.column(seat)] for seat in range(len(scores.names)))
    return [[None if entry.blank else entry.total for entry in column] for column in entries]


def test_fewer_players_in_the_middle_of_a_correction_lose_nothing():
    visit = press(Visit("#/pad").tap("names").enter("players", "4").tap("close"), "8=")
    visit.tap("correct 0").tap("seat 3").tap("names").enter("players", "2").tap("close")
    assert columns(press(visit, "5=").reload()) == [[8], [5]]


def test_the_first_digit_of_a_correction_replaces_the_old_points():
    assert totals(press(press(Visit("#/pad"), "8=").tap("correct 0"), "6=")) == [6, 0]
    assert totals(press(press(Visit("#/pad"), "8=").tap("undo"), "16=")) == [16, 0]


def test_three_digits_are_taken_and_a_fourth_is_refused():
    visit = press(Visit("#/pad"), "1123")
    assert "three digits" in visit.notice
    assert totals(press(visit, "=").reload()) == [112, 0]


def test_only_one_player_goes_out():
    visit = press(Visit("#/pad"), "3O= 4O")
    assert "Fox has gone out already" in visit.notice
    assert totals(press(visit, "=")) == [9, 4]
    visit = press(Visit("#/pad"), "3= O")
    assert totals(press(visit.tap("correct 0"), "O= =")) == [9, 0]


def test_an_older_entry_that_is_taken_back_or_moved_leaves_the_rest_in_their_rounds():
    visit = press(Visit("#/pad"), "1= 2= 3= 4= 5= 7")
    assert columns(visit.tap("correct 0").tap("delete").reload()) == [[None, 3, 5], [2, 4]]
    assert columns(press(visit.tap("correct 1").tap("seat 0"), "= =")) == [[2, 3, 5], [None, 4, 7]]
    assert columns(press(visit.tap("correct 1"), "9=")) == [[2, 3, 5], [9, 4, 7]]


@pytest.mark.parametrize("way_out", ["undo", "cancel"])
def test_a_correction_is_left_with_nothing_changed(way_out):
    visit = press(press(Visit("#/pad"), "3= 4= 5").tap("correct 0"), "9").tap(way_out)
    assert columns(press(visit, "=")) == [[3, 5], [4]]


@pytest.mark.parametrize("seed", range(4))
def test_undo_goes_back_through_every_change_even_after_a_reload(seed):
    chance, visit, sheets = Random(seed), Visit("#/pad"), [[[], []]]
    for _change in range(14):
        entries = visit.find(id=True, data_action=True)
        entries = [entry["data-action"] for entry in entries if entry["id"].startswith("pad-entry")]
        kind = (
            chance.choice(["add"] * 4 + ["correct", "move", "delete", "delete", "wipe"]) if entries else "add"
        )
        if kind == "wipe":
            visit.tap("clean").tap("confirm")
        elif kind == "add":
            press(visit, f"{chance.randrange(30)}=")
        elif kind == "delete" and visit.tap(chance.choice(entries)).find(data_action="delete"):
            visit.tap("delete")
        elif kind == "delete":
            visit.tap("cancel")
        else:
            visit.tap(chance.choice(entries)).tap(f"seat {int(kind == 'move')}")
            press(visit, f"{chance.randrange(30, 999)}=")
        sheets += [columns(visit)] * (columns(visit) != sheets[-1])
    visit = visit.reload()
    assert len(sheets) > 10
    for sheet in reversed(sheets[:-1]):
        assert columns(visit.tap("undo")) == sheet
    assert "nothing to take back" in visit.tap("undo").notice


def test_undo_clears_a_half_typed_turn_before_it_takes_one_off_the_sheet():
    visit = press(Visit("#/pad"), "3= 4").tap("undo")
    assert columns(visit) == [[3], []]
    assert columns(press(visit, "5=")) == [[3], [5]]


def test_undo_takes_back_the_last_entry_of_a_sheet_that_remembers_no_changes():
    entry = {"seat": 0, "points": 3, "qwirkles": 0, "out": False}
    sheet = {"format": 1, "names": ["A", "B"], "entries": [entry] * 2, "pending": entry | {"points": 0}}
    assert columns(Visit("#/pad", storage=FakeStorage(pad=json.dumps(sheet))).tap("undo")) == [[3], []]


def test_undo_brings_back_no_entry_of_a_player_who_has_left():
    visit = press(Visit("#/pad").tap("names").enter("players", "3").tap("close"), "1=2=3=")
    visit.tap("correct 2").tap("delete").tap("names").enter("players", "2").tap("close")
    assert columns(visit.tap("undo").reload()) == [[1], []]


@pytest.mark.parametrize(
    ("written", "typed", "total"),
    [("3Q", "9", 9), ("3O", "9", 9), ("3Q", "9Q", 21), ("3", "Q", 15), ("3", "Q2", 14), ("13Q", "<4", 26)],
)
def test_typing_over_an_entry_replaces_all_of_it(written, typed, total):
    for taken_up in "correct 0", "undo":
        visit = press(Visit("#/pad"), written + "=").tap(taken_up)
        assert totals(press(visit, typed + "=")) == [total, 0]


def test_undoing_a_deletion_keeps_a_half_typed_turn():
    visit = press(Visit("#/pad"), "3= 4= 5").tap("correct 0").tap("delete").tap("undo")
    assert columns(press(visit, "=")) == [[3, 5], [4]]


def test_undoing_a_clean_sheet_brings_back_whose_turn_it_was_and_what_they_had_typed():
    visit = press(Visit("#/pad"), "3= 4").tap("clean").tap("confirm").tap("undo")
    assert columns(press(visit, "=")) == [[3], [4]]


def test_a_deletion_is_undone_after_a_player_joins():
    visit = press(Visit("#/pad"), "3= 4=").tap("correct 0").tap("delete")
    assert columns(visit.tap("names").enter("players", "3").tap("close").tap("undo")) == [[3], [4], []]


def test_a_correction_that_changes_nothing_is_not_a_step_to_undo():
    visit = press(Visit("#/pad"), "3= 4=").tap("correct 0").tap("write")
    assert columns(visit.tap("undo")) == [[3], []]


def test_a_long_sheet_forgets_its_oldest_changes_and_not_its_latest():
    scores = Scores()
    for _turn in range(MOST_UNDOS):
        scores.add()
    scores.delete(0)
    scores.undo()
    assert (len(scores.entries), scores.entries[0].blank) == (MOST_UNDOS, False)
    assert len(scores.undos) == MOST_UNDOS - 1


def test_a_sheet_that_is_begun_on_a_first_visit_follows_its_player_s_later_name():
    visit = press(Visit("#/pad"), "3=").reload()
    visit.app.people.change(visit.app.people.me, "Ann", "fox")
    assert "Ann 3" in visit.reload().text
