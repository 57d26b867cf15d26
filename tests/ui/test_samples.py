"""What a released version stored opens whole. Add samples for a new format; never change these."""

import json
from datetime import date
from pathlib import Path

import pytest

from parlour.ui.api.daily import daily_of
from parlour.ui.storage.comments import Comments
from tests.ui.harness import FakeStorage, Visit

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "storage-1.json").read_text(encoding="utf-8"))
SAVES = [json.loads(text) for key, text in STORED.items() if key.startswith("match:")]


@pytest.fixture(params=["storage", "archive"])
def visit(request):
    if request.param == "storage":
        return Visit(storage=FakeStorage(STORED))
    visit = Visit("#/matches")
    visit.app.act("import", (SAMPLES / "archive-1.json").read_bytes())
    return visit.wait()


def test_every_save_opens_with_its_moves_marks_and_draft(visit):
    for save in SAVES:
        session = visit.go(f"#/{save['record']['game']}?match={save['id']}").session
        assert [turn.move for turn in session.match.turns] == save["record"]["moves"]
        assert list(session.match.scores) == save["scores"]
        assert (session.assisted, session.table.draft()) == (save["assisted"], save["draft"])
    assert len(SAVES) == 5


def test_the_settings_the_pad_and_the_streak_are_kept(visit):
    assert (visit.host.frame.theme, visit.host.frame.pace) == ("dark", 0.45)
    assert visit.app.settings.get("qwirkle-marks", False)
    scores = visit.go("#/pad").app.screen.scores
    assert (scores.names[0], scores.totals, scores.pending.points) == ("Олена", [15, 0], 5)
    assert daily_of("tokyo", visit.app).calendar.streaks.current(date(2026, 3, 14)) == 1


def test_a_link_opens_with_its_draft():
    visit = Visit((SAMPLES / "link-1.txt").read_text(encoding="utf-8"))
    (save,) = (save for save in SAVES if save["record"]["game"] == "qwirkle")
    assert json.loads(visit.match.dumps()) == save["record"]
    assert visit.session.assisted
    assert visit.find(class_="q-tried")


def test_a_streak_from_before_there_were_results_outlasts_its_matches(visit):
    visit.app.saves.delete(visit.saved)
    assert visit.saved == []
    assert daily_of("tokyo", visit.reload().app).calendar.streaks.current(date(2026, 3, 14)) == 1


def test_a_result_and_a_pad_with_a_blank():
    visit = Visit("#/matches", storage=FakeStorage(json.loads((SAMPLES / "storage-2.json").read_bytes())))
    assert "Qwirkle 1 1 211" in visit.text
    assert visit.go("#/pad").app.screen.scores.totals == [15, 112]
    assert "–" in visit.text


def test_a_comment_stays_with_its_match():
    app = Visit(storage=FakeStorage(STORED | json.loads((SAMPLES / "comments-1.json").read_bytes()))).app
    (save,) = (save for save in SAVES if save["record"]["game"] == "qwirkle")
    assert Comments(app.store, save["id"], app.saves.get(save["id"]).record).all() == {1: "Добрий хід <b>"}
