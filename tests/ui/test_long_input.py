"""Input at its limits gives the right answer, and a small link cannot fill the storage."""

import json
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

import parlour
from parlour.core.typography import plain_text
from parlour.games.qwirkle.cards.sets import write_table
from parlour.games.qwirkle.pieces.tiles import COPIES, TILES
from parlour.ui.games.qwirkle.editor.arrangement import LONGEST_TEXT, NotationError, Tableau
from parlour.ui.kit import address as addresses
from parlour.ui.kit import finder
from parlour.ui.kit.finder import find_address
from parlour.ui.screens.lessons.inbox import Inbox
from parlour.ui.screens.review.analysis import Analysis
from parlour.ui.storage import comments
from parlour.ui.storage.links import LinkData
from parlour.ui.storage.save import LONGEST_EXTRA
from tests.tables import play_out
from tests.ui.harness import Visit

RECORD = play_out(parlour.new_match("qwirkle", 2, 7), moves=2).record()
HUGE = "a" * 3_900_000


def stored(visit):
    return sum(map(len, visit.host.storage.values()))


def test_the_editor_reads_its_longest_texts():
    assert Tableau.parse("red-circle".ljust(LONGEST_TEXT)) == Tableau.parse("red-circle")
    assert Tableau.parse("red-circle@" + "1,2".rjust(19_000)) == Tableau.parse("red-circle@1,2")
    with pytest.raises(NotationError, match="is not a tile"):
        Tableau.parse("a" * LONGEST_TEXT)


def test_a_run_of_accents_is_not_sorted():
    assert plain_text("Ｒ‑" + "\u0301\u0316" * 9) == "r-" + "\u0301\u0316" * 9


@pytest.mark.parametrize(
    "text",
    [
        "#/link/" + "abc " * 2000,
        "#/qwirkle?" + "a=1& " * 2000,
        "#/link/" + "? " * 2000,
        "%" + "25" * 2000 + "23/qwirkle",
    ],
    ids=["data", "parameters", "marks", "escapes"],
)
def test_a_long_paste_is_not_read_again_for_each_piece(text, monkeypatch):
    read, unquote = [], addresses.unquote
    for module in (addresses, finder):
        monkeypatch.setattr(module, "unquote", lambda text: read.append(len(text)) or unquote(text))
    find_address(text)
    assert sum(read) < 70 * len(text)


def test_a_long_link_is_found_in_pieces_and_under_several_scanners():
    address = LinkData(play_out(parlour.new_match("qwirkle", 2, 7), "easy").record()).address("review")
    mail = "Look: https://example.org/" + "\n> ".join(textwrap.wrap(str(address), 20)) + " and more words"
    assert find_address(mail)[0].path == address.path
    assert find_address(quote(quote(quote(str(address), safe=""))))[0] == address


def test_each_spoilt_result_has_its_own_line():
    assert [each.line for each in Inbox.of("#/result/x\n\n#/result/y #/result/z\n#/result/").spoilt] == [
        1,
        3,
        3,
        4,
    ]


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("draft", LinkData(RECORD, draft=HUGE)),
        ("notes", LinkData(RECORD, notes={"date": HUGE})),
        ("notes", LinkData(RECORD, notes={"date": "é" * (LONGEST_EXTRA // 6)})),
        ("deal", LinkData(replace(RECORD, setup=replace(RECORD.setup, deal=HUGE)))),
    ],
)
def test_a_link_that_is_padded_out_is_refused_by_name(name, link):
    visit = Visit(str(link.address("link"))).wait()
    assert f"Its “{name}” is too large: the limit is 10000 characters." in visit.text
    assert visit.saved == []


def test_the_largest_draft_is_well_within_the_limit():
    every_card_apart = write_table([(tile,) for tile in TILES * COPIES])
    assert len(every_card_apart) < LONGEST_EXTRA / 3
    link = LinkData(RECORD, draft="a" * (LONGEST_EXTRA - len('""')))
    assert LinkData.from_address(link.address("link")) == link


def test_the_longest_comments_open_whole_and_are_never_stored(monkeypatch):
    monkeypatch.setattr(Analysis, "judge_all", lambda *_arguments: None)  # slow, and no part of this
    record = play_out(parlour.new_match("qwirkle", 2, 7), "easy").record()
    texts = dict.fromkeys(range(len(record.moves) + 1), "🙂" * comments.LONGEST)
    link = LinkData(record, notes={comments.NOTE: texts})
    review = Visit(f"{link.address('review')}&move={len(record.moves)}")
    assert texts[0] in review.text
    table = Visit(str(link.address("link"))).wait()
    assert table.match.record() == record
    assert max(stored(review), stored(table)) < LONGEST_EXTRA


def test_a_padded_save_still_opens_and_is_imported_without_the_padding():
    visit = Visit(str(LinkData(RECORD).address("link")))
    padded = replace(visit.saved[0], draft=HUGE[:50_000], notes={"x": HUGE[:50_000]})
    visit.host.storage[padded.key] = padded.dumps()
    assert visit.reload().match.record() == RECORD
    other = Visit().bring(json.dumps({"format": 1, "matches": [padded.to_json()], "other": {}}))
    assert [save.record for save in other.saved] == [RECORD]
    assert stored(other) < LONGEST_EXTRA
