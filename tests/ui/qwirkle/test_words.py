"""All that the engine can say is put into words. The kinds are read from its source."""

import re
from pathlib import Path

import pytest

from parlour.core.notes import Event, Note
from parlour.games import qwirkle
from parlour.games.qwirkle.bots import reasons
from parlour.games.qwirkle.tiles import TILES
from parlour.games.qwirkle.tokens import TOKENS
from parlour.ui.catalogue import front_of
from parlour.ui.qwirkle import words
from tests.ui.harness import Visit

ENGINE = Path(qwirkle.__file__).parent
EDITIONS = (
    "qwirkle",
    "qwirkle?variant=connect",
    "qwirkle?variant=select",
    "qwirkle?tokens=true",
    "qwirkle-cubes",
)
VALUES = {
    **dict.fromkeys(("count", "points", "qwirkles", "giver", "fewer", "percent", "first", "if_held"), 1),
    "tile": TILES[0],
    "other": TILES[7],
    "tiles": TILES[:2],
    "faces": TILES[:2],
    "cell": (0, 0),
    "token": "ask",
    "tokens": TOKENS,
    "cause": "blocked",
    "text": "x",
    "move": "pass",
    "gain": 1.5,
    "odds": 0.25,
    "without": 4,
}


def kinds(*makers):
    source = "".join(path.read_text() for path in ENGINE.rglob("*.py") if path.parent.name != "cards")
    found = set(re.findall(rf'\b(?:{"|".join(makers)})\(\s*"([a-z-]+)"', source))
    assert len(found) > 4
    return sorted(found)


@pytest.fixture(scope="module")
def tables():
    return [Visit(f"#/{edition}").sitting.table for edition in EDITIONS]


@pytest.mark.parametrize("kind", kinds("IllegalMoveError", "OptionError"))
def test_every_refusal_is_worded(kind):
    assert front_of("qwirkle-cubes").refusal(Note(kind, VALUES)).endswith(".")


@pytest.mark.parametrize("kind", kinds("Event"))
def test_every_event_is_worded(kind, tables):
    values = {**VALUES, "tiles": (((0, 0), TILES[0]),)} if kind == "placed" else VALUES
    assert any(table.describe(Event(kind, values, 0)) for table in tables)


@pytest.mark.parametrize(
    "kind",
    [
        *re.findall(r"^\| ([a-z-]+) \|(?! --)", reasons.__doc__, re.MULTILINE),
        *kinds("Note"),
        *(f"token-{token}" for token in TOKENS if token != "take"),
    ],
)
def test_every_reason_is_worded(kind, tables):
    messages = {table.reasons[kind] for table in tables if kind in table.reasons}
    assert messages and all(words.reason(Note(kind, VALUES), message, True) for message in messages)


def test_a_hint_gives_its_cost_and_its_reason():
    note = Note("no-open-five", {"points": 5, "fewer": 2, "tiles": TILES[:1]})
    assert words.reason(note, words.REASONS[note.kind], places=True) == (
        "2 points fewer than the top score, but worth it. "
        "It leaves no line of five open. The other move leaves one that wants: red circle."
    )
