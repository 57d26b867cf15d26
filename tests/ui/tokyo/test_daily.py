from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from parlour.core.work import at_once, finish
from parlour.games.tokyo.solver import Solution
from parlour.ui.history.archive import export_all, import_file
from parlour.ui.sharing.dialogs import Share
from parlour.ui.storage.save import Save, Standing
from parlour.ui.tokyo import best_line
from parlour.ui.tokyo.days import Calendar, invitation
from parlour.ui.tokyo.stars import stars_for
from tests.ui.harness import Visit
from tests.ui.tokyo.playing import dealt, taps, win

DAILY = "#/tokyo/daily"
TODAY = date(2026, 3, 14)


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    """These tests end many games, and do not look at the best line."""
    monkeypatch.setattr(best_line, "solve", lambda _view: at_once(Solution((), 0)))


def begun(**host):
    visit = Visit(DAILY, **host)
    return visit.tap(visit.find(id="tk-begin-1")[0]["data-action"])


def calendar(visit):
    return Calendar(visit.app.store.saves(["tokyo"]))


def won_on(day):
    """A save that claims the day. The calendar does not replay saves, so any deal's cards will do."""
    save = Save.of(dealt(level=1), datetime.now(UTC), notes={"daily": str(day)})
    setup = replace(save.record.setup, seed=invitation(day, 1).seed)
    return replace(save, record=replace(save.record, setup=setup), standing=Standing(True, (30,), (0,)))


@pytest.mark.parametrize(
    ("level", "deal"),
    [
        (1, "difsMpfsjbtoPqqMxgkMprPsPPmiePPcidoeecmjmxfMPjgqbgrlnPprPPthxolMPlPhhkcMMxMnaMaxn"),
        (2, "gfgTrmnxpcfseaaTgrPbPhnPpebMMrmcfdPxsxMTsPTctPbmjdxpMxqjklhPoiTPMojlMaliTtkxToikn"),
        (3, "DlmbPigThMisjPTkgPnrPpbsofhaqjceTgDxMfrqxnxddmpcTPxhxtjDktraDmqMModtfcoixlPMnMDep"),
    ],
)
def test_a_date_gives_the_same_deal_for_ever(level, deal):
    setup = finish(invitation(TODAY, level).deal()).setup
    assert (setup.seed, setup.deal[:81]) == (20260314, deal)


@pytest.mark.parametrize(("moves", "stars"), [(9, 3), (10, 3), (11, 2), (13, 2), (14, 1)])
def test_stars_against_a_par_of_ten(moves, stars):
    assert stars_for(moves, 10, assisted=False) == stars
    assert stars_for(moves, 10, assisted=True) == 1


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [
        ((), 0, 0),
        ((0, 1, 2), 3, 3),
        ((1, 2), 2, 2),
        ((2, 3), 0, 2),
        ((0, 2, 3, 4), 1, 3),
        ((-1, 0, 1), 3, 3),
        ((0, 0, 1), 2, 2),
        (tuple(range(80)), 80, 80),
    ],
)
def test_streaks(days_ago, streak, longest):
    days = Calendar(won_on(TODAY - timedelta(days=ago)) for ago in days_ago)
    assert (days.streak(TODAY), days.longest_streak) == (streak, longest)


def test_the_first_and_last_dates_do_no_harm():
    days = Calendar([won_on(date.min), won_on(date.max)])
    assert (days.streak(TODAY), days.longest_streak) == (0, 1)


@pytest.mark.parametrize("note", [None, 20260314, ["2026-03-14"], "", "2026-02-30", "2026-03-13", "<b>"])
def test_a_note_that_the_match_does_not_bear_out_counts_for_nothing(note):
    assert Calendar([won_on(TODAY)]).won == {TODAY}
    assert Calendar([replace(won_on(TODAY), notes={"daily": note})]).puzzles == {}


def test_an_easier_game_with_the_day_s_number_is_not_the_daily_puzzle():
    visit = Visit().sit(dealt(seed=20260314, level=1, moves=30), notes={"daily": "2026-03-14"})
    assert calendar(visit).puzzles == {}


def test_the_date_is_local_and_fixed_when_the_puzzle_is_begun():
    visit = begun(today=datetime(2026, 3, 14, 23, 59, tzinfo=timezone(timedelta(hours=-8))))
    visit.wait(120).go(DAILY)
    assert "15 March 2026" in visit.text
    assert "Continue 14 March 2026, level 1" in visit.text
    win(visit.go(visit.find(class_="button", href=True)[0]["href"]))
    assert calendar(visit).won == {TODAY}
    assert visit.go(DAILY).find(data_action="begin 2026-03-15 1")


def test_the_page_turns_over_at_midnight():
    visit = Visit(DAILY, today=datetime(2026, 3, 14, 23, 59, 50, tzinfo=UTC))
    assert visit.wait(30).find(data_action="begin 2026-03-15 1")


def test_the_result_gives_nothing_away_and_no_later_try_loses_the_day():
    visit = win(begun())
    par = visit.sitting.view.par
    result = (
        "EQUALIS Tokyo, 14 March 2026, level 1\n"
        f"★★★ 30 of 30 in {par} moves, with par at {par}.\n"
        "https://example.org/parlour/#/tokyo/daily"
    )
    assert taps(visit, "copy-result").host.copied == [result]
    taps(visit, "undo", "stop", "confirm", "try-again")
    assert calendar(visit).stars([TODAY]) == 3
    assert "Try 3." in taps(visit, "stop", "confirm", "copy-result").host.copied[-1]
    assert taps(visit.go(DAILY), "copy 2026-03-14 1").host.copied[-1] == result


def test_a_second_try_can_win_the_day_but_help_carries_over():
    visit = taps(begun(), "hint", "cancel", "stop", "confirm")
    assert calendar(visit).won == set()
    result = taps(win(taps(visit.go(DAILY), "begin 2026-03-14 1")), "copy-result").host.copied[-1]
    assert "★☆☆" in result
    assert "Played with help. Try 2." in result
    assert calendar(visit).streak(TODAY) == 1


def test_export_and_import_carry_the_streak_and_a_shared_link_does_not():
    visit = win(begun())
    other = Visit()
    finish(import_file(other.app.store, export_all(visit.app.store).encode(), other.host.now()))
    assert calendar(other).stars([TODAY]) == 3
    share = taps(visit, "open share").app.dialog
    assert isinstance(share, Share)
    share.on_what("match")
    friend = Visit(str(share.address()))
    assert friend.match.winners == (0,)
    assert calendar(friend).won == set()
