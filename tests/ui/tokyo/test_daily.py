from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from parlour.core.work import finish
from parlour.games import restore
from parlour.games.tokyo import winning_line
from parlour.ui.api.daily import Calendar, daily_of
from parlour.ui.games.tokyo.daily import try_in
from parlour.ui.games.tokyo.days import daily_request
from parlour.ui.kit.stars import stars_for
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.save import Save, Standing
from tests.ui.harness import Visit
from tests.ui.tokyo.playing import dealt, taps, win

DAILY = "#/tokyo/daily"
TODAY = date(2026, 3, 14)
pytestmark = pytest.mark.usefixtures("no_search")


def begun(**host):
    visit = Visit(DAILY, **host)
    return visit.tap(visit.find(id="daily-begin-1")[0]["data-action"])


def calendar(visit):
    return daily_of("tokyo", visit.app).calendar


def calendar_of(saves):
    return Calendar(filter(None, map(try_in, saves)))


def won_on(day):
    """A save that claims the day. The calendar does not replay saves, so any deal's cards will do."""
    save = Save.of(dealt(level=1), datetime.now(UTC), notes={"daily": str(day)})
    setup = replace(save.record.setup, seed=daily_request(day, 1).seed)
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
    setup = finish(restore(finish(daily_request(TODAY, level).work(None)))).setup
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
    days = calendar_of(won_on(TODAY - timedelta(days=ago)) for ago in days_ago)
    assert (days.streaks.current(TODAY), days.streaks.longest) == (streak, longest)


def test_the_first_and_last_dates_do_no_harm():
    days = calendar_of([won_on(date.min), won_on(date.max)])
    assert (days.streaks.current(TODAY), days.streaks.longest) == (0, 1)


@pytest.mark.parametrize("note", [None, 20260314, ["2026-03-14"], "", "2026-02-30", "2026-03-13", "<b>"])
def test_a_note_that_the_match_does_not_bear_out_counts_for_nothing(note):
    assert calendar_of([won_on(TODAY)]).won == {TODAY}
    assert calendar_of([replace(won_on(TODAY), notes={"daily": note})]).puzzles == {}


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
    par = visit.session.view.par
    result = (
        "EQUALIS Tokyo, 14 March 2026, level 1\n"
        f"★★★ 30 of 30 in {par} moves, with par at {par}.\n"
        "https://example.org/parlour/#/tokyo/daily"
    )
    assert taps(visit, "copy-result").host.copied == [result]
    taps(visit, "try-again", "stop", "confirm", "try-again")
    assert calendar(visit).stars([TODAY]) == 3
    assert "Try 3." in taps(visit, "stop", "confirm", "copy-result").host.copied[-1]
    assert taps(visit.go(DAILY), "copy 2026-03-14 1").host.copied[-1] == result


def test_a_second_try_can_win_the_day_but_help_carries_over():
    visit = taps(begun(), "hint", "cancel", "stop", "confirm")
    assert calendar(visit).won == set()
    result = taps(win(taps(visit.go(DAILY), "begin 2026-03-14 1")), "copy-result").host.copied[-1]
    assert "★☆☆" in result
    assert "Played with help. Try 2." in result
    assert calendar(visit).streaks.current(TODAY) == 1


def test_export_and_import_carry_the_streak_and_a_shared_link_does_not():
    visit = win(begun())
    other = Visit().bring(export_all(visit.app.store))
    assert calendar(other).stars([TODAY]) == 3
    share = taps(visit, "open share").app.dialog
    assert list(share.what) == ["replay", "deal"]
    friend = Visit("#/link/" + share.what["replay"].address.word)
    assert friend.match.winners == (0,)
    assert calendar(friend).won == set()


def test_undo_after_a_win_asks_and_leaves_the_win_as_it_was():
    visit = win(begun())
    (won,) = visit.saved
    assert taps(visit, "undo").saved == [won]
    copy, kept = taps(visit, "confirm").saved
    assert (kept, copy.assisted, copy.record.moves) == (won, True, won.record.moves[:-1])
    assert calendar(visit).stars([TODAY]) == 3


def test_a_daily_in_progress_still_counts_on_one_s_other_device():
    visit = begun()
    first, *rest = winning_line(visit.match)
    taps(visit.move(first), "menu", "open share").enter("what", "match").tap("copy")
    other = Visit("#" + visit.host.copied[-1].partition("#")[2])
    for move in rest:
        other.move(move)
    assert calendar(other).stars([TODAY]) == 3


WORKSHEET = "#/tokyo/worksheet?seed=20260314&level=1"


@pytest.mark.parametrize("begin_first", [True, False])
@pytest.mark.parametrize(("look", "stars"), [(False, 3), (True, 1)])
def test_the_worksheet_hides_a_daily_s_answers_until_they_are_paid_for(begin_first, look, stars):
    visit = (begun() if begin_first else Visit()).go(WORKSHEET)
    assert not visit.find(id="tk-answers")
    if look:
        assert visit.tap("answers").find(id="tk-answers")
    start = visit.go(DAILY).find(id="daily-begin-1")[0]
    win(visit.go(start["href"]) if begin_first else visit.tap(start["data-action"]))
    assert calendar(visit).stars([TODAY]) == stars


def test_help_with_the_day_s_cards_counts_however_it_was_had():
    hinted = taps(Visit("#/tokyo?seed=20260314&moves=30"), "hint")
    reviewed = taps(begun(), "stop", "confirm")
    taps(reviewed.go(f"#/review?match={reviewed.saved[0].id}"), "review-coach")
    for visit in (hinted, reviewed):
        assert taps(visit.go(DAILY), "begin 2026-03-14 1").session.assisted
