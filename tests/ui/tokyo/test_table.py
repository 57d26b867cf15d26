import pytest

from parlour.core.work import at_once
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.grid import LINES
from parlour.games.tokyo.solver import Solution
from parlour.ui.games.tokyo.best_line import BestLineOf
from parlour.ui.kit.effects import Fly
from tests.ui.tokyo.playing import dealt, having, plain, table, taps, win


def names(lines):
    return set(map(str, lines))


def test_every_target_says_whether_it_is_met():
    visit = table()
    met = names(visit.session.view.met)
    assert having(visit, "met") == met
    assert having(visit, "unmet") == names(LINES) - met
    assert len(visit.find(class_="tk-mark")) == len(met) == 9
    assert visit.find(aria_label="Row 2: met")
    assert visit.find(aria_label="Row 1: not met")
    assert "This deal can be won in 13 swaps." in visit.text
    assert "may have no solution" in table(deal="shuffled").text


def test_a_met_line_lights_its_equality_with_the_multivalues():
    visit = taps(table(), "line row2")
    assert having(visit, "lit") == {"r2c1", "r2c3", "r2c5", "r2c7"}
    assert having(visit, "within") == {"r2c2", "r2c4", "r2c6", "r2c8", "r2c9"}
    assert visit.find(aria_label="multivalue as 10 divided by 5 equals multivalue as 2")
    assert having(taps(visit, "line row2"), "within") == set()


def test_an_unmet_line_says_what_it_lacks():
    assert "Row 5 is not met. It has no operator" in taps(table(), "line row5").text


def test_a_preview_shows_what_the_swap_then_does():
    visit = taps(table(), "r2c1", "r5c5")
    gained, broken = having(visit, "gained"), having(visit, "broken")
    assert broken
    assert "Breaks: " in visit.text
    assert visit.match.turns == []
    event = taps(visit, "confirm").session.view.log[-1]
    assert (gained, broken) == (names(event["gained"]), names(event["broken"]))
    assert having(visit, "moved") == {"r2c1", "r5c5"}


def test_a_line_can_be_looked_at_within_a_preview():
    visit = taps(table(), "r7c8", "r3c1")
    assert "row7" in having(visit, "gained")
    assert "Row 7 is met." in taps(visit, "line row7").text
    assert taps(visit, "confirm").match.record().moves == ("swap r7c8 r3c1",)


def test_cards_travel_once_to_the_preview_and_back_if_it_is_dropped():
    def flights(*actions):
        visit.host.effects.clear()
        taps(visit, *actions)
        return {(e.source[4:], e.target[4:]) for e in visit.host.effects if isinstance(e, Fly)}

    visit = table()
    assert flights("r1c1", "r5c5") == {("r1c1", "r5c5"), ("r5c5", "r1c1")}
    assert flights("r9c9") == {("r5c5", "r9c9"), ("r1c1", "r5c5"), ("r9c9", "r1c1")}
    assert flights("confirm") == set()


def test_a_drag_makes_the_same_drafts_as_taps():
    visit = table()
    for place, move in [("card r4c4", "swap r1c1 r4c4"), ("deck number", "discard r1c1 number")]:
        visit.app.act("grab", "card r1c1")
        visit.app.act("drop", "card r1c1", place)
        assert taps(visit, "confirm").match.turns[-1].move == move


def test_a_discard_needs_a_card_and_lands_on_its_pile():
    visit = taps(table(), "deck number")
    assert "First choose the card" in visit.notice
    assert "May break: column 9 and quadrant 3." in taps(visit, "r1c9", "deck number").text
    taps(visit, "confirm")
    assert visit.find(id="tk-pile-operator", aria_label="Discard pile: divided by")
    assert "Number deck, 5 cards" in visit.text


def test_stopping_asks_first():
    visit = taps(table(), "stop")
    assert taps(visit, "cancel").match.turns == []
    assert "Stopped at 9 of 30" in taps(visit, "stop", "confirm").text


def test_undo_takes_a_draft_back_step_by_step():
    visit = taps(table(), "r1c1", "r5c5")
    assert having(taps(visit, "undo"), "chosen") == {"r1c1"}
    assert having(taps(visit, "undo"), "chosen") == set()


def test_hints_give_the_line_then_the_card_then_the_swap():
    visit = taps(table(), "hint")
    assert len(having(visit, "pointed")) == 1
    assert having(visit, "hinted") == having(visit, "chosen") == set()
    (card,) = having(taps(visit, "hint"), "hinted")
    assert having(visit, "chosen") == set()
    assert card in having(taps(visit, "hint"), "chosen")
    assert taps(visit, "confirm").match.scores[0] > 9
    assert having(visit, "pointed") == set()


def test_a_reload_keeps_the_draft():
    assert having(taps(table(), "r1c1", "r5c5").reload(), "chosen") == {"r1c1", "r5c5"}
    proving = taps(table(prove=True), "line row2", "r2c1", "value 10", "r2c3", "equals", "r2c5").reload()
    assert proving.find(aria_label="multivalue as 10 divided by equals multivalue")
    assert proving.find(data_action="value 2")


@pytest.mark.parametrize(
    "draft",
    [
        7,
        "proof",
        {"cells": []},
        {"cells": ["r0c0"]},
        {"cells": [["r1c1"]]},
        {"line": "row2", "proof": [["r1c1", 0]]},
        {"line": "row2", "proof": [["r2c1", "<b>"], "="]},
        {"line": "row2", "proof": ["="] * 500},
    ],
)
def test_a_damaged_draft_is_dropped(draft):
    visit = table().sit(dealt(prove=True), draft=draft)
    assert visit.session.table.draft() is None


def test_prove_it_finds_nothing_and_answers_a_false_proof():
    visit = taps(table(prove=True), "line row2")
    assert having(visit, "met") == having(visit, "lit") == having(visit, "in-use") == set()
    assert "two sides" in taps(visit, "r2c1", "value 7", "r2c3", "r2c7", "confirm").notice
    assert "outside the line" in taps(visit, "r1c1").notice
    assert "only once" in taps(visit, "r2c1").notice
    taps(visit, "equals", "r2c4", "confirm")
    assert plain(visit.notice) == "Left side: [7] ÷ 5 = 7/5. Right side: 9. Both must be 2."
    assert having(visit, "lit") == {"r2c1", "r2c3", "r2c7", "r2c4"}


def test_prove_it_takes_any_true_proof_and_a_new_one():
    visit = taps(table(prove=True), "line row2", "r2c4", "r2c2", "r2c1", "value 7", "equals", "r2c5")
    assert having(taps(visit, "value 2", "confirm"), "met") == {"row2"}
    taps(visit, "reprove", "r2c1", "value 2", "equals", "r2c5", "value 7", "r2c2", "r2c7", "confirm")
    assert plain(visit.spoken[-1]) == "Proved, row 2: [2] = [7] \N{MINUS SIGN} 5. Score: 1."


def test_prove_it_goes_on_after_the_last_swap():
    visit = table(prove=True)
    for _swap in range(20):
        visit.move("swap r1c1 r1c2")
    assert "The moves are spent" in taps(visit, "r1c1").notice
    assert taps(visit, "hint", "hint", "hint", "confirm").match.scores == (1,)


@pytest.mark.parametrize(("spared", "points"), [(2, 30), (0, 30), (2, 29)])
def test_only_a_win_that_is_shorter_than_par_is_called_best_known(spared, points, monkeypatch):
    par = len(winning_line(dealt()))
    line = Solution(((0, 1),) * (par - spared), points)
    monkeypatch.setattr(BestLineOf, "work", lambda *_: at_once(line))
    name = "known" if spared and points == 30 else "found"
    assert f"Best {name}: {points} in {par - spared} swaps" in win(table()).text


def test_the_result_has_stars_and_a_best_line_that_really_wins():
    visit = win(table(), wasted=1)
    assert "Solved!" in visit.text
    assert visit.find(aria_label="2 stars of 3")
    assert "Best known: 30 in" in visit.text
    line = taps(visit, "best-line").app.dialog.line
    assert len(line.swaps) <= len(winning_line(visit.match))
    taps(visit, *["step 1"] * len(line.swaps))
    assert "Score: 30." in visit.host.frame.dialog
    taps(visit, "close", "try-again")
    assert (visit.match.turns, visit.match.setup, visit.session.assisted) == ([], dealt().setup, True)


def test_a_review_shows_the_coach_s_whole_move_and_offers_no_play():
    visit = taps(table(), "r1c1", "r1c2", "confirm", "stop", "confirm")
    visit.go(f"#/review?match={visit.autosave.save.id}")
    visit.app.act("review-to 0")
    assert len(having(taps(visit, "review-coach"), "chosen")) == 2
    assert not visit.find(data_action="confirm")
    assert "Row 2 is met." in taps(visit, "r2c2").text
    assert "Column 2 is met." in taps(visit, "r2c2").text


def test_the_form_has_every_option_and_the_deal_number():
    visit = taps(table(), "menu", "open new-match tokyo")
    for name, value in {"level": "2", "deal": "shuffled", "moves": "30", "prove": "True"}.items():
        visit.enter(f"option {name}", value)
    setup = visit.enter("seed", "77").tap("start").match.setup
    assert (setup.seed, setup.options) == (77, {"level": 2, "deal": "shuffled", "moves": 30, "prove": True})


def test_a_false_proof_shows_its_working_and_says_what_comes_first():
    visit = taps(table(prove=True), "line row2", "r2c6", "r2c2", "r2c7", "r2c8", "r2c1", "value 3", "equals")
    told = plain(taps(visit, "r2c4", "confirm").notice)
    assert (
        told == "Left side: 17 − 5 × [3] = 17 − 15 = 2. Right side: 9. Both must be 2. Do × before + and −."
    )


def test_a_hint_leaves_a_half_built_proof_or_gives_it_back():
    visit = taps(table(prove=True), "line row2", "r2c4", "r2c2")
    begun = visit.session.table.draft()
    assert taps(visit, "hint", "hint").session.table.draft() == begun
    assert "Undo brings back" in taps(visit, "hint").notice
    assert taps(visit, "hint", "undo").session.table.draft() == begun
