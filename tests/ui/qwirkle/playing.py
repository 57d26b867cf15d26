"""Tables set up in a chosen position, and the taps that the tests share."""

from parlour.core.record import Seat
from parlour.games.qwirkle.pieces.placement import parse_placement, write_cell
from parlour.ui.storage.save import Save
from tests.games.qwirkle.staging import staged
from tests.ui.harness import Visit

RIVAL = "purple-star8 purple-star8"


def sit(board, hand, rival=RIVAL, bot="medium", **staging):
    """Ann is to play against Bo."""
    return sit_at(staged(board, [hand, rival], **staging), Seat("Ann"), Seat("Bo", bot))


def sit_at(match, *seats):
    """A staged match cannot be replayed from its record, so it is put straight on the table."""
    match.seats = seats
    visit = Visit(f"#/{match.rules.name}")
    visit.app.screen.leave()
    visit.host.memory.match = match.after(len(match.turns))
    visit.app.screen.sit(match, Save.of(match, visit.host.now()))
    visit.app.redraw()
    return visit


def rack(visit):
    return [str(slot.tile) for slot in visit.session.table.top.rack.slots]


def choose(visit, tile):
    slots = visit.session.table.top.rack.slots
    place = next(n for n, s in enumerate(slots) if str(s.tile) == tile and not s.cell and not s.picked)
    return visit.tap(f"slot {place}")


def lay(visit, placement):
    for cell, tile in parse_placement(placement):
        choose(visit, str(tile)).tap(f"cell {write_cell(cell)}")
    return visit


def cells(visit, kind):
    return {element["data-action"].removeprefix("cell ") for element in visit.find(class_=kind)}


def moves(visit):
    return [turn.move for turn in visit.match.turns]
