"""People's records stay true in a second tab, on a second device, and for a second person."""

import json
from pathlib import Path

import pytest

from parlour.core.record import Seat
from parlour.ui.screens.people.statistics import by_bot, by_game, by_rival
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.progress import Judgement, Logbook
from tests.ui.apart.network import Network
from tests.ui.apart.test_room_screen import finish
from tests.ui.apart.test_rooms import room
from tests.ui.harness import FakeStorage, Visit
from tests.ui.people.household import EASY, belongings, play_on, played
from tests.ui.people.test_managing import busy, offer, released, shares
from tests.ui.storage.test_people import PUZZLE, become, family, names

COUNTED = json.loads((Path(__file__).parents[2] / "samples/progress-1.json").read_text())


def sitters(save):
    return [seat.person for seat in save.record.seats]


def merge(visit, person, other):
    become(visit, person).go("#/matches").tap("merge-people").tap(f"twin {other.id}")
    return visit.tap("confirm")


def remove(visit, person):
    return become(visit, person).go("#/matches").tap("remove-person").tap("confirm")


# A second tab


@pytest.mark.parametrize("hears", [True, False])
def test_a_table_in_another_tab_leaves_a_seat_with_whoever_has_claimed_it(hears):
    visit, ann, bo = family("Ann", "Bo")
    save = played(visit, ann, Seat("Bo"), moves=2)
    table = visit.reload().go(str(save.address())).tap("reveal")
    offer(visit, "Bo").tap("confirm")
    if hears:
        table.app.stored_elsewhere(save.key)
        assert table.wait().tap("reveal").match.seats[1].person == bo.id
    table.move().wait().tap("reveal").move().wait()
    (save,) = visit.reload().saved
    assert (sitters(save), len(save.record.moves)) == ([ann.id, bo.id], 4)


def test_a_puzzle_in_another_tab_does_not_pass_to_someone_else_when_its_person_is_removed():
    visit, ann, bo = family("Ann", "Bo")
    puzzle = become(visit, bo).reload().go(PUZZLE).tap("hint")
    before = dict(visit.host.storage)
    remove(visit, bo)
    for key in before.keys() - visit.host.storage.keys():
        puzzle.app.stored_elsewhere(key)
    puzzle.wait().tap("hint")
    assert [len(go.attempt.actions) for go in visit.reload().app.attempts.of_kind("ladder")] == [1]
    assert visit.reload().app.people.all() == [ann]


def hear(tab, before):
    """Of each key that another tab has changed since, one at a time, as in a browser."""
    now = dict(tab.host.storage)
    for key in sorted(before.keys() | now.keys()):
        if before.get(key) != now.get(key):
            tab.app.stored_elsewhere(key)
    return tab


@pytest.mark.parametrize("shared", [False, True])
def test_a_table_in_another_tab_closes_if_its_match_went_with_its_person(shared):
    visit, ann, bo = family("Ann", "Bo")
    save = played(visit, bo, ann if shared else EASY, moves=1)
    table, before = become(visit, bo).reload().go(str(save.address())), dict(visit.host.storage)
    remove(visit, bo)
    hear(table, before).wait()
    assert (table.app.screen.name, len(visit.reload().saved)) == (("play", 1) if shared else ("lobby", 0))


def test_a_room_in_another_tab_closes_if_its_match_went_with_its_person():
    net = Network()
    _link, (_ann, bob) = room(net)
    before = dict(bob.host.storage)
    tab = Visit(storage=bob.host.storage)
    remove(tab, tab.app.people.me)
    hear(bob, before)
    net.wait(5)
    assert (bob.app.screen.name, list(bob.host.storage)) == ("lobby", ["device"])


def test_a_table_in_another_tab_plays_on_if_only_its_match_was_deleted():
    visit, ann = family("Ann")
    save = played(visit, ann, EASY, moves=2)
    table, before = visit.reload().go(str(save.address())).wait(), dict(visit.host.storage)
    visit.app.saves.delete([save])
    hear(table, before).move()
    assert [sitters(each) for each in visit.reload().saved] == [[ann.id, ""]]


# Files


@pytest.mark.parametrize("moves", [None, 2])
@pytest.mark.parametrize("order", [(0, 1), (2, 0)])
def test_the_files_of_two_who_shared_a_match_make_one_match_whatever_was_renamed_between(order, moves):
    home, *people = family("Ann", "Bo", "Cy")
    played(home, *people, moves=moves)
    away, _di = family("Di")
    for number in order:
        away.bring(belongings(home, people[number]).file())
        for person in people:
            home.app.people.change(person, f"{person.name} {number}", person.face)
    expected = [person.id if number in order else "" for number, person in enumerate(people)]
    assert [sitters(save) for save in away.saved] == [expected]
    assert [sitters(result) for result in away.app.saves.results()] == ([] if moves else [expected])


def test_a_file_there_and_back_keeps_both_lines_of_play_with_their_people():
    home, ann, bo = family("Ann", "Bo")
    save = played(home, ann, bo, moves=2)
    away = Visit().bring(belongings(home, ann).file())
    play_on(home, save)
    away.go(str(save.address())).tap("reveal")
    (taken,) = (each.record.moves[-1] for each in home.saved)
    away.move(next(move for move in map(str, away.match.legal_moves()) if move != taken)).wait()
    for _trip in range(2):
        home.bring(belongings(away, ann).file())
        away.bring(belongings(home, ann).file())
    assert [sitters(each) for each in home.saved] == [[ann.id, bo.id]] * 2
    assert [sitters(each) for each in away.saved] == [[ann.id, ""]] * 2


def test_a_newcomer_who_chose_only_a_face_does_not_take_the_name_of_the_file_s_person():
    home, ann, _bo = family("Ann", "Bo")
    away = Visit(today=home.host.now().replace(year=2027))
    away.app.people.change(away.app.people.me, "", "lion")
    away.bring(belongings(home, ann).file())
    back = home.bring(belongings(away, ann).file()).app.people.get(ann.id)
    assert (names(away), back.name, back.face) == (["Ann"], "Ann", ann.face)


def test_a_released_archive_that_a_second_person_imports_stays_the_first_person_s():
    storage, file = released()
    puzzles = {key: json.dumps(entry) for key, entry in COUNTED.items() if "puzzle" in key}
    archive = json.loads(file)
    archive["other"] |= puzzles
    visit, _ann, cy = family("Ann", "Cy", visit=Visit(storage=FakeStorage(storage | puzzles)))
    before, counted = shares(visit), visit.app.store.under("counted:")
    visit.app.saves.delete(save for save in visit.saved if save.standing.over)
    become(visit, cy).bring(json.dumps(archive))
    assert (shares(visit), visit.app.store.under("counted:")) == (before, counted) and counted


def test_an_older_export_brings_back_someone_who_was_removed_and_doubles_nothing():
    visit, ann, bo = family("Ann", "Bo")
    busy(visit, bo)
    played(visit, ann, bo)
    played(visit, bo, ann, moves=2)
    file, before = export_all(visit.app.store), shares(visit)
    visit.app.people.change(bo, "Robert", bo.face)
    assert "New on this device: Bo." in remove(visit, bo).bring(file).notice
    assert shares(visit) == before and len(visit.saved) == 3


def test_watching_a_room_whose_match_came_in_a_file_leaves_it_its_person_s():
    net = Network()
    link, (ann, _bob) = room(net, sets=1)
    finish(net, ann)
    person = ann.app.people.me
    tablet = family("Cy", visit=net.open())[0].bring(belongings(ann, person).file()).go(link)
    net.wait(2)
    assert tablet.session.ended and len(belongings(tablet, person).matches) == 1


# Merging, and then removing


@pytest.mark.parametrize("returning", [0, 1])
def test_merged_entries_are_removed_together_and_either_s_earlier_file_finds_its_matches(returning):
    visit, bo, *pair = family("Bo", "Ann", "Anna")
    for person in pair:
        busy(visit, person)
        played(visit, person, bo)
    file = belongings(visit, pair[returning]).file()
    remove(merge(visit, *pair), visit.app.people.get(pair[0].id))
    assert not [key for key in visit.host.storage if any(person.id in key for person in pair)]
    assert shares(visit) == {"Bo": (2, 2, 0)} and "Ann 2" in visit.go("#/matches").text
    back = belongings(visit.bring(file), pair[returning])
    assert {each["id"] for each in json.loads(file)["matches"]} <= {save.id for save in back.matches}
    assert {save.id for save in back.results.values()} == {save.id for save in back.matches}


def test_a_merge_leaves_no_table_at_which_someone_would_play_against_themselves():
    visit, ann, anna = family("Ann", "Anna")
    played(visit, ann, anna, moves=0)
    alone = played(visit, anna, EASY, moves=0)
    assert merge(visit, ann, anna).saved == [alone] and names(visit) == ["Ann"]


def test_a_file_that_merges_two_who_sat_at_one_table_here_counts_their_match_once():
    home, ann, anna, bo = family("Ann", "Anna", "Bo")
    away = Visit().bring(export_all(home.app.store))
    save = played(home, ann, anna, bo, EASY)
    for at, person in enumerate((ann, anna)):
        Logbook(home.app.store).add(person, Judgement(at, save.id, "qwirkle", 3, 100))
    app = home.bring(export_all(merge(away, ann, anna).app.store)).app
    both, results = app.people.get(anna.id), app.mine.results()
    rivals = by_rival(both, results, app.people)
    assert names(home) == ["Ann", "Bo"] and [rival.name for rival in rivals] == ["Bo"]
    tallies = *by_game(both, results).values(), *by_bot(both, results).values(), rivals[0].tally
    assert [tally.finished for tally in tallies] == [1, 1, 1]
    assert len(results) == len(list(app.mine.listed())) == len(Logbook(app.store).judgements(both)) == 1


# Full storage


@pytest.mark.parametrize("room_left", [0, 30, 100, 300])
def test_with_storage_nearly_full_a_name_is_either_still_on_offer_or_a_person_s(room_left):
    visit, ann = family("Ann")
    played(visit, ann, Seat("Bo"))
    visit.host.storage.quota = sum(map(len, visit.host.storage.values())) + room_left
    offer(visit, "Bo").tap("confirm").tap("keep-person")
    visit = visit.reload()
    assert "Bo (1)" in visit.text or shares(visit).get("Bo") == (1, 1, 0)


@pytest.mark.parametrize("room_left", [0, 30, 100, 300])
def test_with_storage_nearly_full_a_merge_and_a_removal_lose_nothing_else(room_left):
    visit, ann, anna, bo = family("Ann", "Anna", "Bo")
    for person in ann, anna, bo:
        played(visit, person, EASY)
    played(visit, ann, bo)
    visit.host.storage.quota = sum(map(len, visit.host.storage.values())) + room_left
    visit = merge(visit, ann, anna).reload()
    visit = remove(visit, bo).reload()
    assert "Bo" not in names(visit) and sum(results for _, results, _ in shares(visit).values()) == 3
