import re

import pytest

from parlour.games.tokyo.grid import LINES
from tests.ui.harness import Visit
from tests.ui.tokyo.playing import dealt


def pages(visit):
    return visit.html.split('id="tk-questions"')[1].split('id="tk-answers"')


def value(side):
    return eval(side.translate(str.maketrans("\N{MINUS SIGN}\N{MULTIPLICATION SIGN}÷\xa0", "-*/ ", "[]")))


def test_the_answers_are_true_and_only_on_the_answer_page():
    visit = Visit("#/tokyo/worksheet?seed=5&level=3")
    questions, answers = pages(visit)
    assert re.findall("<td>(.*?)</td>", questions) == [""] * len(LINES)
    assert "Find the 9 lines" in questions
    cells = re.findall("<td>(.*?)</td>", answers)
    assert (cells[:27].count("none"), cells[27:].count("none"), len(cells)) == (18, 0, 54)
    for place, cell in enumerate(cells):
        if cell != "none":
            assert [value(side) for side in cell.split("=")] == pytest.approx([place % 27 // 3 + 1] * 2)
    assert answers.count("<li>") == dealt().view(0).par
    assert visit.tap("print").host.printed == 1


def test_a_fresh_worksheet_keeps_its_number_in_the_address():
    visit = Visit("#/tokyo/worksheet")
    assert pages(visit.reload()) == pages(visit)
    seed = visit.app.screen.paper.setup.seed
    visit.enter("option level", "2").wait(1)
    assert visit.host.address == f"#/tokyo/worksheet?seed={seed}&level=2&deal=winnable"


def test_a_shuffled_deal_is_answered_with_the_best_line_found():
    assert "Best found: " in pages(Visit("#/tokyo/worksheet?seed=1&deal=shuffled"))[1]


def test_a_bad_address_says_why_and_can_be_mended():
    visit = Visit("#/tokyo/worksheet?seed=5&level=9")
    assert "“Level” must be one of 1, 2, 3" in visit.text
    assert visit.tap("print").host.printed == 0
    assert "Deal 5, level 3" in visit.enter("option level", "3").wait(1).text


def test_the_deal_can_be_played_as_prove_it():
    visit = Visit("#/tokyo/worksheet?seed=5&level=3").enter("option prove", "True").wait(1).reload()
    (link,) = visit.find(tag="a", class_="button")
    setup = visit.go(link["href"]).match.setup
    assert (setup.seed, setup.options["level"], setup.options["prove"]) == (5, 3, True)
