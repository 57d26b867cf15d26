"""Finding, listing and marking the matches on a device."""

import json
from dataclasses import replace

import pytest

from parlour.core.errors import RecordError
from parlour.core.record import Seat
from parlour.ui.storage.apart import Apart
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.comments import Comments
from parlour.ui.storage.identity import deal_id
from parlour.ui.storage.kinds import COMMENTS
from parlour.ui.storage.links import LinkData
from parlour.ui.storage.own import OwnMatches
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.values import StoredValues
from tests.ui.storage.test_merging import DEAL, save_of, store_of

ALONE = Seat(), Seat(bot="easy")


def holding(*saves):
    held = Saves(store_of())
    for save in saves:
        held.put(save)
    return held


def own(saves):
    store = store_of()
    people = People(store, StoredValues(store, "device"))
    return OwnMatches(saves, people, people.me)


def changed(save, **record):
    return replace(save, record=replace(save.record, **record))


@pytest.mark.parametrize(
    ("held", "moves", "is_it"),
    [
        (save_of("a"), "ab", True),
        (save_of("ab"), "a", True),
        (save_of("ab"), "bb", False),
        (save_of("ab", apart=Apart((0,))), "bb", True),
        (changed(save_of("ab", apart=Apart((0,))), game="qwirkle-cubes"), "ab", False),
        (changed(save_of("ab"), seats=ALONE), "a", True),
        (changed(save_of(""), seats=ALONE), "", True),
        (changed(save_of("ab"), seats=ALONE), "", False),
        (changed(save_of("a"), seats=ALONE), "ab", False),
        (changed(save_of("ab"), seats=ALONE), "b", False),
        (changed(save_of("ab"), seats=ALONE, game="qwirkle-cubes"), "a", False),
    ],
)
def test_a_record_without_an_id_is_a_held_match_only_if_its_moves_say_so(held, moves, is_it):
    record = replace(DEAL, seats=held.record.seats, moves=tuple(moves))
    assert holding(held).id_for(record) == (held.id if is_it else holding().id_for(record))


def test_bare_records_of_one_deal_are_one_match_among_people_and_two_plays_alone():
    for seats, count in (DEAL.seats, 1), (ALONE, 2):
        records = (replace(DEAL, seats=seats, moves=(move,)) for move in "ab")
        assert len(set(map(holding().id_for, records))) == count


def test_of_several_that_it_may_be_it_is_the_one_that_agrees_and_is_on_separate_devices():
    apart = Apart((0,))
    held = {"far": save_of("ab"), "sent": save_of("a", apart=apart), "other": save_of("bb", apart=apart)}
    saves = holding(*(replace(save, id=name) for name, save in held.items()))
    assert saves.id_for(save_of("a").record) == "sent"


def test_the_rule_for_an_id_never_changes():
    assert deal_id(DEAL) == deal_id(save_of("ab", ("Ann", "Bo")).record) == "a15d4631af"
    assert deal_id(replace(DEAL, seats=ALONE)) != deal_id(DEAL)


def test_a_place_of_its_own_comes_before_one_that_another_save_once_had():
    saves = holding(replace(save_of("a"), formerly=("two", "three")), replace(save_of("b"), id="two"))
    assert [save and save.id for save in map(saves.get, ("two", "three", "four"))] == ["two", "one", None]


@pytest.mark.parametrize(
    ("save", "is_open"),
    [
        (save_of("a", apart=Apart((0,), sent=1, turn=1)), True),
        (save_of("aab", apart=Apart((0,), sent=2)), True),
        (save_of("aab", apart=Apart((0,), sent=3)), False),
        (save_of("aab", apart=Apart((0,), sent=2, room={"secret": "s"})), False),
        (save_of("a", apart=Apart((), room={})), False),
        (save_of("a"), False),
    ],
)
def test_a_match_on_separate_devices_is_open_until_its_last_move_is_sent(save, is_open):
    saves = holding(save)
    assert (own(saves).open_apart() == [save]) == is_open
    assert own(saves).unfinished(["qwirkle"]) == (None if save.apart else save)


def test_it_owes_no_link_on_its_own_turn():
    assert [save_of("a", apart=Apart((0,), turn=turn)).owes_a_link for turn in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("save", "kept"), [(save_of("a"), True), (save_of("", assisted=True), True), (save_of(""), False)]
)
def test_shelving_keeps_any_match_in_which_something_happened(save, kept):
    saves = holding(save)
    saves.shelve(save)
    assert list(saves.each()) == ([replace(save, shelved=True)] if kept else [])


def test_a_solution_that_is_seen_marks_the_tries_at_that_solitaire_and_no_other():
    def solo(name, moves, **record):
        save = changed(replace(save_of(moves), id=name), **{"seats": (Seat(),), "game": "tokyo", **record})
        return replace(save, standing=replace(save.standing, scores=(0,), winners=()))

    others = solo("game", "a", game="qwirkle"), solo("deal", "a", setup=replace(DEAL.setup, deal="x"))
    saves = holding(solo("open", "a"), solo("over", "aab"), *others, save_of("a"))
    own(saves).note_solution_seen(save_of("a").record)
    own(saves).note_solution_seen(solo("any", "").record)
    marked = {
        save.id: (save.assisted, bool(save.notes)) for save in saves.each() if save.assisted or save.notes
    }
    assert marked == {"open": (True, False), "over": (False, True)}
    assert [bool(result.notes) for result in saves.results()] == [True]


def test_comments_belong_to_their_line_and_go_with_the_last_line_of_the_match():
    store = store_of()
    saves = Saves(store)
    first, second = saves.add(save_of("aab")), saves.add(save_of("abb"))
    Comments(store, "one", first.record).write(1, "Good", "")
    assert Comments(store, "one", second.record).all() == {}
    assert Comments(store, "one", first.record, {"2": "Given"}).all() == {2: "Given"}
    saves.delete([second])
    assert Comments(store, "one", first.record).all() == {1: "Good"}
    saves.delete([first])
    assert (store.under("comment"), len(saves.results())) == ({}, 2)


def test_an_edit_cuts_nothing_from_two_long_comments_on_one_move():
    store = store_of()
    for letter in "ab":
        Comments(store, "one", DEAL).write(0, letter * 2000, "")
    comments = Comments(store, "one", DEAL)
    both = comments.at(0)
    comments.write(0, both[1:], both)
    assert (len(both), comments.at(0)) == (2001, both[1:])


def test_odd_entries_among_comments_are_passed_over():
    store = store_of()
    Comments(store, "one", DEAL).write(0, "Good", "")
    stored = json.loads(store.read("comment:one"))
    line = next(name for name in stored if "/" in name).partition("/")[0]
    odd = {f"{line}/0/x": 7, f"{line}/x/x": "text", f"{line}/{'9' * 5000}/x": "text", line: "text"}
    store.write("comment:one", json.dumps(stored | odd))
    assert Comments(store, "one", DEAL).all() == {0: "Good"}


@pytest.mark.parametrize("bad", ["", "A", "a:b", "-0123abcd", "a-0123abcd-0123abcd", "a" * 41, 7])
def test_a_bad_id_is_refused_wherever_it_stands(bad):
    for change in {"id": bad}, {"parent": bad}, {"formerly": [bad]}:
        with pytest.raises(RecordError):
            Save.from_json(save_of("a").to_json() | change)
    with pytest.raises(RecordError):
        LinkData.from_address(LinkData(DEAL, id=bad or "?").address("link"))


@pytest.mark.parametrize(
    "change",
    [
        {"scores": []},
        {"scores": [1]},
        {"scores": [1, "2"]},
        {"winners": [2]},
        {"winners": [True]},
        {"updated": "2026-03-14T12:00:00"},
        {"apart": {"seats": [0], "taken": [], "sent": 0, "turn": 2}},
    ],
)
def test_a_save_that_contradicts_itself_is_damaged(change):
    store = store_of()
    store.write("match:one", json.dumps(save_of("a").to_json() | change))
    saves = Saves(store)
    assert (list(saves.each()), saves.unreadable()) == ([], ["match:one"])


def test_a_result_counts_only_if_it_is_finished_and_under_its_own_key():
    store = store_of()
    store.write("result:one", save_of("a").dumps())
    store.write("result:two", save_of("aab").dumps())
    assert Saves(store).results() == []


def test_a_seed_is_under_way_only_in_its_own_game_and_until_the_end():
    save = save_of("a")
    ended = replace(save, standing=replace(save.standing, over=True))
    people = People(store := store_of(), StoredValues(store, "device"))
    begun, over = (OwnMatches(holding(each), people, people.me) for each in (save, ended))
    assert begun.seeds_under_way(DEAL.game) == {DEAL.setup.seed}
    assert begun.seeds_under_way("tokyo") == over.seeds_under_way(DEAL.game) == set()


def test_a_damaged_entry_of_a_kind_that_has_no_secrets_is_still_searched_for_them():
    store, secret = store_of(), "5" * 32
    store.write(COMMENTS.key + "x", f'{{"secret":"{secret}"')
    (text,) = json.loads(export_all(store))["other"].values()
    assert secret not in text
