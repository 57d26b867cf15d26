"""The tutorials that the build draws, and Python's taking over from them."""

import gzip
import json
import re

import pytest

from parlour.catalogue import CATALOGUE
from parlour.ui.app import App
from parlour.ui.kit.effects import Announce
from parlour.ui.kit.i18n import LANGUAGES
from parlour.ui.screens.invitation import tutorial_of
from tests.ui.harness import FakeHost, Visit

GAMES = [game for game in CATALOGUE if tutorial_of(game)]


def file_of(site, game, language):
    folder = re.search(f'name="parlour-tour-{game}" content="(.*?)"', site["index.html"].decode())[1]
    return site[f"{folder}/{language}.json"]


def markup(tour, step):
    return "".join(tour["pieces"][number] for number in step["screen"])


def taken_over(address, step, slips=0, seen=(), language="en"):
    visit = Visit.__new__(Visit)
    visit.host = FakeHost(languages=[language])
    visit.app = App(visit.host, address, json.dumps({"seen": seen, "step": step, "slips": slips}))
    return visit


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_costs_at_most_60_kb_in_any_language(site, game):
    assert max(len(gzip.compress(file_of(site, game, language))) for language in LANGUAGES) <= 60_000


@pytest.mark.parametrize("game", GAMES)
def test_python_takes_over_at_any_step_with_the_same_markup_and_goes_on_from_there(site, game):
    tour = json.loads(file_of(site, game, "uk"))
    steps = tour["steps"]
    for number, step in enumerate(steps):
        visit = taken_over(f"#/{game}/learn", number, language="uk")
        assert visit.host.frame.screen == markup(tour, step), number
        assert visit.host.frame.sprites == tour["sprites"]
        assert all(isinstance(effect, Announce) for effect in visit.host.effects)
        assert not any(words in step["told"]["words"] for words in visit.spoken)
        if step is not steps[-1]:
            if "wrong" in step:
                visit.app.act(*step["leads"])
            rest = next(later for later in steps[number + 1 :] if later["wait"] is None)
            assert visit.wait().host.frame.screen == markup(tour, rest), number
    assert visit.app.screen.done


@pytest.mark.parametrize("game", GAMES)
def test_the_drawn_steps_say_what_python_says(site, game):
    steps = json.loads(file_of(site, game, "en"))["steps"]
    visit = Visit(f"#/{game}/learn")
    while due := visit.app.screen.due:
        visit.tap(due.action).wait()
    spoken = [words for words in visit.spoken if "question mark" not in words]
    assert " ".join(step["told"]["words"] for step in steps).split() == " ".join(spoken).split()


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_touch_and_the_way_from_the_lobby_are_drawn_as_python_draws_them(site, game):
    tour = json.loads(file_of(site, game, "en"))
    last = len(tour["steps"]) - 1
    screen = taken_over(f"#/{game}/learn?from=lobby", last, slips=1).host.frame.screen
    assert screen == markup(tour, tour["steps"][last]).replace(*tour["slipped"]).replace(*tour["fromLobby"])


@pytest.mark.parametrize("game", GAMES)
def test_from_the_lobby_it_ends_where_play_leads(site, game):
    last = len(json.loads(file_of(site, game, "en"))["steps"]) - 1
    (ending,) = taken_over(f"#/{game}/learn?from=lobby", last).find(id="tour-play")
    (play,) = Visit().find(id=f"play-{game}")
    assert ending["href"] == play["href"]


def test_a_tutorial_that_was_skipped_counts_as_seen():
    assert not taken_over("#/qwirkle?from=lobby", None, seen=["qwirkle"]).wait(1).find(id="invitation")
    assert taken_over("#/qwirkle?from=lobby", None, seen=["tokyo"]).wait(1).find(id="invitation")
