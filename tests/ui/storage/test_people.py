"""People: who is playing, what is theirs, and what happens when devices meet."""

import json
from dataclasses import replace

import pytest

import parlour
from parlour.core.record import Seat
from parlour.core.skill import ADAPTIVE, FIRST_SKILL
from parlour.ui.kit.names import seat_faces, seat_names
from parlour.ui.kit.portraits import FACES, portrait, spare_face
from parlour.ui.screens.people.form import PersonForm
from parlour.ui.screens.people.taking import turn_to
from parlour.ui.session.players import skill_against
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.save import Save, Standing
from parlour.ui.storage.tally import tally_of
from tests.ui.harness import FakeStorage, Visit
from tests.ui.people.household import ended
from tests.ui.storage.test_merging import merged, save_of
from tests.ui.storage.test_upgrade import SAMPLE

SOLO, PUZZLE = "#/tokyo?seed=1&deal=shuffled", "#/tokyo/puzzle?seed=7&step=1"
SWAP = "swap r1c1 r9c9"


def family(*names, visit=None):
    """A device with these people, the first of whom is playing."""
    visit = visit or Visit()
    people = visit.app.people
    first = people.change(people.me, names[0], people.me.face)
    return visit, first, *map(people.add, names[1:])


def become(visit, person):
    visit.go("#/").app.people.switch_to(person)
    visit.app.apply_language()
    return visit.go("#/")


def names(visit):
    return [person.called for person in visit.app.people.all()]


def test_a_first_visit_stores_nothing_and_its_player_is_you():
    visit = Visit()
    assert visit.host.storage == {}
    assert visit.go("#/qwirkle?seed=7").session.host.names == ("You", "Wren")
    assert visit.saved[0].record.seats[0].person == visit.reload().app.people.me.id


def test_two_new_tabs_are_one_person():
    first = Visit()
    second = first.reload()
    first.go(SOLO)
    for key in first.app.store.under():
        second.app.stored_elsewhere(key)
    assert len(second.go("#/qwirkle").reload().app.people.all()) == 1


def test_matches_results_puzzles_and_settings_are_each_person_s_own():
    visit, ann, bo = family("Ann", "Bo")
    visit.go(SOLO).move(SWAP).go("#/tokyo?seed=2&deal=shuffled").move("stop").go(PUZZLE).tap("hint")
    visit.app.settings.set("language", "es")

    def own(person):
        app = become(visit, person).reload().app
        counts = len(list(app.mine.listed())), len(app.mine.results()), len(app.attempts.of_kind("ladder"))
        return *counts, app.mine.unfinished(["tokyo"]) is not None, app.host.frame.language

    assert (own(bo), own(ann)) == ((0, 0, 0, False, "en"), (2, 1, 1, True, "es"))
    assert become(visit, bo).go(SOLO).match.turns == []


def test_a_tab_in_the_middle_of_a_puzzle_stays_with_its_person_and_the_lobby_follows():
    visit, ann, bo = family("Ann", "Bo")
    puzzle, lobby = visit.reload().go(PUZZLE), visit.reload()
    become(visit, bo)
    for tab in puzzle, lobby:
        tab.app.stored_elsewhere("device")
    assert (puzzle.app.people.me, lobby.app.people.me) == (ann, bo)
    assert puzzle.tap("hint").app.store.under(f"attempt:{ann.id}:")


def test_a_new_person_starts_with_the_language_but_not_the_marks():
    visit = Visit()
    visit.app.settings.update({"language": "fr", "qwirkle-marks": True})
    settings = visit.app.people.settings(visit.app.people.add("Bo"))
    assert (settings.get("language", ""), settings.get("qwirkle-marks", False)) == ("fr", False)


def test_a_shared_table_looks_as_the_person_whose_hand_is_on_show_has_set_it():
    visit, ann, bo = family("Ann", "Bo")
    visit.app.people.settings(bo).set("qwirkle-marks", True)
    visit.sit(parlour.new_match("qwirkle", 2, 7), ann.seat(), bo.seat())
    for _turn in range(2):
        host = visit.tap("reveal").session.host
        assert host.settings.get("qwirkle-marks", False) == (host.view.seat == 1)
        visit.move().wait()


def test_one_person_s_hint_does_not_mark_the_other():
    visit, ann, bo = family("Ann", "Bo")
    visit.sit(parlour.new_match("qwirkle", 2, 7), ann.seat(), bo.seat()).tap("reveal")
    seat = visit.match.to_move
    visit = visit.tap("hint").wait().move().wait().reload().tap("reveal").move().wait()
    assert [visit.saved[0].was_helped(each) for each in (seat, 1 - seat)] == [True, False]
    assert visit.saved[0].result().helped == (seat,)


@pytest.mark.parametrize(
    ("first", "second", "helped"),
    [
        ({"assisted": True, "helped": (0,)}, {}, [True, False]),
        ({"assisted": True, "helped": (0,)}, {"assisted": True, "helped": (1,)}, [True, True]),
        ({"assisted": True, "helped": (0,)}, {"assisted": True}, [True, True]),
    ],
)
def test_merged_copies_know_of_all_the_help(first, second, helped):
    copies = save_of("a", **first), save_of("ab", **second)
    for order in copies, copies[::-1]:
        assert list(map(merged(*order)[0].was_helped, (0, 1))) == helped


def test_a_rename_shows_at_an_old_table_and_makes_no_second_match():
    visit, ann, bo = family("Ann", "Bo")
    visit.sit(parlour.new_match("qwirkle", 2, 7), ann.seat(), bo.seat())
    visit.app.people.change(bo, "Bob", "pig")
    seats = visit.reload().session.host.seats
    assert (seat_names(seats), seat_faces(seats)) == (("Ann", "Bob"), ("fox", "pig"))
    save = visit.saved[0]
    visit.app.saves.add(replace(save, record=replace(save.record, seats=seats)))
    assert len(visit.saved) == 1


def test_the_adaptive_bot_follows_its_own_person_and_no_head_start():
    visit, ann, bo = family("Ann", "Bo")

    def table(person, **options):
        match = parlour.new_match("qwirkle", 2, 1, **options)
        match.seats = person.seat(), Seat(bot=ADAPTIVE)
        return Save.of(match, visit.host.now())

    visit.app.saves.put(replace(table(ann), standing=Standing(True, (200, 100), (0,))))
    visit.app.saves.put(replace(table(bo, head_start=[999, 0]), standing=Standing(True, (1099, 200), (0,))))
    skills = [skill_against(table(each).record, visit.app.saves, visit.app.people) for each in (ann, bo)]
    assert skills[0] > FIRST_SKILL > skills[1]


def test_two_entries_that_are_linked_are_one_person_with_both_records_on_any_device():
    visit, ann, anna, _bo = family("Ann", "Anna", "Bo")
    for person in ann, anna:
        become(visit, person).go(SOLO).move("stop")
    visit.app.settings.set("theme", "dark")
    before = export_all(visit.app.store)
    person = visit.app.people.link(ann, anna)
    assert json.loads(visit.host.storage[f"settings:{person.id}"])["theme"] == "dark"
    for each in visit.bring(before), Visit().bring(export_all(visit.app.store)):
        assert names(each) == ["Anna", "Bo"]
        assert len(become(each, person).app.mine.results()) == 2


@pytest.mark.parametrize(
    ("own", "played", "theirs", "after"),
    [
        ("", False, ["Ann", "Bo"], ["Ann", "Bo"]),
        ("", True, [""], ["Fox"]),
        ("", True, ["Ann"], ["Ann", "Fox"]),
        ("Cy", False, [""], ["Cy", "Fox"]),
    ],
)
def test_a_file_s_person_is_taken_for_you_only_if_that_can_mix_up_no_records(own, played, theirs, after):
    here, _person = family(own)
    if played:
        here.go(PUZZLE).tap("hint")
    file = export_all(family(*theirs)[0].go(SOLO).move("stop").app.store)
    assert names(here.bring(file).bring(file)) == after


def test_what_was_played_alone_or_at_an_own_device_becomes_the_first_person_s():
    visit = Visit(storage=FakeStorage(SAMPLE["ann"]))
    me = visit.app.people.me
    assert (names(visit), len(visit.app.mine.results()), len(visit.app.attempts.of_kind("best-move"))) == (
        ["Fox"],
        2,
        1,
    )
    seats = {
        (len(save.record.seats), save.apart is not None, me.seat_in(save.record.seats))
        for save in visit.saved
    }
    assert seats == {(1, False, 0), (2, True, 0), (2, False, None)}


def test_every_face_differs_and_spare_ones_are_other_animals_first():
    assert len(set(map(portrait, FACES))) == len(FACES) >= 40
    assert (spare_face({"fox-2"}), spare_face(FACES[:12])) == ("frog", "fox-2")
    assert seat_faces([Seat(face="pig"), Seat(face="pig"), Seat(bot="easy")]) == ("pig", "monkey", "")


def form(visit, person=None):
    visit.app.open(PersonForm(visit.app, person))
    visit.app.redraw()
    return visit


def test_the_second_person_brings_a_name_for_the_first_and_nobody_may_be_taken_for_another():
    visit = form(Visit()).enter("person-name", " Bo ").enter("own-name", "BO").tap("keep-person")
    assert "called BO already" in visit.notice and visit.host.storage == {}
    assert names(visit.enter("own-name", "Anna").tap("face pig").tap("keep-person")) == ["Anna", "Bo"]
    assert not form(visit).find(data_input="own-name") and not visit.find(data_action="face pig")
    assert "called Anna already" in visit.enter("person-name", "Аnnа").tap("keep-person").notice
    assert names(visit.enter("person-name", "").tap("keep-person")) == ["Anna", "Bo", "Frog"]
    assert names(form(visit, visit.app.people.me).tap("face lion").tap("keep-person")) == [
        "Anna",
        "Bo",
        "Frog",
    ]


def test_whoever_is_playing_takes_a_lone_seat_even_if_it_has_a_name_but_not_a_named_one_of_several():
    visit, ann = family("Ann")
    tables = (Seat("Bo"), Seat(bot="easy")), (Seat("Bo"), Seat())
    assert [visit.app.people.seated(seats)[0].person for seats in tables] == [ann.id, ""]


def test_a_lone_seat_is_shown_as_whoever_is_playing_only_if_it_has_no_name():
    visit, ann = family("Ann")
    shown = [visit.app.people.dressed([Seat(name)], playing=True)[0] for name in ("", "Bo")]
    assert [(seat.name, seat.person) for seat in shown] == [("Ann", ann.id), ("Bo", "")]


def test_whoever_is_playing_goes_on_playing_at_a_table_where_they_have_a_seat():
    visit, ann, bo, cy = family("Ann", "Bo", "Cy")
    for seats, playing in ((bo.seat(), ann.seat()), ann), ((bo.seat(), cy.seat()), bo):
        turn_to(visit.app, seats)
        assert visit.app.people.me == playing


def test_a_solution_that_is_seen_marks_only_that_person_s_try():
    visit, ann, bo = family("Ann", "Bo")
    for person in ann, bo:
        record = become(visit, person).go(SOLO).move(SWAP).match.record()
    visit.go("#/").app.mine.note_solution_seen(record)
    marks = {save.record.seats[0].person: save.assisted for save in visit.saved}
    assert marks == {ann.id: False, bo.id: True}


def test_guests_with_no_person_among_them_have_a_tally():
    visit, seats = Visit(), (Seat("Gran"), Seat("Joe"))
    ended(visit, seats, (1, 2))
    app = visit.app
    assert tally_of(seats, ["qwirkle"], app.store, app.saves, app.people) == (1, (0, 1))
