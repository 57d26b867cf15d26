import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.catalogue import CATALOGUE
from parlour.core.record import tidy_name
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
    "larger than 4,000,000": changed(padding="é" * 700_000),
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


WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (f"Siân {WALES}", f"Siân {WALES}"),
        ("x" * 38 + WALES, "x" * 38),
        ("👩\u200d👧 ❤\ufe0f \U0001fae9", "👩\u200d👧 ❤\ufe0f \U0001fae9"),
        ("\u3164", ""),
        ("\u2800 \u200d\ufe0f\u200b", ""),
        ("Ann\u202e\uffa0Bo", "Ann Bo"),
    ],
)
def test_a_name_keeps_its_emoji_whole_and_is_never_invisible(typed, name):
    assert tidy_name(typed) == name


def test_the_longest_match_of_trades_ends_and_loads():
    match = play_out(parlour.new_match("qwirkle", seed=1), moves=1)
    while match.to_move is not None:
        match.play("trade " + " ".join(map(str, match.state.hand)))
    assert len(match.turns) == 20_000
    assert parlour.loads(match.dumps()).winners == match.winners != ()


def test_a_target_out_of_all_reach_still_ends():
    match = parlour.new_match("yellow-dwarf", seed=1, chips=10**6, target=10**9)
    while match.to_move is not None:
        match.play(next(iter(match.legal_moves())))
    assert [match.scores[seat] for seat in parlour.loads(match.dumps()).winners] == [max(match.scores)]


PROVE = {"seed": 5, "level": 3, "prove": True}  # its row 2 is ? - / 9 ? 17 5 * *


@pytest.mark.parametrize(
    ("game", "options", "typed", "clean"),
    [
        ("tokyo", PROVE, "Swap R1C1 R4C7", "swap r1c1 r4c7"),
        ("tokyo", PROVE, "prove row2 r2c4−r2c1:7=r2c5:2", "prove row2 r2c4 - r2c1:7 = r2c5:2"),
        ("tokyo", PROVE, "prove row2 r2c1:10 ÷ r2c7 = r2c5: 2", "prove row2 r2c1:10 / r2c7 = r2c5:2"),
        ("tokyo", PROVE, "prove row2 r2c1:10 : r2c7 = r2c5:2", "prove row2 r2c1:10 / r2c7 = r2c5:2"),
        ("tokyo", PROVE, "prove row2 r2c1:10:r2c7 = r2c5:2", "prove row2 r2c1:10 / r2c7 = r2c5:2"),
        ("tokyo", PROVE, "r2c1:1 X r2c5:2", "r2c1:1 * r2c5:2"),
        ("tokyo", PROVE, "r2c1:1×r2c5:2", "r2c1:1 * r2c5:2"),
        ("yellow-dwarf", {}, "ad", "AD"),
        ("yellow-dwarf", {}, "10 ♦\ufe0f !", "10D!"),
        ("yellow-dwarf", {}, "Deal", "deal"),
        ("qwirkle", {}, "Red–Circle @ (−01, +0) red-star4@0, 0", "red-circle@-1,0 red-star4@0,0"),
        ("qwirkle", {}, "TAKE 03,４", "take 3,4"),
        ("qwirkle-cards", {}, "red-circle/Blue-circle", "red-circle / blue-circle"),
    ],
)
def test_the_signs_that_people_type_are_stored_clean(game, options, typed, clean, monkeypatch):
    match = parlour.new_match(game, **options)
    if typed.startswith("r2"):
        typed, clean = f"prove row2 {typed}", f"prove row2 {clean}"
    if not clean.startswith("swap") and "=" not in clean:  # not legal in this position, so take it as read
        monkeypatch.setattr(match.rules, "play", lambda _state, _move: match.opening)
    match.play(typed)
    assert match.record().moves == (clean,)
