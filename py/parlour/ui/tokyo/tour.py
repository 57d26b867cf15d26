"""The first-run walk-through. It follows what the player does on the real grid, and gives no move away."""

import htpy as h
from htpy import Element

from parlour.games.tokyo.grid import LINES, Line
from parlour.games.tokyo.view import TokyoView
from parlour.ui.i18n import N_, _, pgettext
from parlour.ui.storage.settings import Settings
from parlour.ui.tokyo.draft import Draft
from parlour.ui.widgets import button, icon_button

SEEN = "tokyo-tour-seen"

TARGET, EQUALITY, SWAP, GOAL = range(4)
STEPS = (
    N_("Each row, column and quadrant has a target: its number. Choose the one with a ring round it."),
    N_(
        "The lit cards make the target on both sides of =, in any order. So this line is met, and has a tick."
    ),
    N_("Choose any card, then another. You will see what swapping them would gain and break."),
    N_("Nothing counts until you press Swap. Meet all 27 targets before your moves run out."),
)
PROVING_STEPS = (
    STEPS[TARGET],
    N_("To prove a line, choose cards that make its target, then =, then others that make it again."),
    N_("Some lines need other cards first. Close the proof, and choose any two cards to swap."),
    N_("Swaps use moves, and proofs are free. Prove all 27 lines to win."),
)


class Tour:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.step = None if settings.get(SEEN, False) else TARGET

    def begin(self) -> None:
        self.step = TARGET

    def advance(self) -> None:
        if self.step is None or self.step == GOAL:
            self.end()
        else:
            self.step += 1

    def end(self) -> None:
        self.step = None
        self._settings.set(SEEN, True)

    def follow(self, view: TokyoView, draft: Draft) -> None:
        """Move on when the player has done what a step is about."""
        if self.step == TARGET and draft.line and (draft.line in view.met or view.options["prove"]):
            self.step = EQUALITY
        elif self.step in (EQUALITY, SWAP) and draft.cell is not None:
            self.step = GOAL if draft.swap else SWAP

    def pointed(self, view: TokyoView) -> Line | None:
        return (view.met or LINES)[0] if self.step == TARGET else None

    def text(self, view: TokyoView) -> str:
        steps = PROVING_STEPS if view.options["prove"] else STEPS
        return "" if self.step is None else _(steps[self.step])

    def render(self, view: TokyoView) -> Element:
        last = self.step == GOAL
        return h.section("#tk-tour.tk-tour", aria_label=_("Walk-through"))[
            h.p[self.text(view)],
            button(
                _("Done") if last else pgettext("step", "Next"),
                "tour-next",
                kind="primary",
                id="tk-tour-next",
            ),
            not last and icon_button("close", _("Skip the walk-through"), "tour-skip"),
        ]
