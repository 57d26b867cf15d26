"""An assignment in words."""

from parlour.ui.kit.i18n import N_, _, ngettext
from parlour.ui.screens.lessons.assignment import Assignment

KIND_NAMES = {
    "ladder": N_("Small Tokyo puzzles"),
    "tokyo": N_("Full Tokyo grids"),
    "qwirkle": N_("Qwirkle: the best move"),
}


def heading(assignment: Assignment) -> str:
    return assignment.title or _(KIND_NAMES[assignment.kind])


def particulars(assignment: Assignment) -> str:
    parts = [
        _(KIND_NAMES[assignment.kind]) if assignment.title else "",
        ngettext("{count} puzzle", "{count} puzzles", assignment.count).format(count=assignment.count),
        _("level {level}").format(level=assignment.level),
        _("Prove it") if assignment.prove else "",
        _("with hints") if assignment.hints else _("no hints"),
        f"#{assignment.seed}",
    ]
    return " · ".join(filter(None, parts))
