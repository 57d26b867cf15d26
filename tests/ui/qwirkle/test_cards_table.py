import re
from pathlib import Path

import pytest

import parlour
from parlour.core.notes import Note
from parlour.core.record import Seat
from parlour.games.qwirkle import cards
from parlour.games.qwirkle.cards.sets import parse_table
from parlour.games.qwirkle.pieces.lines import groups
from parlour.ui.games.qwirkle.cards import words
from parlour.ui.games.qwirkle.cards.ui import CardsUI
from tests.games.qwirkle.cards.positions import position
from tests.tables import play_out
from tests.ui.harness import Visit
from tests.ui.qwirkle.playing import sit_at


def seated(moves, seed=4):
    match = play_out(parlour.new_match("qwirkle-cards", 2, seed), moves=moves)
    seats = [Seat(bot=None if seat == match.to_move else "easy") for seat in range(2)]
    return Visit().sit(match, *seats)


def choose(visit, place, card):
    return visit.tap(visit.find(data_card=f"{place} {card}", aria_pressed="false")[0]["data-action"])


def kinds(pattern):
    folder = Path(cards.__file__).parent
    return {kind for file in folder.glob("*.py") for kind in re.findall(pattern, file.read_text("utf-8"))}


def test_every_refusal_event_and_reason_has_words():
    assert {"can-play"} < kinds(r'IllegalMoveError\(\s*"([\w-]+)"') <= set(CardsUI.refusals)
    assert kinds(r'Event\(\s*"([\w-]+)"') == {*words.EVENTS, "drew", "ended"}
    assert {"safer"} < kinds(r'Note\(\s*"([\w-]+)"') <= {*words.REASONS, "qwirkle"}


def test_the_opening_group_is_chosen_and_laid_as_a_new_set():
    visit = seated(0)
    group = groups(visit.session.view.hand)[0]
    assert "at least one card" in visit.tap("confirm").notice
    for card in group:
        choose(visit, -1, card)
    visit.tap("put 0").tap("confirm")
    assert parse_table(visit.match.turns[0].move) == (group,)


def test_a_broken_set_is_marked_refused_kept_over_a_reload_and_put_back():
    visit = seated(4)
    table = visit.session.view.table
    choose(visit, 0, table[0][0]).tap(f"put {len(table)}")
    assert visit.find(id=f"qc-set-{len(table)}", class_="faulty")
    assert "at least three cards" in visit.tap("confirm").notice
    visit = visit.reload()
    assert visit.session.table.arrangement.sets[-1] == (table[0][0],)
    assert not visit.tap("restart").find(class_="faulty")
    assert len(visit.match.turns) == 4


def test_only_a_card_from_the_hand_can_be_dragged_back_to_it():
    visit = seated(4)
    hand, new = visit.session.view.hand, len(visit.session.view.table)

    def drag(source, target):
        visit.app.act("grab", source)
        visit.app.act("drop", source, target)
        return visit.session.table.arrangement.verdict.hand

    assert drag("0 0", "set -1") == hand
    assert "must stay" in visit.notice
    assert drag("-1 0", f"set {new}") == hand[1:]
    assert drag(f"{new} 0", "set -1") == hand
    assert visit.tap("undo").session.table.arrangement.verdict.hand == hand[1:]


@pytest.mark.parametrize("seed", [1, 2])
def test_following_the_hints_plays_a_whole_game(seed):
    visit = seated(0, seed)
    while visit.match.to_move is not None:
        moves = len(visit.match.turns)
        visit.tap("hint").wait(1).tap("hint").tap("hint")
        visit.tap(visit.find(id="qc-go")[0]["data-action"]).wait()
        assert len(visit.match.turns) > moves, visit.notice
    assert visit.find(id="ending")
    assert "takes a Qwirkle" in visit.tap("menu").tap("sheet").text


def test_a_hand_over_shows_no_hand():
    visit = Visit("#/qwirkle-cards?seats=person,person&seed=4")
    assert not visit.find(data_card=True)
    assert len(visit.tap("reveal").find(data_card=True)) == 9


def test_a_hint_names_a_few_moved_cards_and_counts_many():
    reds = parse_table("red-circle red-clover red-square")[0]

    def hint(moved):
        return words.reason(Note("qwirkle", {"count": 1, "moved": moved}))

    assert hint(()) == "This takes 1 Qwirkle."
    assert "red circle and red clover" in hint(reds[:2])
    assert "red" not in hint(reds) and "sets: 3." in hint(reds)


def test_a_rivals_pass_and_a_hand_that_fits_nowhere_are_said():
    match = position("p123", "r12 o34", "y12 g34", deck="", turns_left=2)
    match.play("pass")
    visit = sit_at(match, Seat("Bo", "easy"), Seat("Ann"))
    assert "Last round. Bo passes. No card fits" in visit.text
