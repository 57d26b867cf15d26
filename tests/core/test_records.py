import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.core.record import tidy_name
from parlour.games import CATALOGUE
from tests.strategies import mangled, tampered
from tests.tables import play_out

TEXT = play_out(parlour.new_match("qwirkle", 2, 7), moves=4).dumps()
RECORD = json.loads(TEXT)
INDENTED = json.dumps(dict(reversed(RECORD.items())), indent=2).replace("\n", "\r\n") + "\r\n"
SHORT = {game: play_out(parlour.new_match(game, seed=3), "easy", moves=2).dumps() for game in CATALOGUE}


def changed(**fields):
    return json.dumps({**RECORD, **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_record_saved_again_by_an_editor_is_the_same_match(encoding):
    assert parlour.loads(INDENTED.encode(encoding)).dumps() == TEXT


def test_text_that_still_has_its_byte_order_mark_loads():
    assert parlour.loads("\ufeff" + TEXT).dumps() == TEXT


BAD = {
    "empty": " \n",
    "not a Parlour record": "<html>",
    "JSON text, not NoneType": None,
    "cut off": TEXT[:-20],
    "line 1, column": TEXT.replace(",", ";", 1),
    "not UTF-8": b'{"format":"\xff"}',
    "newer Parlour": changed(format=2),
    "format": changed(format=True),
    "gives seed twice": TEXT.replace('"seed"', '"seed":1,"seed"'),
    "unknown game, 'chess'": changed(game="chess"),
    "players must be": changed(seats=[]),
    "seed must be": changed(seed=-1),
    "no option colour": changed(options={"colour": 1}),
    "seats": changed(seats=[{"name": "", "bot": "oracle"}] * 2),
    "move 2 is": changed(moves=[RECORD["moves"][0], 5]),
    "move 3 of the record, 'pass'": changed(moves=[*RECORD["moves"][:2], "pass"]),
    "more than 20,000 moves": changed(moves=["pass"] * 20_001),
    "larger than 1,000,000": changed(padding="é" * 200_000),
    "nested": '{"a":' + "[" * 100_000,
    "number": '{"seed":' + "9" * 5000 + "}",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(parlour.RecordError, match=cause):
        parlour.loads(BAD[cause])


def test_a_record_cut_off_anywhere_says_so():
    for length in range(1, len(TEXT)):
        with pytest.raises(parlour.RecordError, match="cut off"):
            parlour.loads(TEXT[:length])


@pytest.mark.parametrize("game", CATALOGUE)
@given(data=st.data())
def test_a_damaged_record_loads_or_raises_record_error_and_nothing_else(game, data):
    text = data.draw(mangled(SHORT[game]) | tampered(json.loads(SHORT[game])).map(json.dumps))
    try:
        match = parlour.loads(text)
    except parlour.RecordError as error:
        assert str(error)
    else:
        assert parlour.loads(match.dumps()).state == match.state


def test_names_are_one_short_line_and_otherwise_untouched():
    assert tidy_name("  Ann\n\x00<b>Ñ  Ї\ud800 ") == "Ann <b>Ñ Ї"
    assert tidy_name("x" * 100) == "x" * 40


def test_an_error_crosses_to_another_process_whole():
    with pytest.raises(parlour.RecordError) as raised:
        parlour.loads(changed(game="{chess}"))
    again = pickle.loads(pickle.dumps(raised.value))
    assert (type(again), str(again), again.note) == (
        parlour.RecordError,
        str(raised.value),
        raised.value.note,
    )
