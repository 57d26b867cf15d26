"""Which deal is a day's puzzle. A save of one has the date in its notes."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from parlour.core.record import Seat
from parlour.core.rules import Setup
from parlour.games.tokyo.cards import OPERATORS_BY_LEVEL
from parlour.ui.api.request import MatchRequest
from parlour.ui.kit.address import Address
from parlour.ui.kit.dates import day_number

ADDRESS = Address("tokyo/daily")
LEVELS = tuple(OPERATORS_BY_LEVEL)

DATE = "daily"
"""A name in a save's notes."""


def daily_request(day: date, level: int) -> MatchRequest:
    options = {"level": level, "deal": "winnable", "moves": 20, "prove": False}
    return MatchRequest("tokyo", (Seat(),), options, day_number(day))


def day_of(setup: Setup, notes: Mapping[str, Any]) -> date | None:
    """The day whose puzzle this is. Notes can come from any link or file, so the match must bear them out."""
    try:
        day = date.fromisoformat(notes[DATE])
    except (KeyError, TypeError, ValueError):
        return None
    puzzles = (daily_request(day, level) for level in LEVELS)
    genuine = any((puzzle.seed, puzzle.options) == (setup.seed, setup.options) for puzzle in puzzles)
    return day if genuine and setup.deal else None
