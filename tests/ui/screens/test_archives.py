"""Export and import: the same matches, statistics and streaks arrive, and the report is true."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games import restore
from parlour.games.tokyo import winning_line
from parlour.ui.api.daily import daily_of
from parlour.ui.games.tokyo.days import daily_request
from parlour.ui.screens.people.statistics import by_game
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.save import Save
from tests.ui.harness import FakeStorage, Visit

TODAY = date(2026, 3, 14)
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
pytestmark = pytest.mark.usefixtures("no_search")


@cache
def won(day):
    match = finish(restore(finish(daily_request(day, 1).work(None))))
    for move in winning_line(match):
        match.play(move)
    return match


def stopped(seed):
    match = parlour.new_match("tokyo", seed=seed, deal="shuffled")
    match.play("stop")
    return match


def archive(saves, **other):
    return json.dumps({"format": 2, "matches": [save.to_json() for save in saves], "other": other})


def many(count):
    return [Save.of(stopped(seed % 7), NOON - timedelta(days=seed)) for seed in range(count)]


def tallies(visit):
    return by_game(visit.app.people.me, visit.app.mine.results())


def everything(visit):
    calendar = daily_of("tokyo", visit.app).calendar
    streaks = calendar.streaks.current(TODAY), calendar.streaks.longest, calendar.stars(calendar.won)
    return visit.saved, list(visit.app.mine.listed()), tallies(visit), streaks


@pytest.mark.parametrize("seed", range(12))
def test_export_then_import_gives_the_same_matches_statistics_and_streaks(seed):
    chance, here = Chance("archive", seed), Visit()
    for _step in range(8):
        day = TODAY - timedelta(days=chance.below(2))
        match, notes = won(day), chance.pick([{}, {"daily": str(day)}])
        here.sit(match.after(len(match.turns) - chance.below(2)), notes=notes, assisted=not chance.below(4))
        if here.session.ended and chance.below(2):
            here.tap("undo").tap("confirm").move(match.turns[-1].move)
        if not chance.below(4):
            here.go("#/").app.saves.delete([chance.pick(here.saved)])
    text = export_all(here.app.store)
    there = Visit().bring(text)
    assert everything(there) == everything(here)
    assert everything(there.bring(text)) == everything(here)
    assert everything(here.bring(export_all(there.app.store))) == everything(there)


def test_two_saves_that_differ_only_in_their_ids_are_both_kept_even_by_a_second_try():
    twins = [Save.of(won(TODAY), NOON) for _ in range(2)]
    visit = Visit().bring(archive(twins[:1])).bring(archive(twins))
    assert "1 match imported. 1 was here already" in visit.notice
    assert tallies(visit)["EQUALIS Tokyo"].finished == 2


def test_two_stages_of_a_match_become_one_there_and_back():
    finished = Save.of(won(TODAY), NOON)
    earlier = replace(Save.of(won(TODAY).after(2), NOON - timedelta(hours=1)), id=finished.id)
    here, there = Visit().bring(archive([finished])), Visit().bring(archive([earlier]))
    for _time in range(2):
        there.bring(export_all(here.app.store))
        here.bring(export_all(there.app.store))
    assert [len(each.saved) for each in (here, there)] == [1, 1]
    assert [len(each.app.saves.results()) for each in (here, there)] == [1, 1]


def test_an_import_shows_its_progress_and_goes_on_when_the_player_leaves_the_page():
    visit = Visit("#/matches", step_cost=0.004)
    visit.app.act("import", archive(many(100)).encode())
    assert 0 < int(visit.wait(0.4).find(tag="progress")[0]["value"]) < 100
    visit.go("#/about")
    while visit.app.importing:
        visit.wait(0.5)
    assert (visit.notice, len(visit.saved)) == ("100 matches imported.", 100)
    assert not visit.reload().notice


def test_an_import_that_the_tab_did_not_outlive_is_reported_and_can_be_finished():
    text, visit = archive(many(100)), Visit("#/matches", step_cost=0.004)
    visit.app.act("import", text.encode())
    again = visit.wait(0.4).reload()
    begun = len(again.saved)
    assert "cut short" in again.notice
    assert again.bring(text).notice == f"{100 - begun} matches imported. {begun} were here already."


def test_an_import_past_the_quota_counts_what_was_stored():
    visit = Visit()
    visit.host.storage.quota = 20_000
    stored = len(visit.bring(archive(many(60))).reload().saved)
    assert 0 < stored < 60
    assert f"{stored} matches imported. {60 - stored} found no room." in visit.notice


def test_the_work_of_an_import_is_linear():
    def reads(count):
        visit = Visit().bring(archive(many(count)))
        return visit.bring(archive(many(count))).host.storage.reads

    assert reads(400) < 2.2 * reads(200)


@pytest.mark.parametrize("place", ["matches", "other"])
def test_an_import_works_the_scores_out_again(place):
    save = Save.of(stopped(1), NOON)
    boast = replace(save, standing=replace(save.standing, scores=(30,), winners=(0,)))
    other = dict([boast.result_entry()]) | ({boast.key: boast.dumps()} if place == "other" else {})
    visit = Visit().bring(archive([boast] * (place == "matches"), **other))
    assert [each.standing for each in (*visit.saved, *visit.app.saves.results())] == [save.standing] * 2


def test_an_import_writes_over_nothing_that_it_cannot_read():
    save = Save.of(stopped(1), NOON)
    storage = FakeStorage({save.key: '{"format": 9}', "match:b": "{ours"})
    visit = Visit(storage=storage).bring(archive([save], **{"match:b": "{theirs"}))
    assert {storage[key] for key in visit.app.saves.unreadable()} == {'{"format": 9}', "{ours", "{theirs"}
    assert [each.record for each in visit.saved] == [save.record]


def test_deleting_a_daily_keeps_the_streak_and_the_statistics():
    days = TODAY, TODAY - timedelta(days=1)
    visit = Visit().bring(archive([Save.of(won(day), NOON, notes={"daily": str(day)}) for day in days]))
    before = everything(visit)[2:]
    assert "daily puzzle of 13 March 2026, level 1" in visit.text
    for save in visit.saved:
        visit.tap(f"delete {save.id}").tap("confirm")
    assert everything(visit.reload()) == ([], [], *before)
    assert before[1] == (2, 2, 6)


@pytest.mark.parametrize(("days", "left"), [("365", 367), ("30", 32), ("0", 1)])
def test_old_matches_are_deleted_together(days, left):
    saves = [replace(save, updated=save.updated + timedelta(minutes=1)) for save in many(400)]
    visit = Visit().bring(archive([*saves, Save.of(won(TODAY).after(1), NOON)]))
    assert f"Delete {401 - left} matches" in visit.tap("delete-old").enter("age", days).text
    assert len(visit.tap("confirm").saved) == left
    assert len(visit.reload().app.saves.results()) == 400


def test_a_redraw_reads_nothing_however_many_matches_there_are():
    visit = Visit().bring(archive(many(50)))
    for address, action in (("#/matches", ("paste", "x")), ("#/", ("close",))):
        visit.go(address).host.storage.reads = 0
        visit.app.act(*action)
        assert visit.host.storage.reads == 0


def test_the_list_has_plain_dates_marks_a_retry_and_leaves_out_what_has_no_moves():
    saves = [Save.of(stopped(1), NOON - timedelta(days=days)) for days in (0, 1, 40)]
    visit = Visit().bring(archive([*saves, Save.of(stopped(2).after(0), NOON)]))
    assert len(visit.find(class_="match-tools")) == 3
    for marks in ("Today, 12:00 · try 3", "Yesterday, 12:00 · try 2", "2 February 2026 Review"):
        assert marks in visit.text
