"""Nim: take any number of sticks from one heap. Whoever takes the last stick wins."""

from collections.abc import Iterator
from dataclasses import dataclass

from parlour.core.chance import Chance
from parlour.core.errors import IllegalMoveError, excerpt
from parlour.core.notes import Event
from parlour.core.options import Option
from parlour.core.rules import OpenView, Outcome, Rules, Setup

MOST_STICKS = 6


@dataclass(frozen=True)
class State:
    heaps: tuple[int, ...]
    seat: int = 0


def move_text(count: int, heap: int) -> str:
    """People count the heaps from 1."""
    return f"take {count} from {heap + 1}"


def takings(state: State) -> dict[str, tuple[int, int]]:
    """Each legal move, with how many it takes and from which heap."""
    pairs = ((count, heap) for heap, size in enumerate(state.heaps) for count in range(1, size + 1))
    return {move_text(*pair): pair for pair in pairs}


class Nim(Rules[State, OpenView[State]]):
    name = "nim"
    players = range(2, 3)
    options = (Option("heaps", 3, (3, 4)),)

    def start(self, setup: Setup) -> Outcome[State]:
        chance = Chance(setup.seed, "heaps")
        return Outcome(State(tuple(2 + chance.below(MOST_STICKS - 1) for _ in range(setup.options["heaps"]))))

    def to_move(self, state: State) -> int | None:
        return state.seat if any(state.heaps) else None

    def legal_moves(self, state: State) -> Iterator[str]:
        return iter(takings(state))

    def play(self, state: State, move: str) -> Outcome[State]:
        if move not in (legal := takings(state)):
            raise IllegalMoveError(
                "not-a-move", "'{text}' is not a move, such as take 2 from 1", text=excerpt(move)
            )
        count, heap = legal[move]
        heaps = tuple(size - count * (place == heap) for place, size in enumerate(state.heaps))
        return Outcome(
            State(heaps, 1 - state.seat), (Event("took", {"count": count, "heap": heap + 1}, state.seat),)
        )

    def scores(self, state: State) -> tuple[int, ...]:
        """A point for the seat that moved last, once nothing is left."""
        return tuple(int(not any(state.heaps) and seat != state.seat) for seat in range(2))
