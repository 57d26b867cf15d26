"""One person's file: what is in it, what is not, and that it can go to and fro."""

import json
from dataclasses import replace

import pytest

from parlour.core.chance import Chance
from parlour.ui.storage.apart import Apart
from parlour.ui.storage.archive import export_all
from parlour.ui.storage.comments import Comments
from tests.ui.harness import Visit
from tests.ui.people.household import EASY, belongings, play_on, played
from tests.ui.people.test_managing import busy
from tests.ui.storage.test_people import PUZZLE, become, family, names


def file_of(visit, person):
    person = visit.app.people.get(person.id)
    return become(visit, person).go("#/matches").tap(f"export-person {person.id}").host.downloads[-1][1]


def test_it_has_all_of_their_own_and_the_report_says_who_arrived():
    home, ann, bo = family("Ann", "Bo")
    busy(home, bo)
    busy(home, ann)
    played(home, ann, bo)
    home.app.saves.delete([played(home, bo, ann)])
    file = file_of(home, ann)
    away = Visit().bring(file)
    assert away.notice == "2 matches imported. New on this device: Ann." and names(away) == ["Ann"]
    here, there = belongings(home, ann), belongings(away, ann)
    assert (here.entries.keys(), here.comments()) == (there.entries.keys(), there.comments())
    assert away.app.settings.get("pace", "") == "brisk"
    figures = [
        each.go("#/matches").text.partition("Wins and")[2].partition("People")[0] for each in (home, away)
    ]
    assert figures[0] == figures[1] and "Bo 2 1 1" in figures[0]
    assert "New" not in away.bring(file).notice
    assert "New on this device: Bo." in away.bring(export_all(home.app.store)).notice


def test_it_has_nothing_of_the_others_but_names_and_scores_and_no_secret():
    home, ann, bo = family("Ann", "Bo")
    bo = home.app.people.change(bo, "Bo", "lion-3")
    solo, app = busy(home, bo), home.app
    app.settings.set("note", "private setting")
    app.people.settings(ann).set("company", [bo.id])
    app.device.update({"device-secret": "feedfacefeedface", "relay": "ws://me:password@127.0.0.1:9"})
    app.store.write(f"attempt:{ann.id}:broken", f'{{"secret":"deadbeefdeadbeef","with":"{bo.id}"')
    marks = {"assisted": True, "helped": (1,)}
    shared = played(home, ann, bo, **marks)
    Comments(app.store, shared.id, shared.record).write(1, "private comment", "")
    played(home, ann, bo, moves=1, draft="private draft", **marks)
    played(home, ann, bo, moves=2, apart=Apart((0,), room={"secret": "c0ffeec0ffee"}))
    played(home, ann, EASY, moves=2, apart=Apart((0,), room={"secret": "c0ffeec0ffee"}))
    file = file_of(home, ann)
    private = bo.id, bo.face, solo.id, "private", "feedface", "password", "deadbeef", "c0ffee", "helped"
    assert [word for word in (*private, '"assisted":true') if word in file.replace("\\", "")] == []
    (told,) = (each for each in json.loads(file)["matches"] if each["id"] == shared.id)
    assert (told["record"]["seats"][1]["name"], told["scores"]) == ("Bo", list(shared.standing.scores))


def test_their_own_help_goes_with_them():
    home, ann, bo = family("Ann", "Bo")
    played(home, ann, bo, assisted=True)
    (result,) = Visit().bring(file_of(home, ann)).app.mine.results()
    assert (result.was_helped(0), result.was_helped(1)) == (True, False)


def test_a_child_without_a_name_is_not_taken_for_the_player_of_another_device():
    home, _ann, child = family("Ann", "")
    away = Visit().go(PUZZLE).tap("hint").bring(file_of(home, child))
    assert names(away) == ["Fox", "Frog"] and away.app.people.me.id not in child.ids


@pytest.mark.parametrize("seed", range(10))
def test_going_to_and_fro_doubles_nothing_and_changes_nothing_of_the_others(seed):
    chance = Chance("files", seed)
    (home, ann, bo), (away, cy) = family("Ann", chance.pick(["Bo", ""])), family("Cy")
    made = {
        played(home, ann, bo).id,
        played(home, bo, ann, moves=1, draft=[7], assisted=True, helped=(0,)).id,
    }
    hosts = {home: bo, away: cy}

    def carry(source, target):
        def theirs():
            own = belongings(target, hosts[target])
            return own.matches, own.results, own.entries, own.comments()

        file, before = belongings(source, ann).file(), theirs()
        target.bring(file)
        assert theirs() == before
        stored = dict(target.host.storage)
        assert target.bring(file).host.storage == stored

    carry(home, away)
    for step in range(14):
        visit = chance.pick([home, away])
        host, guest = (visit.app.people.get(person.id) for person in (hosts[visit], ann))
        match chance.below(6):
            case 0:
                made.add(played(visit, guest, EASY, moves=chance.pick([None, 1])).id)
            case 1:
                marks = {"assisted": True, "helped": (chance.below(2),)}
                made.add(played(visit, guest, host, moves=chance.pick([None, 2]), **marks).id)
            case 2:
                for save in belongings(visit, ann).matches:
                    if save.record.seats[1].bot and not save.standing.over:
                        play_on(visit, save)
            case 3:
                person = chance.pick([host, guest])
                visit.app.people.change(person, f"Name {step}", person.face)
            case 4:
                played(visit, host, EASY)
            case _:
                carry(visit, away if visit is home else home)
    for pair in (home, away), (away, home), (home, away):
        carry(*pair)
    ends = []
    for visit in home, away:
        own = belongings(visit, ann)
        assert sorted(save.place for save in own.matches) == sorted(made) and len(names(visit)) == 2
        assert len(own.results) == sum(save.standing.over for save in own.matches)
        ends.append({save.id: (save.record.moves, save.standing) for save in own.matches})
    assert ends[0] == ends[1]


def test_a_nameless_child_s_seat_is_as_it_was_when_another_s_file_comes_back():
    home, ann, child = family("Ann", "")
    played(home, ann, child)
    assert [seat.name for seat in home.bring(file_of(home, ann)).saved[0].record.seats] == ["Ann", ""]


@pytest.mark.parametrize(("shared", "played_on", "draft"), [(1, 0, [7]), (1, 1, None), (0, 0, None)])
def test_a_draft_outlasts_only_a_file_that_left_it_out(shared, played_on, draft):
    home, ann, bo = family("Ann", "Bo")
    save = played(home, ann, bo if shared else EASY, moves=2)
    away = Visit(today=home.host.now().replace(year=2027)).bring(file_of(home, ann))
    home.app.saves.put(replace(save, draft=[7]))
    away.app.saves.put(replace(away.saved[0], updated=away.host.now()))
    if played_on:
        play_on(away, away.saved[0])
    assert [each.draft for each in home.bring(export_all(away.app.store)).saved] == [draft]
