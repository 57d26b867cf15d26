"""Qwirkle Select: covering a star wins its disc, and a disc buys a tile from the board."""

from collections.abc import Iterator
from dataclasses import replace

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Event
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import Log, Situation, State, changed
from parlour.games.qwirkle.grid.variants.classic import Verb
from parlour.games.qwirkle.grid.variants.printed import SIZE, marked
from parlour.games.qwirkle.grid.variants.taking import Taking
from parlour.games.qwirkle.pieces.placement import Cell, Laid, write_cell

# House: where the stars lie.
_QUARTER = """
    ........
    ........
    ......*.
    ...*....
    ........
    ........
    ..*.....
    .......o
"""
STARS = marked(_QUARTER, "*")


class Select(Taking):
    name = "select"
    centre = marked(_QUARTER, "o")

    def set_up(self, state: State, log: Log) -> State:
        state = replace(state, board=Board(size=SIZE), stars=STARS, discs=(0,) * len(state.hands))
        return super().set_up(state, log)

    def takeable(self, at: Situation) -> tuple[Cell, ...]:
        return self.loose_cells(at) if at.discs[at.mover] and not at.action else ()

    def actions(self, at: Situation) -> Iterator[str]:
        return (f"take {write_cell(cell)}" for cell in self.takeable(at))

    def verbs(self) -> dict[str, Verb]:
        return {**super().verbs(), "take": self.spend_disc}

    def spend_disc(self, state: State, text: str, log: Log) -> State:
        """This comes before placing, so a disc is of use from the turn after it is won."""
        if state.action:
            raise IllegalMoveError("one-disc-a-turn", "only one disc may be spent in a turn")
        if not state.discs[state.mover]:
            raise IllegalMoveError("no-disc", "taking a tile needs a star disc")
        return _with_discs(self.take_tile(state, text, log), -1)

    def lay(self, state: State, tiles: Laid, log: Log) -> State:
        state = super().lay(state, tiles, log)
        won = [cell for cell in state.stars if cell in state.board]
        log.extend(Event("won-disc", {"cell": cell}, state.mover) for cell in won)
        stars = tuple(cell for cell in state.stars if cell not in won)
        return _with_discs(replace(state, stars=stars), len(won))


def _with_discs(state: State, more: int) -> State:
    return replace(state, discs=changed(state.discs, state.mover, state.discs[state.mover] + more))
