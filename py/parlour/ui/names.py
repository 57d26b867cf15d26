"""What seats and bot levels are called."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from parlour.core.record import Seat
from parlour.ui.i18n import N_, _, listing

BIRDS = (N_("Swift"), N_("Wren"), N_("Finch"), N_("Heron"), N_("Magpie"), N_("Lark"), N_("Owl"), N_("Robin"))
LEVEL_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
BOT_NAMES = {
    "easy": N_("Easy bot"),
    "medium": N_("Medium bot"),
    "hard": N_("Hard bot"),
    "expert": N_("Expert bot"),
}


def seat_name(seats: Sequence[Seat], seat: int) -> str:
    """The seat's own name; failing that, a number for a person and a bird for a bot."""
    if seats[seat].name:
        return seats[seat].name
    return _(BIRDS[seat % len(BIRDS)]) if seats[seat].bot else _("Player {number}").format(number=seat + 1)


def score_line(seats: Sequence[Seat], scores: Sequence[int]) -> Node:
    """Names and scores in a row. A solitaire has only its score."""
    if len(seats) == 1:
        return _("Score: {score}").format(score=scores[0])
    return [
        [seat > 0 and " · ", h.bdi[seat_name(seats, seat)], f":\u00a0{n}"] for seat, n in enumerate(scores)
    ]


def winners_line(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins").format(name=names[0])
    return _("{names} share the win").format(names=listing(names))
