"""Matches for the people of a device, made quickly."""

from dataclasses import replace
from functools import cache

import parlour
from parlour.core.record import Seat
from parlour.ui.storage.belongings import Belongings
from parlour.ui.storage.save import Save, Standing
from tests.tables import play_out

EASY, HARD = Seat(bot="easy"), Seat(bot="hard")


def seats_of(sitters):
    return tuple(each if isinstance(each, Seat) else each.seat() for each in sitters)


@cache
def _whole(players):
    return play_out(parlour.new_match("qwirkle", players, 3, sets=1), "easy")


def played(visit, *sitters, moves=None, **about):
    """Store a real match: a whole one, or its first moves."""
    whole = _whole(len(sitters))
    match = whole.copy() if moves is None else whole.after(moves)
    match.seats = seats_of(sitters)
    return visit.app.saves.add(Save.of(match, visit.host.now(), **about))


def play_on(visit, save):
    """One more move of a match that `played` began."""
    match = _whole(len(save.record.seats)).after(len(save.record.moves) + 1)
    record = replace(save.record, moves=match.record().moves)
    visit.app.saves.put(replace(save, record=record, standing=Standing.of(match), updated=visit.host.now()))


def ended(visit, sitters, scores, options=None, **about):
    """Store only a result, with these scores."""
    match = parlour.new_match("qwirkle", len(sitters), 1, **options or {})
    match.seats = seats_of(sitters)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    save = replace(Save.of(match, visit.host.now(), **about), standing=Standing(True, scores, winners))
    visit.app.store.add(*save.result_entry())


def belongings(visit, person):
    app = visit.app
    return Belongings(app.store, app.saves, app.people, app.people.get(person.id))
