"""A walk-through: a card on the table with one step at a time, shown until it has been ended once."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Element

from parlour.ui.kit.actions import Actor
from parlour.ui.kit.i18n import _, pgettext
from parlour.ui.kit.widgets import button, icon_button


class Tour(Actor):
    """`steps` are marked with `N_`. `moved` is told each new step's words, and "" at the end."""

    def __init__(self, steps: Sequence[str], seen: bool, moved: Callable[[str], None]) -> None:
        self._steps, self._moved = steps, moved
        self.step = None if seen else 0

    def go(self, step: int | None) -> None:
        step = None if step == len(self._steps) else step
        if step != self.step or step == 0:
            self.step = step
            self._moved("" if step is None else _(self._steps[step]))

    def on_tour(self) -> None:
        self.go(0)

    def on_tour_next(self) -> None:
        self.go(None if self.step is None else self.step + 1)

    def on_tour_skip(self) -> None:
        self.go(None)

    def render(self) -> Element | None:
        if self.step is None:
            return None
        last = self.step == len(self._steps) - 1
        return h.section("#tour.tour", aria_label=_("Walk-through"))[
            h.p[_(self._steps[self.step])],
            button(
                _("Done") if last else pgettext("step", "Next"), "tour-next", kind="primary", id="tour-next"
            ),
            not last and icon_button("close", _("Skip the walk-through"), "tour-skip"),
        ]
