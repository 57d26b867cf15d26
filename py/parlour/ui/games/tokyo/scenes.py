"""What the grid shows of a view and a draft."""

from collections.abc import Iterable

from parlour.games.tokyo.grid import Cell, Line
from parlour.games.tokyo.position import Position
from parlour.games.tokyo.view import TokyoView
from parlour.ui.games.tokyo.board import Scene
from parlour.ui.games.tokyo.draft import Draft


def shown(view: TokyoView, draft: Draft) -> Position:
    """A drafted swap is shown as made, so that its lines can be looked at before it counts."""
    return view.position.after_swap(*draft.swap) if draft.swap else view.position


def states(met: Iterable[Line], gained: Iterable[Line] = (), broken: Iterable[Line] = ()) -> dict[Line, str]:
    return dict.fromkeys(met, "met") | dict.fromkeys(gained, "gained") | dict.fromkeys(broken, "broken")


def last_moved(view: TokyoView) -> tuple[Cell, ...]:
    for event in reversed(view.log):
        if event.kind in ("swapped", "discarded"):
            return tuple(event["cells"]) if event.kind == "swapped" else (event["cell"],)
    return ()


def scene(view: TokyoView, draft: Draft, pointed: Line | None, hinted: Cell | None) -> Scene:
    position = shown(view, draft)
    gained, broken, _score = view.position.change_to(position)
    if draft.cell is not None and draft.deck:
        broken = view.at_risk(draft.cell)
    equalities = {line: equality for line in position.met if (equality := position.equality(line))}
    lit = equalities[draft.line].uses if draft.line in equalities else ()
    marks = {} if draft.line else dict.fromkeys(last_moved(view), "moved")
    for cell, mark in ((hinted, "hinted"), (draft.cell, "chosen"), (draft.other, "chosen")):
        if cell is not None:
            marks[cell] = mark
    return Scene(
        position.grid,
        states(position.met, gained, broken),
        draft.line,
        lit if draft.proof is None else draft.proof,
        marks,
        {cell for equality in equalities.values() for cell in equality.cells},
        pointed,
    )
