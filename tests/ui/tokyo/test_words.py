import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from parlour.catalogue import CATALOGUE, load
from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Note
from parlour.games import tokyo
from parlour.games.tokyo import find_equality
from parlour.games.tokyo.grid import LINES
from parlour.ui.api.catalogue import ui_of
from parlour.ui.games.tokyo import hints, words
from parlour.ui.games.tokyo.readout import why_not
from tests.ui.harness import Visit
from tests.ui.tokyo.playing import dealt, plain

SOURCES = [file for file in Path(tokyo.__file__).parent.glob("*.py") if file.stem != "puzzles"]
ENGINE = "".join(file.read_text(encoding="utf-8") for file in SOURCES)
REFUSED = {
    "swap r1c1 r0c0": "“r0c0” is not a place",
    "discard r1c1 red": "“red” is not one of the two decks",
    "prove diagonal1 =": "“diagonal1” is not a row",
    "swap r1c1 r1c1": "two different cards",
    "prove row2 r2c4": "two sides",
    "prove row2 r2c4 - = r2c7": "begins and ends with a number",
    "prove row2 r2c4 = r2c7": "at least one operator",
    "prove row2 r1c1 = r2c7": "proving: row 2",
    "prove row2 r2c7 = r2c7": "only once",
    "prove row2 r2c4 + r2c6 = r2c7": "left to use: plus",
    "prove row2 r2c1 = r2c7": "Choose what",
    "prove row2 r2c4:2 = r2c7": "Only a multivalue",
    "prove row2 r2c1:11 = r2c7": "not “11”",
}


def test_every_refusal_of_the_engine_has_words():
    kinds = set(re.findall(r'(?:IllegalMoveError|RecordError)\(\s*"([a-z-]+)"', ENGINE))
    assert kinds - {"not-a-move"} == set(words.REFUSALS)


@pytest.mark.parametrize("move", REFUSED)
def test_a_refusal_names_its_cause(move):
    with pytest.raises(IllegalMoveError) as refused:
        dealt(prove=True).play(move)
    assert REFUSED[move] in ui_of("tokyo").refusal(refused.value.note)


def test_every_event_has_words():
    match = dealt(prove=True)
    for move in ("prove row2 r2c4 - r2c1:7 = r2c5:2", "swap r2c4 r1c1", "discard r1c5 number", "stop"):
        match.play(move)
    log = match.view(0).log
    assert {event.kind for event in log} == set(
        re.findall(r'(?:Event\(|_outcome\(state, after, )"(\w+)"', ENGINE)
    )
    assert [plain(words.describe(event)) for event in log] == [
        "The cards are dealt. Score: 0.",
        "Proved, row 2: 9 \N{MINUS SIGN} [7] = [2]. Score: 1.",
        "Swap: 9 (row 2, column 4) and 1 (row 1, column 1). Breaks: row 2. Score: 0.",
        "Discarded: plus (row 1, column 5). Drawn from the number deck: multivalue. Score: 0.",
        "The game is stopped. Final score: 0.",
    ]


def test_every_reason_of_the_coach_has_words():
    values = {"line": LINES[4], "cell": 36, "card": "7", "other": 0, "incoming": "+", "deck": "number"}
    values |= {"equality": find_equality(["3", "+", "2", "5"], 5), "swaps": 4, "reaches": 28}
    values |= {"lucky": 2, "of": 6, "score": 25}
    expected = {
        "swap-gains": "Row 5 then holds ",
        "swap-prepares": "a plan of 4 swaps that scores 28",
        "discard-odds": "2 of its 6 cards",
        "prove-line": "Row 5 holds ",
        "nothing-better": "more than 25 was found",
    }
    assert set(re.findall(r'(?:Note\(|if change.gained else )"([a-z-]+)"', ENGINE)) == set(expected)
    for kind, phrase in expected.items():
        steps = [hints.hint(Note(kind, values), step) for step in (1, 2, 3)]
        assert phrase in steps[2].text
        assert steps[2].draft.move
        assert len({step.text for step in steps}) == (1 if kind == "nothing-better" else 3)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("5 5 1 2 3 4 6 7 8", "It has no operator"),
        ("5 + 20 20 20 19 19 19 18", "One side could be 5,"),
        ("? + 20 20 20 19 19 19 18", "One side could be [5],"),
        ("12 - 7 20 20 20 19 19 19", "One side could be 12 \N{MINUS SIGN} 7,"),
        ("17 + 20 20 20 19 19 19 18", "cannot make 5 on both sides"),
    ],
)
def test_an_unmet_line_says_what_it_lacks(cards, reason):
    assert reason in plain(why_not(tuple(cards.split()) * 9, LINES[4]))


def test_the_rules_are_illustrated_and_mark_what_is_ours():
    visit = Visit().tap("open rules tokyo")
    assert len(visit.find(tag="figure")) >= 6
    assert len(visit.find(class_="house-rule")) >= 8
    assert visit.find(aria_label="13 minus multivalue as 9 equals 4")


def test_the_picture_is_an_svg_file():
    assert ElementTree.fromstring(load(CATALOGUE["tokyo"].picture)()).get("viewBox") == "0 0 640 400"
