"""Nothing is lost: to a reload, to full storage, to a second tab or to damage."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.core.chance import Chance
from parlour.ui.api.request import usual_seats
from parlour.ui.app import PAGES
from parlour.ui.screens.people.statistics import Tally, by_game
from parlour.ui.storage.archive import export_all
from tests.strategies import mangled, tampered
from tests.tables import play_out
from tests.ui.harness import FakeStorage, Visit

PUZZLE = "#/tokyo?seed=1&deal=shuffled"
A, B, C = "swap r1c1 r9c9", "swap r2c2 r8c8", "swap r3c3 r7c7"


def stored_moves(storage):
    return sorted(
        json.loads(text)["record"]["moves"] for key, text in storage.items() if key.startswith("match:")
    )


def imported(data, visit=None):
    visit = (visit or Visit()).go("#/matches")
    visit.app.act("import", data if isinstance(data, bytes) else data.encode(errors="surrogatepass"))
    return visit.wait(0.01)


def test_with_full_storage_play_goes_on_and_is_saved_once_there_is_room():
    visit = Visit(PUZZLE).move(A)
    storage = visit.host.storage
    storage.full = True
    visit.move(B)
    assert "cannot save" in visit.text
    assert len(visit.go("#/").go("#/tokyo").match.turns) == 2
    assert len(parlour.loads(visit.tap(f"export-match {visit.saved[0].id}").host.downloads[0][1]).turns) == 2
    storage.full = False
    assert "cannot save" not in visit.move(C).text
    assert stored_moves(storage) == [[A, B, C]]


def test_a_second_tab_follows_the_first():
    first = Visit(PUZZLE).move(A)
    second = first.reload()
    first.move(B)
    second.app.stored_elsewhere(first.autosave.save.key)
    second.wait(0.01).move(C)
    assert stored_moves(first.host.storage) == [[A, B, C]]


@pytest.mark.parametrize("then", [[C], [B], [B, A]])
def test_two_tabs_that_miss_each_others_moves_lose_none(then):
    first = Visit(PUZZLE).move(A)
    second = first.reload()
    first.move(B).move(C)
    for move in then:
        second.move(move)
    kept = stored_moves(first.host.storage)
    for played in ([A, B, C], [A, *then]):
        assert any(moves[: len(played)] == played for moves in kept)
    assert [turn.move for turn in second.reload().match.turns][: len(then) + 1] == [A, *then]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (A, "swap r0c0 r1c1", "Move 1"),
        ('"format":2', '"format":9', "newer Parlour"),
        ('"fox"]]}', "", "cut off"),
    ],
)
def test_a_bad_save_is_set_aside_for_export(old, new, cause):
    visit = Visit(PUZZLE).move(A)
    storage, key = visit.host.storage, visit.autosave.save.key
    damaged = storage[key] = storage[key].replace(old, new, 1)
    visit = visit.reload()
    assert cause in visit.text
    assert visit.go(PUZZLE).match.turns == []
    assert visit.go("#/matches").tap("export-unreadable 0").host.downloads[0][1] == damaged


def test_damaged_settings_are_set_aside_and_unknown_ones_kept():
    visit = Visit(storage=FakeStorage(settings="{oops"))
    assert [visit.app.store.read(key) for key in visit.app.saves.unreadable()] == ["{oops"]
    visit = Visit(storage=FakeStorage({"person:me": '{"format":1}'}))
    visit.host.storage["settings:me"] = '{"format":3,"future":[1],"pace":7}'
    visit.tap("open settings").enter("look theme", "dark")
    kept = {"format": 3, "future": [1], "pace": 7, "theme": "dark"}
    assert all(json.loads(visit.host.storage["settings:me"])[name] == kept[name] for name in kept)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_everything_moves_to_another_device_through_an_editor(encoding):
    here = Visit(PUZZLE).move(A).go("#/qwirkle?seed=1").wait()
    here.app.settings.set("theme", "dark")
    text = here.go("#/matches").tap("export-all").host.downloads[0][1]
    data = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    there = imported(data)
    assert "2 matches imported" in there.notice
    assert there.saved == here.saved
    assert there.host.frame.theme == "dark"
    assert "2 were here already" in imported(data, there).notice


def test_an_import_takes_no_move_away():
    visit = Visit(PUZZLE).move(A)
    earlier, other = visit.autosave.save.dumps(), visit.move(C).autosave.save.dumps()
    visit.tap("undo").move(B)
    assert "1 was here already" in imported(earlier, visit).notice
    assert stored_moves(imported(other, visit).host.storage) == [[A, B], [A, C]]
    assert [save.place for save in visit.saved if save.record.moves == (A, B)] == [json.loads(other)["id"]]


def test_one_damaged_match_does_not_spoil_an_archive():
    text = export_all(Visit(PUZZLE).move(A).go("#/qwirkle?seed=1").app.store)
    visit = imported(text.replace(A, "swap r1c1"))
    assert "1 match imported. 1 is damaged and set aside. Move 1" in visit.notice
    assert len(visit.app.saves.unreadable()) == 1


def test_a_bare_record_imports_and_a_huge_one_does_not():
    text = parlour.new_match("qwirkle", seed=1).dumps()
    assert "1 match imported" in imported(text).notice
    assert "too large" in imported(text + " " * 4_000_000).notice


@pytest.fixture(scope="module")
def archive():
    return export_all(Visit("#/qwirkle?seed=1").wait().move().app.store)


@given(data=st.data())
def test_whatever_is_imported_gets_an_answer_and_leaves_the_app_working(archive, data):
    whole = json.loads(archive)
    damaged = mangled(archive) | (tampered(whole) | tampered(whole["matches"][0])).map(json.dumps)
    visit = imported(data.draw(damaged))
    assert "imported" in visit.notice
    assert visit.go("#/").go("#/qwirkle").wait().session


def test_statistics_mark_what_was_assisted_and_leave_out_what_is_unfinished():
    visit = Visit("#/qwirkle?seed=9")
    matches = [play_out(parlour.new_match("qwirkle", 2, seed)) for seed in (1, 2, 3)]
    for number, match in enumerate(matches):
        visit.sit(match, *usual_seats(2), assisted=number == 2)
    honest = matches[:2]
    wins = [0 in match.winners for match in matches]
    assert by_game(visit.app.people.me, visit.app.saves.results()) == {
        "Qwirkle": Tally(3, sum(wins), helped=wins[2], best=max(match.scores[0] for match in honest))
    }


def test_deleting_asks_first():
    visit = Visit(PUZZLE).move(A)
    action = f"delete {visit.autosave.save.id}"
    assert stored_moves(visit.go("#/matches").tap(action).tap("close").host.storage) == [[A]]
    assert stored_moves(visit.tap(action).tap("confirm").host.storage) == []


def tell(visit):
    """Another tab has written the match that this one shows."""
    visit.app.stored_elsewhere(visit.autosave.save.key)
    return visit.wait(0.01)


def test_an_undo_is_saved_though_another_tab_has_touched_the_draft():
    first = Visit(PUZZLE).move(A).move(B)
    first.reload().tap("card r1c1")
    tell(first).tap("undo")
    assert stored_moves(first.host.storage) == [[A]]
    assert stored_moves(first.move(C).host.storage) == [[A, C]]


def test_a_move_made_while_another_tab_opens_the_match_is_kept_and_followed():
    first = Visit(PUZZLE).move(A)
    second = Visit(storage=first.host.storage)
    second.app.arrive(first.host.address)
    first.move(B)
    second.wait(0.01).tap("card r1c1")
    assert stored_moves(first.host.storage) == [[A, B]]
    assert [turn.move for turn in second.match.turns] == [A, B]


@pytest.mark.parametrize("told", [True, False])
def test_a_move_that_found_no_room_and_another_tabs_move_are_both_kept(told):
    first = Visit(PUZZLE).move(A)
    second, storage = first.reload(), first.host.storage
    storage.full = True
    first.move(B)
    storage.full = False
    second.move(C)
    (tell(first) if told else first).app.settings.set("sound", False)
    assert stored_moves(storage) == [[A, B], [A, C]]


def test_following_another_tab_closes_a_dialog_about_the_old_position():
    first = Visit("#/qwirkle?seed=7").wait()
    second = first.reload().tap("menu").tap("open share")
    first.move().wait()
    second.app.stored_elsewhere(first.autosave.save.key)
    assert not second.host.frame.dialog
    assert second.wait().match.record() == first.match.record()


def test_a_new_match_is_dealt_though_another_tab_moves_meanwhile():
    first = Visit(PUZZLE).move(A)
    second = first.reload().tap("menu").tap("open new-match tokyo").tap("start")
    second.app.act("start")
    first.move(B)
    assert tell(second).match.turns == []


def test_a_hint_is_not_forgotten_by_leaving_before_the_first_move():
    visit = Visit(PUZZLE)
    visit.tap("hint").wait()
    visit.tap("menu").tap("open new-match tokyo").tap("start")
    assert [save.assisted for save in visit.saved] == [False, True]


def test_a_save_under_another_name_than_its_own_is_damaged():
    text = Visit(PUZZLE).autosave.save.dumps()
    visit = Visit(storage=FakeStorage({"match:other": text}))
    assert (visit.saved, visit.app.saves.unreadable()) == ([], ["match:other"])


def test_whatever_a_save_may_hold_an_archive_may_too():
    deepest = json.loads("[" * 14 + "]" * 14)
    visit = Visit().sit(parlour.new_match("qwirkle", seed=1), notes={"deep": deepest})
    assert visit.saved
    assert "1 match imported" in imported(export_all(visit.app.store)).notice


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        ("yellow-dwarf", {"options": {"target": 9}}, "above the starting chips"),
        ("qwirkle", {"options": {"tokens": True, "variant": "select"}}, "plain board"),
        ("tokyo", {"deal": "abc"}, "deal is damaged"),
    ],
)
def test_a_fault_that_only_one_game_knows_is_put_into_words(game, change, cause):
    record = json.loads(parlour.new_match(game, seed=1).dumps())
    assert cause in imported(json.dumps(record | change)).notice


@pytest.mark.parametrize("seed", range(8))
def test_no_order_of_moves_news_and_full_storage_loses_a_move(seed):
    chance, first = Chance("tabs", seed), Visit(PUZZLE)
    tabs, storage, lines = [first, first.reload()], first.host.storage, []
    for _step in range(15):
        tab = chance.pick(tabs)
        storage.full = chance.below(3) == 0
        if chance.below(2):
            tell(tab)
        if chance.below(3):
            lines.append([turn.move for turn in tab.move(chance.pick([A, B, C])).match.turns])
        else:
            tab.tap("card r1c1")
    storage.full = False
    for tab in tabs:
        tell(tab)
    kept = stored_moves(storage)
    assert [line for line in lines if not any(moves[: len(line)] == line for moves in kept)] == []


def test_a_damaged_original_stays_while_its_copy_finds_no_room():
    storage = FakeStorage(settings="{oops")
    storage.full = True
    assert Visit(storage=storage).host.storage == {"settings": "{oops"}


def test_a_damaged_pad_is_not_written_over_while_its_copy_finds_no_room():
    storage = FakeStorage(pad="{oops" + " " * 500)
    storage.quota = 600
    Visit("#/pad", storage=storage).tap("digit 7")
    assert any(text.startswith("{oops") for text in storage.values())


def test_a_shelved_match_is_not_offered():
    visit = Visit(PUZZLE).move(A)
    visit.go("#/").app.saves.shelve(visit.saved[0])
    assert "Continue" not in visit.reload().text
    assert visit.go(PUZZLE).match.turns == []


@pytest.mark.parametrize("text", ['{"format":9}', "{oops"])
def test_a_save_that_turned_unreadable_during_play_is_not_written_over(text):
    visit = Visit(PUZZLE).move(A)
    key = visit.saved[0].key
    visit.host.storage[key] = text
    assert visit.move(B).host.storage[key] == text
    assert visit.reload().match.record().moves == (A, B)


def test_the_assisted_mark_is_never_lost():
    first = Visit(PUZZLE).move(A)
    second = first.reload()
    first.tap("hint").wait()
    assert second.move(B).reload().session.assisted
    assert second.move(C).reload().session.assisted
    link = first.tap("menu").tap("open share").enter("what", "match").tap("copy").host.copied[0]
    assert Visit("#" + link.partition("#")[2]).session.assisted
    assert imported(export_all(first.app.store)).saved[0].assisted


@pytest.mark.parametrize("address", [f"#/{page}" for page in PAGES])
def test_every_screen_warns_before_storage_fills_and_when_it_is_full(address):
    storage = FakeStorage()
    assert "nearly full" not in Visit(address, storage=storage).text
    storage.quota = 100_000
    visit = Visit(address, storage=storage)
    assert "nearly full" in visit.text
    storage.full = True
    visit.app.settings.set("sound", False)
    visit.app.redraw()
    assert "cannot save" in visit.text


def test_with_a_match_in_two_tabs_neither_leaves_the_table_and_only_one_moves_the_bots():
    used = Visit("#/yellow-dwarf?seed=3&seats=person,easy,easy,easy").wait()
    idle, key = used.reload().wait(), used.saved[0].key
    while not used.session.view.settled:
        if used.session.host.can_act:
            used.move()
        for tab in (idle, used):
            tab.app.stored_elsewhere(key)
            assert "Setting the table" not in tab.text
            tab.wait(0.3)
    assert (tell(idle).match, idle.host.questions, len(used.saved)) == (used.match, [], 1)


def test_a_tab_that_follows_moves_the_bots_once_the_other_has_gone():
    used = Visit("#/qwirkle?seed=7").wait()
    idle = used.reload()
    used.move()
    assert tell(idle).wait(5).match.to_move == 1
    assert idle.wait().match.to_move == 0
