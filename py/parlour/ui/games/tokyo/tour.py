"""The first-run walk-through. It follows what the player does on the real grid, and gives no move away."""

from parlour.games.tokyo.grid import LINES, Line
from parlour.games.tokyo.view import TokyoView
from parlour.ui.games.tokyo.draft import Draft
from parlour.ui.kit.i18n import N_

SEEN = "tokyo-tour-seen"

TARGET, EQUALITY, SWAP, GOAL = range(4)
STEPS = (
    N_("Each row, column and quadrant has a target: its number. Choose the one with a ring round it."),
    N_(
        "The lit cards make the target on both sides of =, in any order. So this line is met, and has a tick."
    ),
    N_("Choose any card, then another. You will see what swapping them would gain and break."),
    N_("Nothing counts until you press Swap. Meet every target before your moves run out."),
)
PROVING_STEPS = (
    STEPS[TARGET],
    N_("To prove a line, choose cards that make its target, then =, then others that make it again."),
    N_("Some lines need other cards first. Close the proof, and choose any two cards to swap."),
    N_("Swaps use moves, and proofs are free. Prove every line to win."),
)


def pointed(step: int | None, view: TokyoView) -> Line | None:
    return (view.met or LINES)[0] if step == TARGET else None


def step_after(step: int | None, view: TokyoView, draft: Draft) -> int | None:
    """The walk-through moves on when the player has done what a step is about."""
    if step == TARGET and draft.line and (draft.line in view.met or view.options["prove"]):
        return EQUALITY
    if step in (EQUALITY, SWAP) and draft.cell is not None:
        return GOAL if draft.swap else SWAP
    return step
