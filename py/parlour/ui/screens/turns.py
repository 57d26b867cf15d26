"""Whose turn it is in the matches that are played on separate devices."""

import htpy as h
from htpy import Node

from parlour.ui.api.catalogue import title_of
from parlour.ui.kit.i18n import _, listing
from parlour.ui.kit.icons import icon
from parlour.ui.kit.names import seat_names
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save

SHOWN = 6


def turn_of(save: Save, people: People) -> tuple[str, bool]:
    """How such a match stands, and whether it waits for whoever is playing."""
    assert save.apart
    turn, seats = save.apart.turn, save.record.seats
    if save.lacks_its_room:
        return _("unfinished"), False
    if turn is not None and turn in save.apart.seats and people.get(seats[turn].person) in (None, people.me):
        return _("Your turn"), True
    if save.owes_a_link:
        return _("Send the last move") if save.standing.over else _("Send the turn"), True
    if turn is None:
        return _("Waiting for players"), False
    return _("Waiting for {name}").format(name=seat_names(people.dressed(seats))[turn]), False


def turns(saves: list[Save], people: People) -> Node:
    """Those that wait for this device come first. The rest are under Matches."""
    ordered = sorted(saves, key=lambda save: not turn_of(save, people)[1])[:SHOWN]
    label = _("Matches on separate devices")
    return bool(saves) and h.nav("#turns.turns", aria_label=label)[(_row(save, people) for save in ordered)]


def _row(save: Save, people: People) -> Node:
    assert save.apart
    record, (words, urgent) = save.record, turn_of(save, people)
    names = seat_names(people.dressed(record.seats))
    others = [names[n] for n, seat in enumerate(record.seats) if not (seat.bot or n in save.apart.seats)]
    about = [title_of(record.game, record.setup.options), bool(others) and f" · {listing(others)}"]
    return h.a(class_={"urgent": urgent}, href=str(save.address()))[
        h.span[h.strong[words], h.small[about]], icon("next")
    ]
