"""What a seat may do besides placing, for a screen's buttons."""

from dataclasses import dataclass

from parlour.games.qwirkle.grid.state import QwirkleView
from parlour.games.qwirkle.pieces.placement import Cell


@dataclass(frozen=True)
class Choices:
    can_place: bool = False
    most_to_trade: int = 0
    may_pass: bool = False
    takeable: tuple[Cell, ...] = ()
    """The tiles that a star disc or the Take token could take now."""
    tokens: tuple[str, ...] = ()
    """The tokens that could be used now."""
    roll: str | None = None
    """Which cubes may be re-rolled: "any", or "all" when that is the only move."""


def choices(view: QwirkleView) -> Choices:
    """Nothing is open to a seat that is not to play."""
    if not view.on_turn:
        return Choices()
    rules = view.variant
    return Choices(
        rules.can_place(view),
        rules.most_to_trade(view),
        rules.may_pass(view),
        rules.takeable(view),
        rules.usable_tokens(view),
        rules.rollable(view),
    )
