"""Adding, renaming, merging and removing people, and saying who the names in old matches are."""

import json
from dataclasses import replace

import pytest

from parlour.core.record import Seat
from parlour.ui.storage.apart import Apart
from parlour.ui.storage.claims import token_of
from parlour.ui.storage.comments import Comments
from parlour.ui.storage.kinds import SCHOOLWORK
from parlour.ui.storage.progress import Judgement, Logbook
from tests.ui.harness import FakeStorage, Visit
from tests.ui.people.household import EASY, belongings, ended, played
from tests.ui.storage.test_people import PUZZLE, become, family, names


def test_people_are_added_and_renamed_from_the_page():
    visit = Visit("#/matches").tap("add-person").enter("person-name", "Bo").enter("own-name", "Ann")
    assert names(visit.tap("keep-person")) == ["Ann", "Bo"] and "Added: Bo" in visit.notice
    visit.tap("change-person").enter("person-name", "<Anna>").tap("keep-person")
    assert visit.text.startswith("Matches <Anna>") and "<Anna>" not in visit.html


# Merging


@pytest.mark.parametrize(("name", "face"), [(0, 1), (1, 0)])
def test_a_merge_asks_first_and_keeps_the_chosen_name_and_face_and_both_records(name, face):
    visit, *pair, _bo = family("Ann", "Anna", "Bo")
    for person in pair:
        ended(visit, (person, EASY), (9, 1))
        visit.host.seconds += 9999  # a choice made on a device whose clock is fast
        visit.app.people.change(person, person.name, person.face)
    visit.host.seconds = 0
    assert "Choose the other" in visit.go("#/matches").tap("merge-people").tap("confirm").notice
    visit.tap(f"twin {pair[1].id}").enter("kept-name", str(name)).tap(f"kept-face {face}")
    assert len(names(visit)) == 3
    app = visit.tap("confirm").reload().app
    assert (app.people.me.name, app.people.me.face) == (pair[name].name, pair[face].face)
    assert (len(app.people.all()), len(app.mine.results())) == (2, 2)


@pytest.mark.parametrize("meet", [lambda v, *s: played(v, *s, moves=1), lambda v, *s: ended(v, s, (1, 2))])
def test_two_who_sat_at_one_table_are_not_merged(meet):
    visit, ann, bo = family("Ann", "Bo")
    meet(visit, ann, bo)
    assert "sat at one table" in visit.go("#/matches").tap("merge-people").tap(f"twin {bo.id}").notice
    assert names(visit.tap("confirm")) == ["Ann", "Bo"]


# Removing


def busy(visit, person):
    """They get a finished solo match with a comment and a verdict, a puzzle, schoolwork and a setting."""
    work = {"person": person.id, "name": "", "set": {}, "work": [], "done": 0}
    visit.app.store.add(SCHOOLWORK.key + "one", SCHOOLWORK.dumps(work))
    save = played(visit, person, EASY)
    Comments(visit.app.store, save.id, save.record).write(1, f"Said by {person.id}", "")
    Logbook(visit.app.store).add(person, Judgement(1, save.id, "qwirkle", 3, 100))
    become(visit, person).go(PUZZLE).tap("hint").app.settings.set("pace", "brisk")
    return save


def test_removing_says_what_goes_and_leaves_the_others_whole():
    visit, ann, bo = family("Ann", "Bo")
    kept, gone = busy(visit, ann), busy(visit, bo)
    shared = played(visit, ann, bo), played(visit, bo, ann, moves=2)
    Logbook(visit.app.store).add(ann, Judgement(2, shared[0].id, "qwirkle", 3, 100))
    by_link = played(visit, bo, Seat("Gran"), moves=2, apart=Apart((0,), turn=0))
    visit.app.people.change(bo, "Robert", "lion")

    def ann_s():
        text = become(visit, ann).go("#/matches").text
        return (
            text.partition("People Add")[0],
            belongings(visit, ann).entries,
            belongings(visit, ann).comments(),
        )

    before = ann_s()
    become(visit, bo).go("#/matches").tap("remove-person")
    told = (
        "2 matches, with any comments 1 result The coach’s verdict on 1 match 1 puzzle "
        "Your work on 1 assignment 2 matches with others"
    )
    assert told in visit.text and names(visit.tap("close")) == ["Ann", "Robert"]
    visit = visit.tap("remove-person").tap("confirm").reload()
    assert (names(visit), visit.host.address, ann_s()) == (["Ann"], "#/", before)
    assert {save.id for save in visit.saved} == {kept.id, *(save.id for save in shared)}
    assert not [key for key in visit.host.storage if any(each.id in key for each in (bo, gone, by_link))]


def test_the_last_person_can_be_removed_and_the_next_is_someone_else():
    visit = Visit().go(PUZZLE).tap("hint")
    first = visit.app.people.me
    busy(visit, first)
    visit.go("#/matches").tap("remove-person").tap("confirm")
    assert list(visit.host.storage) == ["device"] and first.id not in visit.host.storage["device"]
    assert visit.go("#/qwirkle?seed=7").session.host.names[0] == "You" and visit.app.people.me != first


def test_a_removed_person_s_file_brings_them_back_whole():
    visit, ann, bo = family("Ann", "Bo")
    busy(visit, bo)
    played(visit, ann, bo)
    played(visit, ann, bo, moves=2)
    bo = visit.app.people.change(bo, "Robert", bo.face)
    before = visit.go("#/matches").text
    file = visit.tap("remove-person").tap(f"export-person {bo.id}").tap("confirm").host.downloads[0][1]
    assert "New on this device: Robert." in visit.bring(file).notice
    assert become(visit, bo).go("#/matches").text == before


# Names in old matches


def released():
    """What version 1.0.0 stored: Bo's solo match with its verdict, and two matches of Ann and Bo."""
    maker = Visit()
    solo = played(maker, Seat("Bo"), EASY)
    played(maker, Seat("Ann"), Seat("Bo"))
    played(maker, Seat("Ann"), Seat("Bo"), EASY, moves=2)
    matches = [save.to_json() | {"format": 1} for save in maker.saved]
    verdict = {"format": 1, "at": 1, "match": solo.id, "game": "qwirkle", "turns": 3, "hundredths": 9}
    other = {"progress:match:1:0": json.dumps(verdict)}
    for result in maker.app.saves.results():
        nameless = replace(result, record=result.record.without_names())
        other[f"result:{result.id}:1"] = json.dumps(nameless.to_json() | {"format": 1})
    stored = other | {f"match:{each['id']}": json.dumps(each) for each in matches}
    return FakeStorage(stored), json.dumps({"format": 1, "matches": matches, "other": other})


def offer(visit, name):
    return visit.go("#/matches").tap(f"offer {token_of(name)}")


def shares(visit):
    found = {}
    for person in visit.app.people.all():
        theirs = belongings(visit, person)
        verdicts = [each for each in Logbook(visit.app.store).judgements(person) if each.at == 1]
        found[person.called] = len(theirs.matches), len(theirs.results), len(verdicts)
    return found


def test_old_names_are_offered_and_accepting_moves_their_seats_for_good():
    storage, file = released()
    visit = Visit("#/matches", storage=storage)
    assert "Bo (3) Ann (2)" in visit.text and shares(visit) == {"Fox": (1, 1, 1)}
    offer(visit, "Ann").tap(f"who {visit.app.people.me.id}").tap("confirm")
    assert shares(visit) == {"Ann": (3, 2, 1)}
    offer(visit, "Bo").tap("confirm").tap("keep-person")
    after = {"Ann": (2, 1, 0), "Bo": (3, 2, 1)}
    assert shares(visit) == after and "Bo has 3 matches more" in visit.notice
    assert shares(visit.bring(file)) == after and not visit.find(id="offers")
    visit.app.saves.delete(save for save in visit.saved if save.standing.over)
    assert shares(visit.bring(file).reload()) == after


def test_an_offer_can_be_declined_for_good():
    storage, file = released()
    visit = offer(Visit(storage=storage), "Bo").tap("decline").bring(file).reload()
    assert "Ann (2)" in visit.text and "Bo (3)" not in visit.text and shares(visit) == {"Fox": (1, 1, 1)}


def test_a_name_that_someone_here_has_is_still_only_offered_and_nobody_gets_two_seats():
    visit, ann, bo = family("Ann", "Bo")
    ended(visit, (ann, Seat("bo")), (1, 2))
    ended(visit, (bo, Seat("Bo")), (1, 2))
    assert len(belongings(offer(visit, "Bo"), bo).results) == 1
    assert "Bo has 1 match more. Nobody can have two seats" in visit.tap("confirm").notice
    assert [[seat.person for seat in each.record.seats] for each in visit.app.saves.results()] == [
        [bo.id, ""],
        [ann.id, bo.id],
    ]


def test_someone_who_played_on_another_device_is_not_offered():
    visit, ann = family("Ann")
    played(visit, ann, Seat("Gran"), apart=Apart((0,)))
    assert not visit.go("#/matches").find(id="offers") and "Gran 1" in visit.text


def test_a_name_at_an_own_seat_by_link_is_offered_before_the_first_move():
    visit, _ann = family("Ann")
    played(visit, Seat("Bo"), Seat("Gran"), moves=0, apart=Apart((0,)))
    assert "Bo (1)" in visit.go("#/matches").text


def test_a_bot_with_a_name_is_no_company_that_keeps_a_match():
    visit, ann, _bo = family("Ann", "Bo")
    played(visit, ann, Seat("Robbie", "easy"))
    belongings(visit, ann).remove()
    assert visit.saved == visit.app.saves.results() == []
