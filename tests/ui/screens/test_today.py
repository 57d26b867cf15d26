"""The lobby's Today."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

from parlour.catalogue import CATALOGUE, load
from parlour.ui.screens import today
from parlour.ui.screens.stills import lobby_pictures
from parlour.ui.storage.apart import Apart
from tests.ui.harness import FakeStorage, Markup, Visit
from tests.ui.people.household import played
from tests.ui.screens.test_puzzles import DAILY, LATE, give_up, solve
from tests.ui.storage.test_people import family
from tests.ui.tokyo.test_daily import won_on

DAY = timedelta(days=1)


def says(visit, game):
    link = re.search(f'<a id="today-{game}".*?</a>', visit.html)[0]
    return "".join(Markup(link).words[1:])


def two_days_won():
    storage = solve(Visit(DAILY, today=LATE - DAY)).host.storage
    return solve(Visit(DAILY, storage=storage, today=LATE)).host.storage


def test_a_win_shows_at_once_and_giving_up_is_not_held_against_anyone():
    visit = Visit()
    assert says(visit, "qwirkle") == says(visit, "tokyo") == "Daily puzzle"
    assert says(solve(visit.go(DAILY).wait(1)).go("#/"), "qwirkle") == "Solved today"
    assert says(visit, "tokyo") == "Daily puzzle"
    assert give_up(Visit(DAILY)).go("#/").host.frame.screen == Visit().host.frame.screen


def test_at_midnight_the_puzzle_is_new_and_a_streak_that_ends_goes_without_a_word():
    visit = Visit(storage=two_days_won(), today=LATE)
    assert says(visit, "qwirkle") == "Solved today, 2 days in a row"
    assert says(visit.wait(3600), "qwirkle") == "Daily puzzle, 2 days in a row"
    assert visit.wait(24 * 3600).host.frame.screen == Visit().host.frame.screen


def test_the_stored_picture_is_right_on_every_later_day():
    storage = two_days_won()
    pictures = lobby_pictures(Visit(storage=storage, today=LATE).app)
    for later in (LATE + days * DAY for days in range(5)):
        picture = pictures.get(str(later.date()), pictures["screen"])
        assert picture == Visit(storage=storage, today=later).host.frame.screen
    assert list(lobby_pictures(Visit().app)) == ["screen"]


def test_a_streak_is_one_persons_and_outlasts_its_matches():
    visit, ann, bo = family("Ann", "Bo")
    for day in 12, 13:
        save = replace(won_on(date(2026, 3, day)), id=f"day{day}").with_seats([bo.seat()])
        visit.app.store.add(*save.result_entry())
    assert says(visit.go("#/").tap(f"become {bo.id}"), "tokyo") == "Daily puzzle, 2 days in a row"
    assert says(visit.tap(f"become {ann.id}"), "tokyo") == "Daily puzzle"


def test_a_turn_that_waits_is_under_today_only_and_after_the_faces():
    visit, ann, bo = family("Ann", "Bo")
    save = played(visit, ann, bo, moves=1, apart=Apart((0, 1), sent=1, turn=0))
    for person, place in (ann, "today"), (bo, "box-qwirkle"):
        ids = [each["id"] for each in visit.go("#/").tap(f"become {person.id}").find(id=True)]
        wanted = "who", "today", "box-qwirkle", f"continue-{save.place}"
        order = [name for name in ids if name in wanted]
        assert len(order) == 4 and order[0] == "who" and order[order.index(wanted[-1]) - 1] == place


def test_a_first_visit_loads_no_puzzle_code():
    program = (
        "import sys; from tests.ui.harness import Visit;"
        "from parlour.ui.screens.stills import lobby_pictures;"
        "before = set(sys.modules); lobby_pictures(Visit().app); print(*set(sys.modules) - before)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert not re.search(r"puzzle|daily|attempts|\.games\.", loaded)


def test_only_a_game_tried_about_today_has_its_puzzle_code_loaded(monkeypatch):
    storage, loaded = two_days_won(), set()
    monkeypatch.setattr(today, "load", lambda name: loaded.add(name) or load(name))
    Visit(storage=storage, today=LATE + 2 * DAY)
    assert not loaded
    Visit(storage=storage, today=LATE)
    assert loaded == {CATALOGUE["qwirkle"].daily}


def test_tomorrows_win_counts_after_a_journey_west():
    storage = solve(Visit(DAILY, today=LATE)).host.storage
    assert today.standings(Visit(storage=storage, today=LATE - DAY).app)["qwirkle"] == (False, 1)


def test_the_stored_results_are_read_once_for_all_games():
    visit = Visit()
    storage = visit.host.storage
    storage.update({f"result:{number}": "{}" for number in range(1000)})
    visit.app.store.changed("result:0")
    storage.reads = 0
    today.standings(visit.app)
    assert 1000 <= storage.reads < 2000


def test_a_win_shows_though_only_its_match_is_stored():
    visit = Visit()
    save = won_on(date(2026, 3, 14)).with_seats([visit.app.people.owner().seat()])
    visit.app.store.add(save.key, save.dumps())
    assert says(visit.reload(), "tokyo") == "Solved today"


def test_a_win_with_the_first_release_counts():
    marks = {"kind": "daily", "level": 2, "seed": 20260314, "solved": True, "mistakes": 0, "hints": 0}
    storage = FakeStorage(
        {"progress:puzzle:1773489600:c6d8e7e2": json.dumps({"format": 1, "at": 1773489600, **marks})}
    )
    assert says(Visit(storage=storage), "qwirkle") == "Solved today"


def test_a_win_in_another_tab_shows_though_the_page_is_not_told_what_changed():
    visit, _ann, _bo = family("Ann", "Bo")
    assert says(visit.go("#/"), "qwirkle") == "Daily puzzle"
    solve(Visit(DAILY, storage=visit.host.storage))
    visit.app.stored_elsewhere(None)
    assert says(visit, "qwirkle") == "Solved today"
